package deadwater.game.screens;

import deadwater.game.editor.Edit;
import deadwater.game.model.Request;
import deadwater.game.session.Puzzle;
import deadwater.rules.Level;
import deadwater.rules.generate.PuzzleCode;
import org.jspecify.annotations.Nullable;

/**
 * Where a screen sends the game next. It is either a screen that it has made itself, such as a menu under it, or a place
 * that the navigator knows the way to.
 */
public interface Destination {
    /** Starts a puzzle after its introduction, or returns to it if it is under way. */
    record OpenPuzzle(Puzzle puzzle) implements Destination {}

    /** The same, for a puzzle that has yet to be made from its code. */
    record OpenCode(PuzzleCode code) implements Destination {}

    record OpenDaily(long epochDay) implements Destination {}

    /** What comes after a puzzle that was won or skipped. */
    record After(Puzzle puzzle) implements Destination {}

    /** The scene for the world that a puzzle's first win has finished, if it has, and then somewhere else. */
    record PastEnding(Puzzle puzzle, Destination then) implements Destination {}

    /** Plays a level at once and saves nothing of it. The menu button or a win leads back. */
    record TryOut(Level level, Destination back) implements Destination {}

    /** Somewhere, once something has been noted on the way. */
    record Noting(Runnable note, Destination then) implements Destination {}

    /** The editor, once this has been done in it, such as opening a level. Its board then takes the request, if any. */
    record OpenEditor(Edit first, @Nullable Request then) implements Destination {
        public OpenEditor(Edit first) {
            this(first, null);
        }

        /** With whatever was being made when it was last left. */
        public static final OpenEditor AS_LEFT = new OpenEditor(workspace -> {});
    }
}
