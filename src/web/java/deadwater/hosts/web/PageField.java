package deadwater.hosts.web;

import deadwater.game.editor.Editor;
import deadwater.game.editor.LevelLabel;
import deadwater.gui.draw.Box;
import deadwater.gui.editor.EditorHost;
import deadwater.gui.editor.EditorPane;
import java.util.List;
import java.util.Locale;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLInputElement;

/** A level's name or author, in an input element that lies over the editor's pane. */
final class PageField implements EditorHost.Field {
    // An iPhone zooms in on any field whose letters are smaller.
    private static final double SMALLEST_LETTERS = 16;

    private final LevelLabel label;
    private final HTMLInputElement field;

    PageField(LevelLabel label) {
        this.label = label;
        field = (HTMLInputElement) Dom.element(label.name().toLowerCase(Locale.ROOT));

        field.setMaxLength(Editor.MAX_LETTERS);
    }

    void reportTo(EditorPane editor) {
        field.addEventListener("focus", (Event event) -> editor.typingIn(label));
        field.addEventListener("blur", (Event event) -> editor.typingIn(null));
        field.addEventListener("input", (Event event) -> {
            limit();
            editor.typed(label, field.getValue());
        });
        field.addEventListener("keydown", (KeyboardEvent event) -> {
            if (!event.isComposing() && List.of("Enter", "Escape").contains(event.getKey())) {
                editor.stopTyping();
            }
        });
    }

    @Override
    public void place(Box area, double letters) {
        Dom.place(field, area);
        field.setAttribute("aria-label", label.title());
        field.getStyle().setProperty("font-size", Math.max(SMALLEST_LETTERS, letters) + "px");
        field.setHidden(false);
    }

    @Override
    public void hideField() {
        field.setHidden(true);
    }

    @Override
    public void write(String text) {
        if (!field.getValue().strip().equals(text)) {
            field.setValue(text);
            limit();
        }
    }

    @Override
    public void focus() {
        field.focus();
    }

    @Override
    public void blur() {
        Dom.focusGui();
    }

    // A browser counts an emoji as two.
    private void limit() {
        String text = field.getValue();
        field.setMaxLength(Editor.MAX_LETTERS + text.length() - text.codePointCount(0, text.length()));
    }
}
