package deadwater.hosts.web;

import deadwater.base.UserText;
import deadwater.base.text.Text;
import java.util.Arrays;
import java.util.stream.Collectors;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLSelectElement;

/** The page's own messages. They are set as text, and never as HTML. */
final class Messages {
    private final HTMLElement message = Dom.element("message");
    private boolean wasKeeping = true;

    Messages() {
        Dom.onClick("message", this::clear);
    }

    /** Shows news until the next key or touch. */
    void tell(String news) {
        show(news, "news");
    }

    /** Adds to the message on show, which may not have been read yet. */
    void complain(String trouble) {
        String before = message.getTextContent();
        show(before.contains(trouble) ? before : (before + "\n" + trouble).strip(), "trouble");
    }

    void clear() {
        message.setTextContent("");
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
}
