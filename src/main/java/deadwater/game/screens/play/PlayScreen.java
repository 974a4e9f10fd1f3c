package deadwater.game.screens.play;

import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import deadwater.base.text.Text;
import deadwater.game.model.Content;
import deadwater.game.model.Prompt;
import deadwater.game.model.Prompt.Input;
import deadwater.game.model.Request;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Go;
import deadwater.game.screens.Presses;
import deadwater.game.screens.Screen;
import deadwater.game.session.Session;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.leds.animation.Search;
import deadwater.leds.art.Icon;
import deadwater.leds.board.BoardPainter;
import deadwater.leds.cards.Card;
import deadwater.rules.Grid;
import deadwater.rules.Move;
import deadwater.rules.Outcome;
import java.util.List;
import java.util.stream.Stream;

/** A level on the panel: playing, peeking, caught, or just won. */
public final class PlayScreen implements Screen {
    private static final int OUCH_BEATS = 5;
    private static final int OFFER_BEATS = 8;
    private static final int BOARD_BEATS = 10;

    private static final List<Prompt> PEEKING_PROMPTS = List.of(new Prompt(Input.PAD, Text.PROMPT_LOOK_AROUND));
    private static final Prompt PEEK = new Prompt(Input.HOLD_MENU, Text.PROMPT_PEEK);

    private final LiveBoard board;
    private final Session session;
    private final AnimatedBoard animation;
    private final TrailRunner runner;
    private final PlayMode mode;
    private final String title;
    private final String note;
    private final List<Prompt> playingPrompts;
    private final List<Prompt> caughtPrompts;
    private boolean peeking;
    private boolean keepsPeeking;
    private long peekingSince;
    private int peekFocus;

    /** @param menu says where the menu button leads */
    public PlayScreen(LiveBoard board, boolean planMode, Prompt menu) {
        this(board, planMode, menu, "");
    }

    /** The same, with a sentence in place of the level's title, and of its score on a panel that has room for that. */
    public PlayScreen(LiveBoard board, boolean planMode, Prompt menu, String note) {
        this.note = note;
        this.board = board;
        session = board.session();
        animation = board.animation();
        runner = new TrailRunner(board);
        mode = planMode ? new PlanMode(board, runner) : new StepMode(board);
        String name = note.isEmpty() ? session.puzzle().title() : note;
        // A script must not take a level called Wonderland for a win.
        title = name.startsWith("Won") || name.startsWith("Caught") ? Text.PLAY_LEVEL.with(name) : name;
        playingPrompts =
                Stream.concat(mode.prompts().stream(), Stream.of(menu, PEEK)).toList();
        caughtPrompts = List.of(new Prompt(Input.B, Text.PROMPT_UNDO), menu);
    }

    @Override
    public Destination update(Presses presses, long now) {
        board.advance(now);
        if (presses.justHeld(Button.MENU)) {
            startPeek(now);
        }
        keepsPeeking &= !presses.anyPressed();
        peeking = (keepsPeeking || presses.isHeld(Button.MENU)) && session.outcome() != Outcome.WON;
        animation.peek(peeking);
        if (session.outcome() == Outcome.WON) {
            return presses.anyPressed() || sinceEnding(now) >= 0 ? leave(Go.RESULT, now) : Go.NOWHERE;
        }
        if (presses.justTapped(Button.MENU)) {
            return leave(Go.PAUSE, now);
        }
        if (peeking) {
            lookAround(presses);
        } else if (session.outcome() == Outcome.CAUGHT) {
            recover(presses, now);
        } else {
            mode.update(presses, now);
            runner.update(now);
        }
        if (mode instanceof PlanMode) {
            session.saveTrail();
        }
        return Go.NOWHERE;
    }

    @Override
    public Destination handle(Request request, long now) {
        if (session.outcome() == Outcome.WON) {
            return leave(Go.RESULT, now);
        }
        keepsPeeking = request == Request.Shortcut.PEEK && !keepsPeeking;
        startPeek(now);
        if (request == Request.Shortcut.WAIT && session.outcome() == Outcome.PLAYING) {
            mode.waitATurn(now);
        }
        if (request == Request.Shortcut.HINT || request == Request.Shortcut.RESTART) {
            return leave(request == Request.Shortcut.HINT ? Go.HINT : Go.RESTART, now);
        }
        if (request == Request.Shortcut.LAB) {
            return leave(Go.LAB, now);
        }
        if (request instanceof Request.PointAt click) {
            if (session.outcome() == Outcome.CAUGHT) {
                board.undo(true, now);
            } else if (click.cell() >= 0
                    && click.cell() < animation.level().grid().cells()) {
                new Clicks(board, runner).click(click.cell(), now);
            }
        }
        return Go.NOWHERE;
    }

