package deadwater.leds.animation;

import deadwater.rules.Attempt;
import deadwater.rules.Grid;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.Outcome;
import deadwater.rules.State;
import deadwater.rules.Trail;
import deadwater.rules.TurnLog;
import org.jspecify.annotations.Nullable;

/**
 * A level as it looks at one moment. A turn plays out in order, player then sharks then zombies, so that cause comes
 * before effect.
 *
 * <p>Made once per level and owned by the game thread; nothing allocates afterwards.
 */
public final class AnimatedBoard {
    private static final int STEP_MILLIS = 120;
    private static final int EXTRA_SLIDE_MILLIS_PER_CELL = 35;
    private static final int UNDO_MILLIS = 80;
    private static final int LEAN_MILLIS = 90;

    private final Level level;
    private final Grid grid;
    private final Attempt attempt;
    private final State before;
    private final State after;
    private final Actor player = new Actor();
    private final Actor[] sharks;
    private final Actor[] zombies;
    // Where each zombie's step ends, even if it is eaten there.
    private final int[] zombieTargets;
    private final Trail trail;
    private final Forecast forecast;

    private long playerStart;
    private long sharksStart;
    private long zombiesStart;
    private long end;
    private int playerMillis = STEP_MILLIS;
    private int enemyMillis = STEP_MILLIS;
    private boolean settled = true;
    private boolean bitten;
    private boolean gatesOpen;
    private boolean gatesOpenForZombies;
    private @Nullable Move lean;
    private int leanCell;
    private long pressedAt;
    private @Nullable Move hint;
    private String number = "";
    private int par;
    private int refusals;
    private int leastDistance;
    private boolean peeking;
    private @Nullable Search search;

    /** The start of a level that nobody plays. */
    public AnimatedBoard(Level level) {
        this(new Attempt(level, 0));
    }

    public AnimatedBoard(Attempt attempt) {
        this(attempt, new Trail());
    }

    /** It shows the attempt's present position, and follows the attempt only when it is told to. */
    public AnimatedBoard(Attempt attempt, Trail trail) {
        this.attempt = attempt;
        this.trail = trail;
        level = attempt.level();
        grid = level.grid();

        before = new State(level);
        after = new State(level);
        sharks = actors(after.sharkCount());
        zombies = actors(after.zombieCount());
        zombieTargets = new int[zombies.length];
        forecast = new Forecast(level);
        cut(0);
    }

    private static Actor[] actors(int count) {
        Actor[] actors = new Actor[count];
        for (int i = 0; i < count; i++) {
            actors[i] = new Actor();
        }
        return actors;
    }

    /** Shows the attempt's position at once. */
    public void cut(long now) {
        after.copyFrom(attempt.state());
        followAttempt(false);
        lean = null;
        pressedAt = now;
        playerStart = sharksStart = zombiesStart = end = now;
        advance(now);
    }

    /** Plays out the attempt's last turn. An unfinished turn is finished first. */
    public void playTurn(long now) {
        TurnLog log = attempt.referee().log();
        lean(log.move(), now);
        followAttempt(true);
        int cells = log.cellsEntered();
        playerMillis = STEP_MILLIS + Math.max(0, cells - 1) * EXTRA_SLIDE_MILLIS_PER_CELL;
        enemyMillis = STEP_MILLIS;
        playerStart = now;
        sharksStart = playerStart + playerMillis;
        boolean sharksMove = sharks.length > 0 && log.enemiesMoved();
        zombiesStart = sharksStart + (sharksMove ? enemyMillis : 0);
        end = zombiesStart + (zombiesMove() ? enemyMillis : 0);
        advance(now);
    }

    /** Slips back to the position before the last turn, everyone at once. */
    public void undoTurn(long now) {
        followAttempt(false);
        lean = null;
        pressedAt = now;
        playerMillis = enemyMillis = UNDO_MILLIS;
        playerStart = sharksStart = zombiesStart = now;
        end = now + UNDO_MILLIS;
        advance(now);
    }

    /** Answers a press at once, with a twitch of the player that way. An unfinished turn is finished first. */
    public void lean(Move move, long now) {
        settle(now);
        lean = move;
        leanCell = after.player();
        pressedAt = now;
    }

