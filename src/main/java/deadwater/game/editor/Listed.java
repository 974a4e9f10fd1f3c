package deadwater.game.editor;

import org.jspecify.annotations.Nullable;

/**
 * A level on the editor's list or in its bin. It has a file, or a draft, or a file and a draft of changes to that.
 *
 * @param title safe to print
 * @param board the level's text without its words, for a picture; empty if the file is broken
 * @param file its name in the store
 * @param draft the same
 * @param draftHash of the draft's text, by which one that another editor has put under that name is noticed
 */
public record Listed(
        String title,
        String sentence,
        String board,
        @Nullable String file,
        @Nullable String draft,
        int draftHash) {}
