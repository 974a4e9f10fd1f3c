package deadwater.gui.editor;

import deadwater.base.text.Text;
import deadwater.game.editor.Edit;
import deadwater.game.editor.EditorState;
import deadwater.game.editor.LevelLabel;
import deadwater.gui.draw.Box;

/**
 * What the editor's pane leaves to its host: text fields, file dialogs and the clipboard. The host sends the game the
 * {@link Edit} that comes of each dialog, whenever it has one.
 */
public interface EditorHost {
    /**
     * A text field of the host's own, with no frame or background. It tells {@link EditorPane#typingIn} when it gains or
     * loses the keyboard, and {@link EditorPane#typed} of what is typed.
     */
    interface Field {
        /** Shows it. Both the area and the size of its letters are in the window's pixels. */
        void place(Box area, double letters);

        void hideField();

        void write(String text);

        void focus();

        void blur();
    }

    Field field(LevelLabel label);

    void open(EditorState editor);

    void saveAs(EditorState editor);

    /** Puts a text on the clipboard, and then says that it has, or that it could not. */
    void copy(String text);

    void paste();

    /** The key that the help names for a command's shortcut. */
    default String shortcutKey() {
        return Text.KEY_CTRL.get();
    }
}