    /** The same, for a press that could do nothing. */
    public void refuse(Move move, long now) {
        lean(move, now);
        refusals++;
    }

    /** How many presses have been refused, so that a frontend can tell of each. */
    public int refusals() {
        return refusals;
    }

    /** Finishes an unfinished turn at once. */
    public void settle(long now) {
        end = Math.min(end, now);
        advance(now);
    }

    /** Moves every actor to where it is at this time. */
    public void advance(long now) {
        settled = now >= end;
        gatesOpen = settled ? after.gatesOpen() : now < zombiesStart ? before.gatesOpen() : gatesOpenForZombies;
        place(player, before.player(), after.player(), now - playerStart, playerMillis);
        for (int i = 0; i < sharks.length; i++) {
            Actor shark = sharks[i];
            place(shark, before.shark(i), after.shark(i), now - sharksStart, enemyMillis);
            if (!shark.moving) {
                State shown = settled || now >= sharksStart ? after : before;
                shark.heading = grid.heading(shown.shark(i), shown.nextShark(i));
            }
            shark.culprit = settled && shark.caughtPlayer;
        }
        for (int i = 0; i < zombies.length; i++) {
            Actor zombie = zombies[i];
            int cell = after.zombie(i);
            zombie.visible = cell != Grid.NOWHERE || (before.zombie(i) != Grid.NOWHERE && !settled);
            if (zombie.visible) {
                int from = before.zombie(i) == Grid.NOWHERE ? cell : before.zombie(i);
                place(zombie, from, zombieTargets[i], now - zombiesStart, enemyMillis);
            }
            zombie.culprit = settled && zombie.caughtPlayer;
        }
    }

    private void followAttempt(boolean isTurn) {
        before.copyFrom(after);
        after.copyFrom(attempt.state());
        lookAhead();
        if (search != null) {
            search.follow();
        }
        TurnLog log = attempt.referee().log();
        // Nothing is played after a catch, so the log still tells of it.
        boolean caught = after.outcome() == Outcome.CAUGHT;
        bitten = caught && log.caught() == TurnLog.Catch.BITTEN;
        gatesOpenForZombies = isTurn ? log.gatesOpenForZombies() : after.gatesOpen();
        for (int i = 0; i < sharks.length; i++) {
            sharks[i].caughtPlayer = caught && log.isCaughtByShark(i);
        }
        for (int i = 0; i < zombies.length; i++) {
            zombieTargets[i] = isTurn ? log.zombieStop(i) : after.zombie(i);
            zombies[i].caughtPlayer = caught && log.isCaughtByZombie(i);
        }
    }

    private void lookAhead() {
        forecast.lookAhead(after, attempt.referee(), peeking ? Forecast.MOST_TURNS : 1);
        for (int i = 0; i < sharks.length; i++) {
            showStep(sharks[i], after.shark(i), after.nextShark(i));
        }
        for (int i = 0; i < zombies.length; i++) {
            showStep(zombies[i], after.zombie(i), forecast.zombie(i, 1));
            if (!peeking) {
                hideWinnerOfTie(zombies[i], after.zombie(i));
            }
        }
    }

    private void showStep(Actor enemy, int from, int to) {
        enemy.nextCell = to;
        enemy.nextSteps = from == to ? 0 : 1 << grid.heading(from, to).ordinal();
    }

    private void hideWinnerOfTie(Actor zombie, int cell) {
        for (int direction = 0; direction < Move.DIRECTIONS; direction++) {
            zombie.nextSteps |= forecast.isNearest(cell, Move.of(direction)) ? 1 << direction : 0;
        }
        if (Integer.bitCount(zombie.nextSteps) > 1) {
            zombie.nextCell = Grid.NOWHERE;
        }
    }

    /** Says whether the player is peeking, for which the whole of the enemies' ways are worked out. */
    public void peek(boolean on) {
        if (on != peeking) {
            peeking = on;
            lookAhead();
        }
    }

    /** The enemies' ways while the player is peeking, and otherwise null. */
    public @Nullable Forecast ways() {
        return peeking ? forecast : null;
    }

