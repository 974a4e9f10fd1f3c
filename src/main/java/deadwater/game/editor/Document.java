package deadwater.game.editor;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One level that is being made. Whenever it differs from what can be had again without it, it is kept as a draft. */
final class Document {
    private DraftFolder.DraftSlot slot;
    private Draft draft;
    private @Nullable Home home;
    private @Nullable Draft safe;
    // It was opened with changes to its file, and they have not been saved since.
    private boolean isRecovered;
    private boolean isForTheBin;

    /** @param safe what its file holds, or a level that is no loss until it is changed */
    Document(Draft draft, @Nullable Home home, @Nullable Draft safe, DraftFolder.DraftSlot slot) {
        this.draft = draft;
        this.home = home;
        this.safe = safe;
        this.slot = slot;
    }

    static Document unfiled(Draft draft, boolean canBeHadAgain) {
        return new Document(draft, null, canBeHadAgain ? draft : null, new DraftFolder.DraftSlot());
    }

    DraftFolder.DraftSlot slot() {
        return slot;
    }

    Draft draft() {
        return draft;
    }

    /**
     * One press of undo can take back all the changes that were recovered. They are then returned, as a document for the
     * bin.
     */
    Optional<Document> change(Draft changed) {
        Document takenBack = null;
        if (isRecovered && changed.equals(safe)) {
            takenBack = new Document(draft, home, null, slot);
            takenBack.isForTheBin = true;
            slot = new DraftFolder.DraftSlot();
            isRecovered = false;
        }
        draft = changed;
        return Optional.ofNullable(takenBack);
    }

    @Nullable
    Home home() {
        return home;
    }

    boolean hasUnsavedWork() {
        return !draft.equals(safe);
    }

    boolean isForTheBin() {
        return isForTheBin;
    }

    /** What undo leads back to when it is opened: its file as that is, if it has changes. */
    List<Draft> history() {
        return safe != null && home != null && hasUnsavedWork() ? List.of(safe, draft) : List.of(draft);
    }

    /** Whether one that is in memory is this one, or is this one with changes that the store has yet to take. */
    boolean isSameLevelAs(Document live) {
        return !live.isForTheBin
                && (slot.name() == null ? home != null && home.equals(live.home) : slot.isSameAs(live.slot));
    }

    /** Gives it a new undo. */
    History open() {
        isRecovered = history().size() > 1;
        return new History(history());
    }

    void saved(Home newHome, Draft written) {
        home = newHome;
        safe = written;
        isRecovered = false;
    }
}
