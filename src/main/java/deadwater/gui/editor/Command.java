package deadwater.gui.editor;

import deadwater.base.text.Text;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The editor's commands, each with the key that goes with Ctrl, or with Command on a Mac. */
enum Command {
    NEW(Text.GUI_EDITOR_NEW, Text.GUI_EDITOR_NEW_HELP, 'N', false),
    LIST(Text.GUI_EDITOR_LIST, Text.GUI_EDITOR_LIST_HELP, 'L', false),
    OPEN(Text.GUI_EDITOR_OPEN, Text.GUI_EDITOR_OPEN_HELP, 'O', false),
    SAVE(Text.GUI_EDITOR_SAVE, Text.GUI_EDITOR_SAVE_HELP, 'S', false),
    SAVE_AS(Text.GUI_EDITOR_SAVE_AS, Text.GUI_EDITOR_SAVE_AS_HELP, 'S', true),
    COPY(Text.GUI_EDITOR_COPY, Text.GUI_EDITOR_COPY_HELP, 'C', false),
    PASTE(Text.GUI_EDITOR_PASTE, Text.GUI_EDITOR_PASTE_HELP, 'V', false),
    UNDO(Text.GUI_EDITOR_UNDO, Text.GUI_EDITOR_UNDO_HELP, 'Z', false),
    REDO(Text.GUI_EDITOR_REDO, Text.GUI_EDITOR_REDO_HELP, 'Y', false),
    LAB(Text.GUI_EDITOR_LAB, Text.GUI_EDITOR_LAB_HELP, 'B', false),
    DONE(Text.GUI_EDITOR_DONE, Text.GUI_EDITOR_DONE_HELP, 'W', false);

    private final Text label;
    private final Text meaning;
    private final char key;
    private final boolean shift;

    Command(Text label, Text meaning, char key, boolean shift) {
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
        return label.get();
    }

    /** @param shortcutKey empty where there are no keys */
    String hint(String shortcutKey) {
        if (shortcutKey.isEmpty()) {
            return meaning.get();
        }
        return (shift ? Text.GUI_EDITOR_SHORTCUT_SHIFT : Text.GUI_EDITOR_SHORTCUT).with(meaning, shortcutKey, key);
    }
}
