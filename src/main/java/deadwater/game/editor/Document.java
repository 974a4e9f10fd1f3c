package deadwater.game.editor;

import deadwater.game.editor.DraftFolder.DraftSlot;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One level in the editor. While it differs from its baseline, it has a draft in the store. */
final class Document {
    private DraftSlot slot;
    private Draft draft;
    private @Nullable FileVersion origin;
    private @Nullable Draft baseline;
    // It was opened with unsaved changes to its file, and has not been saved since.
    private boolean isRecovered;
    private boolean isForTheBin;

    /** @param baseline what needs no draft: the level in its file, a blank level or a copy */
    Document(Draft draft, @Nullable FileVersion origin, @Nullable Draft baseline, DraftSlot slot) {
        this.draft = draft;
        this.origin = origin;
        this.baseline = baseline;
        this.slot = slot;
    }

    /** A level with no file, which needs no draft until it is changed. */
    static Document startingFrom(Draft draft) {
        return new Document(draft, null, draft, new DraftSlot());
    }

    DraftSlot slot() {
        return slot;
    }

    Draft draft() {
        return draft;
    }

    @Nullable
    FileVersion origin() {
        return origin;
    }

    /** One undo can discard all the recovered changes. They are then returned, as a document for the bin. */
    Optional<Document> change(Draft changed) {
        Document discarded = null;
        if (isRecovered && changed.equals(baseline)) {
            discarded = new Document(draft, origin, null, slot);
            discarded.isForTheBin = true;
            slot = new DraftSlot();
            isRecovered = false;
        }
        draft = changed;
        return Optional.ofNullable(discarded);
    }

    boolean hasUnsavedWork() {
        return !draft.equals(baseline);
    }

    boolean differsFromItsFile() {
        return baseline != null && origin != null && hasUnsavedWork();
    }

    boolean isForTheBin() {
        return isForTheBin;
    }

    /** Whether this document, just read, is one that is already in memory, perhaps with unwritten changes. */
    boolean isSameLevelAs(Document live) {
        return !live.isForTheBin
                && (slot.name() == null ? origin != null && origin.equals(live.origin) : slot.isSameAs(live.slot));
    }

    /** Starts a new history, in which undo leads back to the level in its file. */
    History open() {
        isRecovered = differsFromItsFile();
        return new History(isRecovered ? baseline : null, draft);
    }

    void markSaved(FileVersion version, Draft written) {
        origin = version;
        baseline = written;
        isRecovered = false;
    }
}
