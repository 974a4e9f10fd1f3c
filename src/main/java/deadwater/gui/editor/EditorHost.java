package deadwater.gui.editor;

import deadwater.editor.Label;
import deadwater.editor.Workshop;
import deadwater.gui.draw.Box;

/** What the editor's pane leaves to its host: text fields, file dialogs and the clipboard. */
public interface EditorHost {
    /**
     * A text field of the host's own, with no frame or background. It tells {@link EditorPane#typingIn} when it gains or
     * loses the keyboard, and {@link EditorPane#typed} of what is typed.
     */
    interface Field {
        /** Shows it. Both the area and the size of its letters are in the window's pixels. */
        void place(Box area, double letters);

        void putAway();

        void write(String text);

        void takeKeyboard();

        void yieldKeyboard();
    }

    Field field(Label label);

    void open(Workshop workshop);

    void saveAs(Workshop workshop);

    void copy(Workshop workshop);

    void paste(Workshop workshop);
}
