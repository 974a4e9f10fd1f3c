package deadwater.game.editor;

import deadwater.base.store.Store;
import deadwater.game.editor.DraftFolder.DraftSlot;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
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
    // The undo history as of the last change that destroyed work. It is stored with the level.
    private @Nullable Timeline timeline;
    private boolean hasEmptyEndRow;
    // Saving and writing change its bookmark, and the earlier ones still mean this level.
    private final Set<String> bookmarks = new HashSet<>();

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

    /** Reads the undo history that is stored for the draft or the file that this came from. For use in jobs. */
    Document withHistoryOf(String holder, Store store) {
        timeline = new UndoFolder(store).read(holder, draft);
        slot.markHistoryStored(holder, timeline);
        return this;
    }

    @Nullable
    Timeline timeline() {
        return timeline;
    }

    /** Whether its file has an empty first or last row, which was read as water and may be a spacer. */
    boolean hasEmptyEndRow() {
        return hasEmptyEndRow;
    }

    void markEmptyEndRow() {
        hasEmptyEndRow = true;
    }

    /**
     * The name of its draft or its file. While the store does not have it, the bookmark holds the level itself: as a draft's
     * text if it is somebody's work, and otherwise as a level's.
     */
    String makeBookmark(boolean isWhole) {
        String stored = hasUnsavedWork() ? slot.name() : origin == null ? null : origin.file();
        String whole = hasUnsavedWork() ? DraftFolder.text(draft, origin) : draft.text();
        String bookmark = stored == null || isWhole ? whole : stored;
        bookmarks.add(bookmark);
        return bookmark;
    }

    Set<String> bookmarksMade() {
        return bookmarks;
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
    Optional<Document> change(History history) {
        Draft changed = history.present();
        Document discarded = null;
        if (isRecovered && changed.equals(baseline)) {
            discarded = new Document(draft, origin, null, slot);
            discarded.isForTheBin = true;
            slot = new DraftSlot();
            isRecovered = false;
        }
        if (!changed.onlyAddsTo(draft) && (discarded == null || timeline != null)) {
            timeline = history.timeline();
        }
        // A new level that is rubbed out whole still needs its draft, or nothing would lead to its history.
        if (origin == null && changed.equals(baseline) && !history.canRedo() && !draft.onlyAddsTo(changed)) {
            baseline = null;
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

    /** The stored history, or else a new one in which undo leads back to the level in its file. */
    History open() {
        isRecovered = differsFromItsFile();
        Timeline stored = timeline == null ? null : timeline.leadingTo(draft);
        if (stored != null) {
            return new History(stored);
        }
        List<Draft> drafts = isRecovered && baseline != null ? List.of(baseline, draft) : List.of(draft);
        return new History(new Timeline(drafts, drafts.size() - 1));
    }

    void markSaved(FileVersion version, Draft written) {
        origin = version;
        baseline = written;
        hasEmptyEndRow = false;
        isRecovered = false;
    }
}
