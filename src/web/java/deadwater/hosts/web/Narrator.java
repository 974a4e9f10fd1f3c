package deadwater.hosts.web;

import deadwater.base.text.Text;
import deadwater.gui.BoardWords;
import deadwater.gui.picture.BoardCopy;
import deadwater.gui.picture.ScreenCopy;
import deadwater.leds.animation.AnimatedBoard;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** Tells a screen reader what the canvas shows, through live regions that nobody else sees. */
final class Narrator {
    private final HTMLElement caption = Dom.element("caption");
    private final HTMLElement narration = Dom.element("narration");
    private final Messages messages;
    private ScreenCopy screen = ScreenCopy.FIRST;
    private List<String> said = List.of();
    // Whoever has asked for the board in words is told of every turn from then on.
    private boolean narrating;
    private String turn = "";
    private @Nullable AnimatedBoard board;
    private int refusals;

    Narrator(Messages messages) {
        this.messages = messages;
    }

    void follow(ScreenCopy next) {
        screen = next;
        // A screen reader says a live region again whenever it is written.
        if (!next.caption().equals(caption.getTextContent())) {
            caption.setTextContent(next.caption());
        }
        BoardCopy copy = next.board();
        if (narrating && (copy == null || copy.settled())) {
            turn = BoardWords.news(next);
        }
    }

    /** Says whatever is new among the sentences of a picture, the editor's cursor and the turn. */
    void speak(List<String> drawn) {
        List<String> sentences = new ArrayList<>(drawn);
        sentences.add(BoardWords.cursor(screen));
        sentences.add(turn);
        sentences.removeIf(String::isEmpty);
        if (!sentences.equals(said)) {
            List<String> before = said;
            said = List.copyOf(sentences);
            sentences.removeAll(before);
            if (!sentences.isEmpty() || said.isEmpty()) {
                narration.setTextContent(String.join("\n", sentences));
            }
        }
    }

    void followRefusals(@Nullable AnimatedBoard next) {
        if (next != null && next.equals(board) && next.refusals() > refusals) {
            narration.setTextContent(Text.SPOKEN_REFUSED.get());
        }
        board = next;
        refusals = next == null ? 0 : next.refusals();
    }

    void describeBoard() {
        narrating = true;
        messages.tell(BoardWords.whole(screen));
    }
}
