package deadwater.game.screens.play;

import deadwater.base.device.Button;
import deadwater.base.device.Clock;
import deadwater.base.device.Speaker;
import deadwater.base.text.Text;
import deadwater.game.model.Choice;
import deadwater.game.model.Content;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Screen;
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
public record Hints(LiveBoard board, Searches searches, Speaker speaker, Clock clock, Screen back) {
    private static final int MOVE_MILLIS = 900;
    private static final int NOTICE_MILLIS = 2_000;

    public Destination ask() {
        Session session = board.session();
        // A hint is for the present position, which a trail laid ahead would hide.
        session.setTrailAside();
        Level level = session.puzzle().level();
        List<Move> played = session.moves();
        return WaitScreen.until(
                searches.start(solver -> HintResult.find(solver, level, played), HintResult.UNKNOWN), this::tell, back);
    }

    private Destination tell(HintResult hint) {
        board.session().noteHint();
        return switch (hint.solution().verdict()) {
            case YES -> suggest(hint.solution().moves().get(0));
            case NO ->
                hint.rewindTo().isPresent()
                        ? offerRewind(hint.rewindTo().getAsInt())
                        : notice(NOTICE_MILLIS, Icon.NO, Text.HINT_IMPOSSIBLE_LED.get(), Text.HINT_IMPOSSIBLE.get());
            case UNKNOWN -> notice(NOTICE_MILLIS, Icon.QUESTION, Text.HINT_UNKNOWN_LED.get(), Text.HINT_UNKNOWN.get());
        };
    }

    private Destination suggest(Move move) {
        board.session().hint(move);
        Slide card =
                Slide.card(MOVE_MILLIS, Icon.of(move), move == Move.WAIT ? "A" : Text.HINT_GO_LED.get(), caption(move));
        // A large view shows the hint on its board, and needs no card.
        Slide onPanel = new Slide(card.millis(), card.caption(), Content.Plain.BOARD, null, card.painter());
        int skipping = Button.B.bit() | (move == Move.WAIT ? 0 : Button.A.bit());
        return new Cover(List.of(onPanel), board.tempo(), back, skipping);
    }

    static String caption(Move move) {
        return switch (move) {
            case UP -> Text.HINT_UP.get();
            case RIGHT -> Text.HINT_RIGHT.get();
            case DOWN -> Text.HINT_DOWN.get();
            case LEFT -> Text.HINT_LEFT.get();
            case WAIT -> Text.HINT_WAIT.get();
        };
    }

    private Destination offerRewind(int turns) {
        return new MenuScreen(Text.HINT_LOST.get(), speaker, back, menu -> {
            menu.add(Choice.REWIND.item(turns), () -> {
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
