package deadwater.game.editor;

import org.jspecify.annotations.Nullable;

/** Something that a mouse or a keyboard asks of the editor. Any thread may make one, and the game's thread applies it. */
public interface Edit {
    Edit UNDO = workspace -> workspace.editor().undo();
    Edit REDO = workspace -> workspace.editor().redo();
    Edit NEW = Workspace::newLevel;
    Edit SAVE = Workspace::save;

    void applyTo(Workspace workspace);

    /** The pointer is over a cell with no button down. It does not move what the handheld's buttons have picked up. */
    static Edit hover(int cell) {
        return workspace -> {
            if (workspace.editor().task() == Task.NONE) {
                workspace.editor().pointAt(cell);
            }
        };
    }

    /** Begins to use the piece in hand or the eraser, unless the buttons have picked something up. */
    static Edit press(int cell, boolean rubsOut) {
        return workspace -> {
            Editor editor = workspace.editor();
            editor.pointAt(cell);
            if (editor.task() == Task.NONE) {
                editor.press(rubsOut ? Piece.WATER : editor.inHand());
            }
        };
    }

    static Edit drag(int cell) {
        return workspace -> workspace.editor().pointAt(cell);
    }

    static Edit release(int cell) {
        return workspace -> {
            workspace.editor().pointAt(cell);
            workspace.editor().release();
        };
    }

    static Edit choose(Piece piece) {
        return workspace -> workspace.editor().choose(piece);
    }

    static Edit switchRule(Rule rule) {
        return workspace -> workspace.editor().switchRule(rule);
    }

    static Edit grow(int moreColumns, int moreRows) {
        return workspace -> workspace.editor().grow(moreColumns, moreRows);
    }

    static Edit write(LevelLabel label, String text) {
        return workspace -> workspace.editor().write(label, text);
    }

    /** Null takes the notice away. */
    static Edit tell(@Nullable EditorMessage notice) {
        return workspace -> workspace.editor().tell(notice);
    }

    static Edit paste(String text) {
        return workspace -> workspace.paste(text);
    }

    /** Opens a file by its whole path. */
    static Edit open(String file) {
        return workspace -> workspace.open(file);
    }

    /** Opens the level that {@link Workspace#bookmark} named. */
    static Edit returnTo(String bookmark) {
        return workspace -> workspace.returnTo(bookmark);
    }

    /** Saves to a file, by its whole path, that the user is willing to replace. */
    static Edit saveAs(String file) {
        return workspace -> workspace.saveAs(file);
    }
}
