package deadwater.game.model;

import deadwater.base.store.FileEntry;
import deadwater.game.editor.Edit;
import deadwater.game.transfer.Backup;
import deadwater.game.transfer.Receipt;
import deadwater.rules.Level;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What a keyboard or a mouse can ask for beside the seven buttons. A screen ignores what it has no use for. */
public interface Request {
    enum Shortcut implements Request {
        RESTART,
        HINT,
        LAB,
        /** Starts or ends a peek, for a button that cannot be held. */
        PEEK,
        /** Waits a turn, or adds a wait to the plan. */
        WAIT,
        /** Skips a lesson. */
        SKIP,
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

    /** Shows a level that has just been taken in: in the editor if that is open, and otherwise in play. */
    record ShowAdded(Receipt.FirstLevel level) implements Request {}

    /** Adds files of any kind to what the player has. The game's thread gives the receipt. */
    record TakeIn(List<FileEntry> files, Consumer<Receipt> receiver) implements Request {}

    /** Asks for the game's present state, which the game's thread gives and any thread may write out. */
    record BackUp(Consumer<Backup> receiver) implements Request {}

    /** Asks which level is on show. The game's thread answers, with null if there is none. */
    record AskOnShow(Consumer<@Nullable OnShow> receiver) implements Request {}
}
