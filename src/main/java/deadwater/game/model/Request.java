package deadwater.game.model;

import deadwater.game.editor.Edit;
import deadwater.rules.Level;
import deadwater.rules.generate.PuzzleCode;

/** What a keyboard or a mouse can ask for beside the seven buttons. A screen ignores what it has no use for. */
public sealed interface Request {
    enum Shortcut implements Request {
        RESTART,
        HINT,
        LAB,
        LIST_LEVELS,
        LEAVE_EDITOR
    }

    /** A change in the editor. */
    record ApplyEdit(Edit edit) implements Request {}

    /** Chooses an item of the menu on show. */
    record ChooseItem(int index) implements Request {}

    /** Puts the cursor on an item of the menu on show. */
    record BrowseTo(int index) implements Request {}

    /** Opens a level of the map. */
    record OpenStage(String id) implements Request {}

    /** A click on a cell of the board. */
    record PointAt(int cell) implements Request {}

    record TypeDigit(int digit) implements Request {}

    /** Plays a level that is in no world, such as a file that was dropped on the window. */
    record PlayLevel(Level level) implements Request {}

    /** Plays a level that the host has just added to the store, as the level of the map that it now is. */
    record PlayAdded(Level level) implements Request {}

    /** Plays the puzzle of a link, which leaves the saved game alone. */
    record PlayCode(PuzzleCode code) implements Request {}
}
