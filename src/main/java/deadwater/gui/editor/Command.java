package deadwater.gui.editor;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The buttons along the top of the editor, each with the key that goes with Ctrl, or with Command on a Mac. */
enum Command {
    NEW("New", "Start a new level. This one stays on the list.", 'N', false),
    LIST("List", "Open or delete a draft, or a level of your own.", 'L', false),
    OPEN("Open", "Open a level file.", 'O', false),
    SAVE("Save", "Save this level.", 'S', false),
    SAVE_AS("Save as", "Save this level in a file that you choose.", 'S', true),
    COPY("Copy", "Copy this level as text.", 'C', false),
    PASTE("Paste", "Open a level that was copied as text.", 'V', false),
    UNDO("Undo", "Take back the last change.", 'Z', false),
    REDO("Redo", "Make that change again.", 'Y', false),
    LAB("Lab", "Watch how a zombie finds its way in this level.", 'B', false),
    DONE("Done", "Leave the editor. Your work is kept.", 'W', false);

    private final String label;
    private final String meaning;
    private final char key;
    private final boolean shift;

    Command(String label, String meaning, char key, boolean shift) {
        this.label = label;
        this.meaning = meaning;
        this.key = key;
        this.shift = shift;
    }

    static @Nullable Command of(char key, boolean shift) {
        if (key == UNDO.key && shift) {
            return REDO;
        }
        return Arrays.stream(values())
                .filter(command -> command.key == key && command.shift == shift)
                .findFirst()
                .orElse(null);
    }

    String label() {
        return label;
    }

    String hint(String shortcutKey) {
        return meaning + " (" + shortcutKey + "+" + (shift ? "Shift+" : "") + key + ")";
    }
}