    /** Puts the zombies' search on show, or takes it away. Only putting it on show allocates. */
    public void showSearch(boolean on) {
        if (!on) {
            search = null;
        } else if (search == null) {
            search = new Search(after, forecast);
            search.follow();
        }
    }

    /** The zombies' search, if it is on show. It follows every move. */
    public @Nullable Search search() {
        return search;
    }

    private boolean zombiesMove() {
        for (int i = 0; i < zombies.length; i++) {
            if (before.zombie(i) != after.zombie(i)) {
                return true;
            }
        }
        return false;
    }

    private void place(Actor actor, int from, int to, long elapsed, int millis) {
        float t = settled ? 1 : (float) elapsed / millis;
        actor.column = eased(grid.column(from), grid.column(to), t);
        actor.row = eased(grid.row(from), grid.row(to), t);
        actor.moving = from != to && t >= 0 && t < 1;
        actor.heading = actor.moving ? grid.heading(from, to) : Move.WAIT;
    }

    /** The point {@code t} of the way through a move that starts and stops gently, by smoothstep. */
    static float eased(float from, float to, float t) {
        float held = Math.max(0, Math.min(1, t));
        return from + (to - from) * held * held * (3 - 2 * held);
    }

    /** The way that the player twitches in answer to a press, or null if there was none just now. */
    public @Nullable Move lean(long now) {
        return now - pressedAt < LEAN_MILLIS ? lean : null;
    }

    /** The cell that the player was in at the last press. */
    public int leanCell() {
        return leanCell;
    }

    public long pressedAt() {
        return pressedAt;
    }

    /** Where the player is, or will be when the turn has played out. */
    public int playerCell() {
        return after.player();
    }

    public Level level() {
        return level;
    }

    public Actor player() {
        return player;
    }

    public int sharkCount() {
        return sharks.length;
    }

    public Actor shark(int index) {
        return sharks[index];
    }

    public int zombieCount() {
        return zombies.length;
    }

    public Actor zombie(int index) {
        return zombies[index];
    }

    /** Sharks and zombies together, the sharks first. */
    public int enemyCount() {
        return sharks.length + zombies.length;
    }

    public Actor enemy(int index) {
        return index < sharks.length ? sharks[index] : zombies[index - sharks.length];
    }

    /** How many zombies are in the same place as this one, counting itself. */
    public int zombiesWith(Actor zombie) {
        int count = 0;
        for (Actor other : zombies) {
            count += other.visible && other.column == zombie.column && other.row == zombie.row ? 1 : 0;
        }
        return count;
    }

    /** The gates as whoever is moving finds them, so they hold for the whole of a slide. */
    public boolean gatesOpen() {
        return search == null ? gatesOpen : search.showsGatesOpen(gatesOpen);
    }

    /** Whether everyone has come to rest. */
    public boolean isSettled() {
        return settled;
    }

    /** When everyone comes, or came, to rest. */
    public long settlesAt() {
        return end;
    }

    /** A win or a catch shows only once its turn has played out. */
    public Outcome outcome() {
        return settled ? after.outcome() : Outcome.PLAYING;
    }

    /** Whether the catch, if there is one, was a shark's. */
    public boolean isBitten() {
        return bitten;
    }

    public int turns() {
        return after.turns();
    }

    /** The level's place on the map, such as 4-3, or empty. */
    public String number() {
        return number;
    }

    public void number(String place) {
        number = place;
    }

    /** The route laid in plan mode. */
    public Trail trail() {
        return trail;
    }

    /** The move that a hint suggests. */
    public @Nullable Move hint() {
        return hint;
    }

    public void hint(@Nullable Move move) {
        hint = move;
    }

    /** The fewest turns that win, or 0 where that is not known. */
    public int par() {
        return par;
    }

    public void par(int turns) {
        par = turns;
    }

    /** The cells that the player has travelled. */
    public int distance() {
        return after.distance();
    }

    /** The fewest cells that a win on a sliding level travels, or 0 where that is not known or does not matter. */
    public int leastDistance() {
        return leastDistance;
    }

    public void leastDistance(int cells) {
        leastDistance = cells;
    }
}
