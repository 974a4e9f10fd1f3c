package deadwater.screens.play;

import deadwater.core.Level;
import deadwater.core.Move;
import deadwater.device.Clock;
import deadwater.device.Speaker;
import deadwater.puzzle.solve.Searches;
import deadwater.screens.Destination;
import deadwater.screens.WaitScreen;
import deadwater.screens.menu.MenuScreen;
import deadwater.screens.show.Slide;
import deadwater.screens.show.Slideshow;
import deadwater.session.Advice;
import deadwater.session.Session;
import deadwater.view.art.Icon;
import deadwater.view.model.Choice;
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
                searches.start(solver -> Advice.find(solver, level, played), Advice.UNKNOWN), this::tell, back);
    }

    private Destination tell(Advice advice) {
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
