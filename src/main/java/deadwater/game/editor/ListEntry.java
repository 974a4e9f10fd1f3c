package deadwater.game.editor;

import deadwater.base.BadInput;
import deadwater.base.UserText;
import deadwater.base.store.Store;
import deadwater.base.text.Text;
import deadwater.game.editor.DraftFolder.StoredDraft;
import deadwater.rules.campaign.FileNames;
import deadwater.rules.format.LevelFile;
import deadwater.rules.format.LevelText;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * A level on the editor's list or in its bin. It has a file, or a draft, or a file and a draft of changes to that.
 *
 * @param board the level's text, to draw or to share; empty if it cannot be read
 * @param draftHash of the draft's text, to detect that another editor has replaced it
 * @param inMemory the level itself, if its draft could not be written
 */
public record ListEntry(
        String title,
        String sentence,
        String board,
        @Nullable String file,
        @Nullable String draft,
        int draftHash,
        @Nullable Document inMemory) {
    private static final int LONGEST_TITLE = 40;
    // A longer text is listed without its comments, so that a list of them fits in memory.
    private static final int LONGEST_TEXT = 16_384;

    public boolean hasUnsavedWork() {
        return draft != null || inMemory != null;
    }

    /** @param draftName its name on the list, which a draft keeps in the bin */
    static ListEntry ofDraft(StoredDraft stored, String draftName, @Nullable String file, Titles titles) {
        if (stored.origin() == null) {
            return of(stored.draft(), titleOfDraft(draftName), Text.EDITOR_LIST_NEVER_SAVED, "", file, stored, titles);
        }
        String fileName = FileVersion.baseName(stored.origin().file());
        return of(
                stored.draft(),
                FileNames.asLevelName(fileName),
                Text.EDITOR_LIST_CHANGED,
                fileName,
                file,
                stored,
                titles);
    }

    static ListEntry ofFile(Store store, String file, String fileName, Titles titles) {
        String title = FileNames.asLevelName(fileName);
        try {
            String text = store.read(file, LevelFile.LIMIT);
            if (text == null) {
                throw new BadInput(Text.EDITOR_LIST_UNREADABLE.with(fileName));
            }
            Draft draft = Draft.parse(fileName, text);
            Text line = LevelFile.hasEmptyEndRow(text) ? Text.EDITOR_LIST_EMPTY_END_ROW : Text.EDITOR_LIST_SAVED;
            return of(draft, title, line, fileName, file, null, titles);
        } catch (IOException | BadInput e) {
            return unreadable(titles.unique(title), e, file, null);
        }
    }

    static ListEntry ofUnwritten(Document level, Titles titles) {
        ListEntry entry =
                of(level.draft(), Text.EDITOR_LIST_DRAFT.get(), Text.EDITOR_LIST_UNWRITTEN, "", null, null, titles);
        return new ListEntry(entry.title, entry.sentence, entry.board, null, null, 0, level);
    }

    static ListEntry unreadable(String title, Exception error, @Nullable String file, @Nullable String draft) {
        return new ListEntry(title, UserText.printable(String.valueOf(error.getMessage())), "", file, draft, 0, null);
    }

    static String titleOfDraft(String name) {
        return Text.EDITOR_LIST_NUMBERED_DRAFT.with(DraftFolder.numberOf(name));
    }

    private static ListEntry of(
            Draft level,
            String ifUnnamed,
            Text line,
            String fileName,
            @Nullable String file,
            @Nullable StoredDraft stored,
            Titles titles) {
        String name = level.name().isEmpty() ? ifUnnamed : level.name();
        String title = titles.unique(UserText.printable(UserText.shortened(name, LONGEST_TITLE, "..")));
        String sentence = line.with(title, level.columns(), level.rows(), UserText.printable(fileName));
        String text = level.text();
        String board = text.length() <= LONGEST_TEXT
                ? text
                : LevelText.of(level.level()).file();
        int hash = stored == null ? 0 : stored.text().hashCode();
        return new ListEntry(title, sentence, board, file, stored == null ? null : stored.name(), hash, null);
    }
}
