package deadwater.editor;

import org.jspecify.annotations.Nullable;

/** Something that a mouse or a keyboard asks of the editor. Any thread may make one, and the game's thread applies it. */
public interface Edit {
    Edit UNDO = workshop -> workshop.editor().undo();
    Edit REDO = workshop -> workshop.editor().redo();
    Edit NEW = Workshop::startAfresh;
    Edit SAVE = Workshop::save;

    void applyTo(Workshop workshop);

    /** The pointer is over a cell with no button down. It does not move what the handheld's buttons have picked up. */
    static Edit hover(int cell) {
        return workshop -> {
            if (workshop.editor().task() == Task.NONE) {
                workshop.editor().pointAt(cell);
            }
        };
    }

    /** Begins to use the piece in hand or the rubber, unless the buttons have picked something up. */
    static Edit press(int cell, boolean rubsOut) {
        return workshop -> {
            Editor editor = workshop.editor();
            editor.pointAt(cell);
            if (editor.task() == Task.NONE) {
                editor.press(rubsOut ? Piece.WATER : editor.inHand());
            }
        };
    }

    static Edit drag(int cell) {
        return workshop -> workshop.editor().pointAt(cell);
    }

    static Edit release(int cell) {
        return workshop -> {
            workshop.editor().pointAt(cell);
            workshop.editor().release();
        };
    }

    static Edit choose(Piece piece) {
        return workshop -> workshop.editor().choose(piece);
    }

    static Edit switchRule(Rule rule) {
        return workshop -> workshop.editor().switchRule(rule);
    }

    static Edit grow(int moreColumns, int moreRows) {
        return workshop -> workshop.editor().grow(moreColumns, moreRows);
    }

    static Edit write(Label label, String text) {
        return workshop -> workshop.editor().write(label, text);
    }

    /** Null takes the notice away. */
    static Edit tell(@Nullable Notice notice) {
        return workshop -> workshop.editor().tell(notice);
    }

    static Edit paste(String text) {
        return workshop -> workshop.paste(text);
    }

    /** Opens a file by its whole path. */
    static Edit open(String file) {
        return workshop -> workshop.open(file);
    }

    /** Saves to a file, by its whole path, that the maker is willing to replace. */
    static Edit saveAs(String file) {
        return workshop -> workshop.saveAs(file);
    }
}
