package deadwater.game.editor;

import deadwater.rules.Level;
import org.jspecify.annotations.Nullable;

/**
 * The editor at one moment, for a view. Immutable.
 *
 * @param level the draft as a level, which is the same object until the draft changes
 * @param place the level's file, or the data folder if it has none yet, as a user would look for it
 */
public record EditorState(
        Draft draft,
        Level level,
        Assessment assessment,
        @Nullable EditorMessage notice,
        Piece inHand,
        int cursor,
        Task task,
        boolean canUndo,
        boolean canRedo,
        boolean hasUnsavedWork,
        String place) {}
