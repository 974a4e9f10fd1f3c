package deadwater.hosts.web;

import deadwater.base.UserText;
import deadwater.base.text.Text;
import deadwater.gui.BoardWords;
import deadwater.gui.picture.BoardCopy;
import deadwater.gui.picture.ScreenCopy;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLSelectElement;

/** The page's messages and its live regions for screen readers. All of it is set as text, and never as HTML. */
final class Messages {
    private final HTMLElement caption = Dom.element("caption");
    private final HTMLElement narration = Dom.element("narration");
    private final HTMLElement message = Dom.element("message");
    private ScreenCopy screen = ScreenCopy.FIRST;
    // Whoever has asked for the board in words is told of every turn from then on.
    private boolean narrating;
    private boolean wasKeeping = true;

    void follow(ScreenCopy next) {
        screen = next;
        write(caption, next.caption());
        BoardCopy board = next.board();
        if (narrating && (board == null || board.settled())) {
            write(narration, BoardWords.news(next));
        }
    }

    void describeBoard() {
        narrating = true;
        tell(BoardWords.whole(screen));
    }

    /** Tells only a screen reader, for what the canvas already shows. */
    void sayAloud(String news) {
        narration.setTextContent(news);
    }

    /** Shows news until the next key or touch. */
    void tell(String news) {
        show(news, "news");
    }

    void complain(String trouble) {
        show(trouble, "trouble");
    }

    void clear() {
        write(message, "");
    }

    void showKeeping(boolean keeping) {
        if (keeping == wasKeeping) {
            return;
        }
        wasKeeping = keeping;
        if (keeping) {
            tell(Text.PAGE_ALL_SAVED.get());
        }
        Dom.element("unsaved").setHidden(keeping);
        // Choosing another panel loads the page again, which would lose what is not saved.
        ((HTMLSelectElement) Dom.element("panel")).setDisabled(!keeping);
    }

    private void show(String text, String look) {
        message.setClassName(look);
        message.setTextContent(
                Arrays.stream(text.split("\n", -1)).map(UserText::printable).collect(Collectors.joining("\n")));
    }

    // A screen reader says a live region again whenever it is written.
    private static void write(HTMLElement region, String text) {
        if (!text.equals(region.getTextContent())) {
            region.setTextContent(text);
        }
    }
}
