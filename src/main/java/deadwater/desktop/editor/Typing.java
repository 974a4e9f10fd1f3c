package deadwater.desktop.editor;

import deadwater.core.UserText;
import deadwater.editor.Editor;
import deadwater.editor.Label;
import java.awt.event.KeyEvent;
import org.jspecify.annotations.Nullable;

/** The name or the author, while it is being typed. Every key is then the field's, so that W does not walk. */
final class Typing {
    private final Editor editor;
    private @Nullable Label label;
    // The draft drops a blank at the end, which has to stay here until the next word is typed.
    private String text = "";

    Typing(Editor editor) {
        this.editor = editor;
    }

    void begin(Label field) {
        label = field;
        text = field.of(editor.draft());
    }

    void stop() {
        label = null;
    }

    boolean isActive() {
        return label != null;
    }

    boolean isIn(Label field) {
        return label == field;
    }

    String text() {
        return text;
    }

    void key(KeyEvent event) {
        if (event.getID() == KeyEvent.KEY_TYPED) {
            if (!Character.isISOControl(event.getKeyChar())) {
                append(String.valueOf(event.getKeyChar()));
            }
        } else if (event.getKeyCode() == KeyEvent.VK_BACK_SPACE && !text.isEmpty()) {
            set(text.substring(0, text.offsetByCodePoints(text.length(), -1)));
        } else if (event.getKeyCode() == KeyEvent.VK_TAB) {
            begin(label == Label.NAME ? Label.AUTHOR : Label.NAME);
        } else if (event.getKeyCode() == KeyEvent.VK_ENTER || event.getKeyCode() == KeyEvent.VK_ESCAPE) {
            stop();
        }
    }

    void append(String more) {
        int room = Editor.MAX_LETTERS - text.codePointCount(0, text.length());
        set(text + UserText.shortened(more, Math.max(0, room), "").replaceAll("\\s", " "));
    }

    private void set(String typed) {
        text = typed;
        if (label != null) {
            editor.write(label, typed);
        }
    }
}
