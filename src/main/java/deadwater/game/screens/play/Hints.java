package deadwater.game.screens.play;

import deadwater.base.device.Clock;
import deadwater.base.device.Speaker;
import deadwater.game.model.Choice;
import deadwater.game.screens.Destination;
import deadwater.game.screens.WaitScreen;
import deadwater.game.screens.menu.MenuScreen;
import deadwater.game.screens.show.Slide;
import deadwater.game.screens.show.Slideshow;
import deadwater.game.session.HintResult;
import deadwater.game.session.Session;
import deadwater.leds.art.Icon;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.solve.Searches;
import java.util.List;

/** Shows the next best move, or says that the position is lost and offers the way back. */
public record Hints(LiveBoard board, Searches searches, Speaker speaker, Clock clock, Destination back) {
    private static final int MOVE_MILLIS = 900;
    private static final int NOTICE_MILLIS = 2_000;

    public Destination ask() {
        Session session = board.session();
        // A hint is for the present position, which a trail laid ahead would hide.
        session.trail().clear();
        Level level = session.puzzle().level();
        List<Move> played = session.moves();
        return WaitScreen.until(
                searches.start(solver -> HintResult.find(solver, level, played), HintResult.UNKNOWN), this::tell, back);
    }

    private Destination tell(HintResult advice) {
        board.session().noteHint();
        return switch (advice.solution().verdict()) {
            case YES -> suggest(advice.solution().moves().get(0));
            case NO ->
                advice.rewindTo().isPresent()
                        ? offerRewind(advice.rewindTo().getAsInt())
                        : notice(NOTICE_MILLIS, Icon.NO, "LOST", "This level cannot be won.");
            case UNKNOWN -> notice(NOTICE_MILLIS, Icon.QUESTION, "HARD", "This position is too big to search.");
        };
    }

    private Destination suggest(Move move) {
        board.session().hint(move);
        return notice(MOVE_MILLIS, Icon.of(move), move == Move.WAIT ? "A" : "GO", caption(move));
    }

    static String caption(Move move) {
        return switch (move) {
            case UP -> "Hint: go up.";
            case RIGHT -> "Hint: go right.";
            case DOWN -> "Hint: go down.";
            case LEFT -> "Hint: go left.";
            case WAIT -> "Hint: wait.";
        };
    }

    private Destination offerRewind(int turns) {
        return new MenuScreen("Lost", speaker, back, menu -> {
            menu.add(Choice.REWIND.item().captioned("This position is lost. Rewind to turn " + turns + "?"), () -> {
                board.rewindTo(turns, clock.millis());
                return back;
            });
            menu.add(Choice.STAY, back);
        });
    }

    private Destination notice(int millis, Icon icon, String word, String caption) {
        return new Slideshow(List.of(Slide.card(millis, icon, word, caption)), board.tempo(), back);
    }
}
