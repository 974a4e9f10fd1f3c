package deadwater.leds.board;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.base.device.Shades;
import deadwater.leds.animation.Actor;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.leds.animation.Search;
import deadwater.leds.animation.Tempo;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.Outcome;
import deadwater.rules.Trail;

/**
 * Draws the animations of one level on one panel. Each {@code paint} method replaces the whole canvas, and the
 * caller must first advance the animation to the time that it gives. Not thread-safe; painting allocates nothing.
 */
public final class BoardPainter {
    /** How long a win or a catch has the panel to itself. */
    public static final int ENDING_MILLIS = 900;

    private final BoardLayout layout;
    private final SpritePainter spritePainter;
    private final MarkPainter marks;
    private final EnemyPainter enemies;
    private final WallPainter walls;
    private final GatePainter gates;
    private final RoutePainter routes;
    private final IcePainter ice;
    private final ActorPainter actors;
    private final PlayerPainter player;
    private final TrailPainter trails;
    private final PeekPainter peek;
    private final SearchPainter searches;
    private final RollCallPainter rollCall;
    private final SidePainter side;
    private Tempo tempo = Tempo.LIVELY;
    private String note = "";

    public BoardPainter(Level level, int width, int height) {
        layout = new BoardLayout(level.grid(), width, height);
        spritePainter = new SpritePainter(layout);
        marks = new MarkPainter(layout);
        DotPainter dots = new DotPainter(layout);
        enemies = new EnemyPainter(level.grid(), level.rules(), layout, spritePainter);
        walls = new WallPainter(level, layout, spritePainter);
        gates = new GatePainter(level.grid(), layout, spritePainter);
        routes = new RoutePainter(level, layout, spritePainter, marks, dots);
        ice = new IcePainter(level.grid(), layout, spritePainter, walls, gates);
        actors = new ActorPainter(level.grid(), level.exit(), layout, spritePainter, marks, enemies);
        player = new PlayerPainter(level.grid(), layout, spritePainter, marks);
        trails = new TrailPainter(layout, marks, player);
        peek = new PeekPainter(marks, routes, enemies);
        searches = new SearchPainter(level.grid(), layout, spritePainter, marks, dots);
        rollCall = new RollCallPainter(level, layout, marks, routes, gates, actors, player);
        side = new SidePainter(level.name(), layout, width, height);
    }

    public void tempo(Tempo newTempo) {
        tempo = newTempo;
    }

    /** Until it is told otherwise, a painter draws for two tones. */
    public void shades(Shades shades) {
        spritePainter.shades(shades);
    }

    /** A sentence to show in place of the score, on a panel that has room for it. Empty for none. */
    public void note(String sentence) {
        note = sentence;
    }

    /** Whether a cell can hold its distance as a number. */
    public boolean hasRoomFor(Search search) {
        return searches.hasRoomForNumbers(search);
    }

    public boolean hasRoomFor(String sentence) {
        return side.hasRoomFor(sentence);
    }

    /** The animation as it is played. */
    public void paint(Canvas canvas, AnimatedBoard animation, long now) {
        canvas.clear();
        Trail trail = animation.trail();
        if (trail.length() > 0 && animation.isSettled()) {
            layout.centreOn(trail.end());
        } else {
            layout.centreOn(animation.player().column(), animation.player().row());
        }
        long sinceEnd = now - animation.settlesAt();
        if (animation.outcome() != Outcome.PLAYING && sinceEnd < ENDING_MILLIS) {
            paintEnding(canvas, animation, (int) sinceEnd, tempo.beats(now));
        } else {
            paintScenery(canvas, animation, tempo.beats(now));
            paintSearch(canvas, animation, now);
            trails.line(canvas, trail, animation.playerCell(), tempo.beats(now));
            paintActors(canvas, animation, now, ActorPainter.NOBODY);
            finishScenery(canvas, animation, now);
        }
        side.paint(canvas, note, animation.turns(), animation.par());
    }

    /** The animation around a cell, with the enemies showing where they will go. It must have been told to peek. */
    public void paintPeek(Canvas canvas, AnimatedBoard animation, int focus, long peekingSince, long now) {
        canvas.clear();

        layout.centreOn(focus);
        paintScenery(canvas, animation, tempo.beats(now));
        int ahead = peek.paint(canvas, animation, tempo.beats(now) - tempo.beats(peekingSince));
        paintActors(canvas, animation, now, ahead);
        finishScenery(canvas, animation, now);
        side.paint(canvas, note, animation.turns(), animation.par());
    }

    /** A stage of the laboratory, this many beats after it came on show. The routes would be lost in it, and are left out. */
    public void paintStage(Canvas canvas, AnimatedBoard animation, Search search, int beat, long now) {
        canvas.clear();
        layout.centreOn(search.focus());
        walls.paint(canvas);
        gates.paint(canvas, animation.gatesOpen(), tempo.beats(now));
        searches.paint(canvas, search, beat);
        paintActors(canvas, animation, now, ActorPainter.NOBODY);
        ice.paint(canvas, animation, tempo.beats(now));
        // In place of the score stands the ring, over the number of rings.
        side.paint(canvas, note, Math.min(search.stage(), search.lastRing()), search.lastRing());
    }

