package deadwater.game.editor;

import deadwater.base.BadInput;
import deadwater.base.UserText;
import deadwater.base.store.Store;
import deadwater.base.text.Text;
import deadwater.game.editor.DraftFolder.StoredDraft;
import deadwater.rules.campaign.FileNames;
import deadwater.rules.format.LevelFile;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * A level on the editor's list or in its bin. It has a file, or a draft, or a file and a draft of changes to that.
 *
 * @param board the level's text without its name and author, for a picture; empty if it cannot be read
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

    public boolean hasUnsavedWork() {
        return draft != null || inMemory != null;
    }

    static ListEntry ofDraft(StoredDraft stored, @Nullable String file) {
        String fileName = stored.origin() == null
                ? ""
                : FileVersion.baseName(stored.origin().file());
        String title = title(
                stored.draft(), fileName.isEmpty() ? titleOfDraft(stored.name()) : FileNames.asLevelName(fileName));
        Text sentence = fileName.isEmpty() ? Text.EDITOR_LIST_NEVER_SAVED : Text.EDITOR_LIST_CHANGED;
        return new ListEntry(
                title,
                describe(sentence, title, stored.draft(), fileName),
                board(stored.draft()),
                file,
                stored.name(),
                stored.text().hashCode(),
                null);
    }

    static ListEntry ofFile(Store store, String file, String fileName) {
        try {
            String text = store.read(file, LevelFile.LIMIT);
            if (text == null) {
                throw new BadInput(Text.EDITOR_LIST_UNREADABLE.with(fileName));
            }
            Draft level = Draft.parse(fileName, text);
            String title = title(level, FileNames.asLevelName(fileName));
            return new ListEntry(
                    title, describe(Text.EDITOR_LIST_SAVED, title, level, fileName), board(level), file, null, 0, null);
        } catch (IOException | BadInput e) {
            return unreadable(FileNames.asLevelName(fileName), e, file, null);
        }
    }

    static ListEntry ofUnwritten(Document document) {
        String title = title(document.draft(), Text.EDITOR_LIST_DRAFT.get());
        String sentence = describe(Text.EDITOR_LIST_UNWRITTEN, title, document.draft(), "");
        return new ListEntry(title, sentence, board(document.draft()), null, null, 0, document);
    }

    static ListEntry unreadable(String title, Exception error, @Nullable String file, @Nullable String draft) {
        return new ListEntry(title, UserText.printable(String.valueOf(error.getMessage())), "", file, draft, 0, null);
    }

    static String titleOfDraft(String name) {
        return Text.EDITOR_LIST_NUMBERED_DRAFT.with(DraftFolder.numberOf(name));
    }

    private static String title(Draft level, String ifUnnamed) {
        return UserText.printable(
                UserText.shortened(level.name().isEmpty() ? ifUnnamed : level.name(), LONGEST_TITLE, ".."));
    }

    private static String describe(Text sentence, String title, Draft level, String fileName) {
        return sentence.with(title, level.columns(), level.rows(), UserText.printable(fileName));
    }

    private static String board(Draft level) {
        return LevelFile.format(level.level().named("").signed(""));
    }
}
