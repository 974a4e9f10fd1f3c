package deadwater.hosts.web;

import deadwater.base.UserText;
import deadwater.base.text.Text;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.teavm.jso.dom.html.HTMLElement;
import org.teavm.jso.dom.html.HTMLSelectElement;

/** The page's own messages. They are set as text, and never as HTML. */
final class Messages {
    private static final List<Text> STORAGE_TEXTS = List.of(
            Text.FILES_STORAGE_FULL,
            Text.FILES_STORAGE_BLOCKED,
            Text.UNSAVED_PROGRESS,
            Text.EDITOR_KEPT_AGAIN,
            Text.LOG_SAVED_AGAIN);

    /** @param isOfStorage whether it tells only how saving is going, as the game's own screen may do too */
    private record MessageLine(String words, boolean isOfStorage) {}

    private final HTMLElement message = Dom.element("message");
    private final Set<MessageLine> lines = new LinkedHashSet<>();
    private boolean screenTellsOfStorage;
    private boolean wasKeeping = true;

    Messages() {
        Dom.onClick("message", this::clear);
    }

    /** Shows news until the next key or touch. */
    void tell(String news) {
        lines.clear();
        add(new MessageLine(news, false), "news");
    }

    /** Adds to the message on show, which may not have been read yet. */
    void complain(String trouble) {
        add(new MessageLine(trouble, false), "trouble");
    }

    /** The same for the game's log. */
    void warn(String warning) {
        add(new MessageLine(warning, isOfStorage(warning)), "trouble");
    }

    /** Takes the sentences that the game shows, so that no message says the same beside them. */
    void followScreen(Stream<String> sentences) {
        boolean tells = sentences.anyMatch(Messages::isOfStorage);
        if (tells != screenTellsOfStorage) {
            screenTellsOfStorage = tells;
            show();
        }
    }

    private static boolean isOfStorage(String sentence) {
        return STORAGE_TEXTS.stream().anyMatch(text -> sentence.contains(text.get()));
    }

    void clear() {
        lines.clear();
        show();
    }

    void showKeeping(boolean keeping) {
        if (keeping == wasKeeping) {
            return;
        }
        wasKeeping = keeping;
        if (keeping) {
            lines.clear();
            add(new MessageLine(Text.PAGE_ALL_SAVED.get(), true), "news");
        }
        Dom.element("unsaved").setHidden(keeping);
        // Choosing another panel loads the page again, which would lose what is not saved.
        ((HTMLSelectElement) Dom.element("panel")).setDisabled(!keeping);
    }

    private void add(MessageLine line, String look) {
        lines.add(line);
        message.setClassName(look);
        show();
    }

    private void show() {
        String text = lines.stream()
                .filter(line -> !(line.isOfStorage() && screenTellsOfStorage))
                .flatMap(line -> Arrays.stream(line.words().split("\n", -1)))
                .map(UserText::printable)
                .collect(Collectors.joining("\n"))
                .strip();
        // A screen reader would say the same words again.
        if (!text.equals(message.getTextContent())) {
            message.setTextContent(text);
        }
    }
}