    private void startPeek(long now) {
        peekingSince = now;
        peekFocus = animation.playerCell();
    }

    public boolean isPeeking() {
        return peeking;
    }

    private Destination leave(Destination next, long now) {
        board.finishTurn(now);
        animation.peek(false);
        return next;
    }

    // On a board that scrolls, this is how to see the rest of it.
    private void lookAround(Presses presses) {
        Move move = presses.pressedOrRepeatedDirection();
        if (move != null) {
            Grid grid = animation.level().grid();
            int column = Math.max(0, Math.min(grid.columns() - 1, grid.column(peekFocus) + move.columnStep()));
            int row = Math.max(0, Math.min(grid.rows() - 1, grid.row(peekFocus) + move.rowStep()));
            peekFocus = grid.cell(column, row);
        }
    }

    private void recover(Presses presses, long now) {
        if (presses.justPressed(Button.B)) {
            board.undo(true, now);
        } else if (presses.justPressed(Button.A) && sinceEnding(now) >= 0) {
            // A stranger tries A first, so it undoes too. It does so only once the catch has been shown, since an
            // earlier press may have been meant as a wait.
            board.undo(true, now);
            presses.forget();
        }
    }

    private long sinceEnding(long now) {
        return now - animation.settlesAt() - BoardPainter.ENDING_MILLIS;
    }

    @Override
    public void draw(Canvas canvas, long now, int beat) {
        board.advance(now);
        BoardPainter painter = board.painter();
        boolean caught = animation.outcome() == Outcome.CAUGHT;
        String howToUndo = Text.PLAY_HOW_TO_UNDO.get();
        painter.note(peeking ? Text.PLAY_PEEKING.get() : caught ? howToUndo : note);
        if (peeking) {
            painter.paintPeek(canvas, animation, peekFocus, peekingSince, now);
        } else if (!caught || sinceEnding(now) < 0 || painter.hasRoomFor(howToUndo) || !drawCaughtCard(canvas, now)) {
            painter.paint(canvas, animation, now);
        }
    }

    /** The level as it looks to a player who has been peeking at it since some time. */
    public void drawPeek(Canvas canvas, long since, long now) {
        board.advance(now);
        animation.peek(true);
        board.painter().note(note);
        board.painter().paintPeek(canvas, animation, animation.playerCell(), since, now);
    }

    /** A card names the catch, and then a card that offers to undo takes turns with the board. False at the board's turn. */
    private boolean drawCaughtCard(Canvas canvas, long now) {
        // Cards change on the same beat as the board's idle motion. Between two beats they would add a flash.
        int beats = board.tempo().beats(now) - board.tempo().beats(now - sinceEnding(now));
        if (beats < OUCH_BEATS) {
            Card.draw(canvas, animation.isBitten() ? Icon.SHARK : Icon.ZOMBIE, Text.PLAY_CAUGHT_LED.get(), 0);
            return true;
        }
        int beatOfOffer = (beats - OUCH_BEATS) % (OFFER_BEATS + BOARD_BEATS);
        if (beatOfOffer < OFFER_BEATS) {
            Card.draw(canvas, Icon.UNDO, "B", beatOfOffer);
        }
        return beatOfOffer < OFFER_BEATS;
    }

    @Override
    public Content content() {
        return Content.Plain.BOARD;
    }

    @Override
    public String caption() {
        Move hint = session.hint();
        Search search = animation.search();
        String usual = search == null ? title : search.sentence();
        // Scripts read the first word straight after a move, so this does not wait for the animation.
        return switch (session.outcome()) {
            case WON -> Text.PLAY_WON.get();
            case CAUGHT -> animation.isBitten() ? Text.PLAY_CAUGHT_SHARK.get() : Text.PLAY_CAUGHT_ZOMBIE.get();
            case PLAYING -> peeking ? Text.PLAY_PEEKING.get() : hint == null ? usual : Hints.caption(hint);
        };
    }

    @Override
    public List<Prompt> prompts() {
        if (peeking) {
            return PEEKING_PROMPTS;
        }
        return animation.outcome() == Outcome.CAUGHT ? caughtPrompts : playingPrompts;
    }

    @Override
    public AnimatedBoard animation() {
        return animation;
    }
}