    /** One step of the roll call. The walls are left out unless they are plainly not what is being pointed at. */
    public void paintRollCall(Canvas canvas, AnimatedBoard animation, RollCallItem item, int sinceCalled, long now) {
        canvas.clear();
        rollCall.aim(animation, item);
        if (routes.canStayOnShow()) {
            walls.paint(canvas);
        }
        rollCall.paint(canvas, animation, item, sinceCalled, tempo.beats(now));
        if (routes.canStayOnShow()) {
            ice.paint(canvas, animation, tempo.beats(now));
        }
        side.paint(canvas, note, animation.turns(), animation.par());
    }

    /** A level that is being made, and may not be valid: scrolled to a cell, with every route, and with no score. */
    public void paintDraft(Canvas canvas, AnimatedBoard animation, int focus, long now) {
        canvas.clear();
        layout.centreOn(focus);
        paintScenery(canvas, animation, tempo.beats(now));
        paintSearch(canvas, animation, now);
        for (int i = 0; !routes.canStayOnShow() && i < animation.sharkCount(); i++) {
            routes.trace(canvas, i, animation.turns(), tempo.beats(now));
        }
        paintActors(canvas, animation, now, ActorPainter.NOBODY);
        finishScenery(canvas, animation, now);
    }

    /** Where a cell's sprite starts in the picture that was painted last. */
    public int cellLeft(int cell) {
        return layout.left(cell);
    }

    public int cellTop(int cell) {
        return layout.top(cell);
    }

    public int cellWidth() {
        return layout.spriteWidth();
    }

    public int cellHeight() {
        return layout.spriteHeight();
    }

    /** A win ripples outwards. A catch closes in on whoever made it, with everything else dark. */
    private void paintEnding(Canvas canvas, AnimatedBoard animation, int elapsedMillis, int beat) {
        if (animation.outcome() == Outcome.WON) {
            marks.ripples(
                    canvas, animation.player().column(), animation.player().row(), elapsedMillis);
            player.ghost(canvas, animation.playerCell(), Ink.PLAYER);
            return;
        }
        for (int i = 0; i < animation.enemyCount(); i++) {
            Actor enemy = animation.enemy(i);
            if (enemy.isCulprit()) {
                marks.spotlight(canvas, enemy.column(), enemy.row(), elapsedMillis);
                player.ghost(canvas, animation.playerCell(), Ink.PLAYER);
                if (i < animation.sharkCount()) {
                    // The route explains a catch by a shark that had just turned.
                    routes.dot(canvas, i);
                    enemies.shark(canvas, enemy, beat, false);
                    routes.finish(canvas, i);
                } else {
                    enemies.zombie(canvas, animation, i - animation.sharkCount(), beat, false);
                }
            }
        }
    }

    private void paintScenery(Canvas canvas, AnimatedBoard animation, int beat) {
        walls.paint(canvas);
        if (routes.canStayOnShow()) {
            routes.dotAll(canvas, animation, beat);
        }
        gates.paint(canvas, animation.gatesOpen(), beat);
    }

    /** The bright parts of the scenery, which take the room that the actors have left. */
    private void finishScenery(Canvas canvas, AnimatedBoard animation, long now) {
        routes.finishAll(canvas);
        ice.paint(canvas, animation, tempo.beats(now));
    }

    private void paintSearch(Canvas canvas, AnimatedBoard animation, long now) {
        Search search = animation.search();
        if (search != null) {
            // Each move sends out a new wave, once everyone has come to rest.
            searches.paint(canvas, search, Math.max(0, tempo.beats(now) - tempo.beats(animation.settlesAt())));
        }
    }

    private void paintActors(Canvas canvas, AnimatedBoard animation, long now, int ahead) {
        int beat = tempo.beats(now);
        // A press restarts the player's own motion, but on the common beat, so that it adds no flash.
        int ownBeat = Math.max(0, beat - tempo.beats(animation.pressedAt()));
        // The player is drawn first so that the others keep clear, and again last so as to be on top.
        paintPlayer(canvas, animation, ownBeat, now);
        actors.paint(canvas, animation, beat, ahead);
        trails.end(canvas, animation.trail(), ownBeat, animation.lean(now) != null);
        Move hint = animation.hint();
        if (hint != null) {
            player.hint(canvas, animation.playerCell(), hint, ownBeat);
        }
        // After a catch, the player takes turns with the enemy in the same cell.
        if (animation.outcome() != Outcome.CAUGHT || ownBeat / ActorPainter.BEATS_ON_TOP % 2 == 1) {
            paintPlayer(canvas, animation, ownBeat, now);
        }
        if (spritePainter.hasDimInks() && layout.shape().hasFourPixels()) {
            // The dots of plates and gates can now move clear of the actors.
            gates.paint(canvas, animation.gatesOpen(), beat);
        }
    }

    private void paintPlayer(Canvas canvas, AnimatedBoard animation, int beat, long now) {
        Move lean = animation.lean(now);
        if (lean != null && player.isLeaning(animation, now)) {
            player.lean(canvas, animation.leanCell(), lean);
        } else {
            player.paint(canvas, animation.player(), beat);
        }
    }
}
