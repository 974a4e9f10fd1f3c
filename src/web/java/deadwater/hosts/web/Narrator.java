package deadwater.hosts.web;

import deadwater.base.text.Text;
import deadwater.gui.BoardWords;
import deadwater.gui.picture.BoardCopy;
import deadwater.gui.picture.ScreenCopy;
import deadwater.leds.animation.AnimatedBoard;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLDocument;
import org.teavm.jso.dom.html.HTMLElement;

/** Tells a screen reader what the canvas shows, through live regions that nobody else sees. */
final class Narrator {
    private final HTMLElement caption = Dom.element("caption");
    private final HTMLElement narration = Dom.element("narration");
    private final Messages messages;
    private ScreenCopy screen = ScreenCopy.FIRST;
    private final Map<String, HTMLElement> paragraphs = new HashMap<>();
    private List<String> shown = List.of();
    // Whoever has asked for the board in words is told of every turn from then on.
    private boolean narrating;
    private String turn = "";
    private @Nullable AnimatedBoard board;
    private int refusals;
    private boolean justRefused;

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
        boolean keepsRefusal = justRefused;
        justRefused = false;
        if (sentences.equals(shown)) {
            return;
        }
        shown = sentences;
        // A screen reader says only the paragraphs that are added.
        for (String old : List.copyOf(paragraphs.keySet())) {
            if (!sentences.contains(old) && !(keepsRefusal && old.equals(Text.SPOKEN_REFUSED.get()))) {
                remove(old);
            }
        }
        sentences.forEach(this::add);
    }

    private void add(String sentence) {
        paragraphs.computeIfAbsent(sentence, text -> {
            HTMLElement paragraph = HTMLDocument.current().createElement("p");
            paragraph.setTextContent(text);
            narration.appendChild(paragraph);
            return paragraph;
        });
    }

    private void remove(String sentence) {
        HTMLElement paragraph = paragraphs.remove(sentence);
        if (paragraph != null) {
            paragraph.delete();
        }
    }

    void followRefusals(@Nullable AnimatedBoard next) {
        if (next != null && next.equals(board) && next.refusals() > refusals) {
            remove(Text.SPOKEN_REFUSED.get());
            add(Text.SPOKEN_REFUSED.get());
            justRefused = true;
        }
        board = next;
        refusals = next == null ? 0 : next.refusals();
    }

    void describeBoard() {
        narrating = true;
        messages.tell(BoardWords.whole(screen));
    }
}
