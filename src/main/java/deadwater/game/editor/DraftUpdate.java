package deadwater.game.editor;

import deadwater.base.store.Store;
import deadwater.game.editor.DraftFolder.DraftSlot;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A snapshot of a document, from which a job brings its draft up to date. */
record DraftUpdate(
        DraftSlot slot,
        Draft draft,
        @Nullable FileVersion origin,
        boolean isUnsaved,
        boolean isForTheBin,
        @Nullable Timeline timeline) {
    DraftUpdate(Document document) {
        this(
                document.slot(),
                document.draft(),
                document.origin(),
                document.hasUnsavedWork(),
                document.isForTheBin(),
                document.timeline());
    }

    /** The last update is of the level that was open last. */
    static void applyAll(List<DraftUpdate> updates, Store store) throws IOException {
        if (updates.isEmpty()) {
            return;
        }
        DraftFolder drafts = new DraftFolder(store);
        store.locked(() -> {
            String last = null;
            for (DraftUpdate update : updates) {
                last = update.apply(drafts);
            }
            if (last != null) {
                drafts.setLast(last);
            }
        });
    }

    /** Returns the name of the draft or the file that now holds the level, if any does. */
    private @Nullable String apply(DraftFolder drafts) throws IOException {
        Store store = drafts.store();
        if (isForTheBin) {
            String name = drafts.write(slot, draft, origin);
            Bin.add(store, null, name);
            return name;
        }
        String old = drafts.nameIfOwned(slot);
        if (isUnsaved) {
            // The history goes first, so that no power cut leaves a change that cannot be undone.
            if (old != null) {
                slot.storeHistory(store, old, timeline);
            }
            String name = drafts.write(slot, draft, origin);
            slot.storeHistory(store, name, timeline);
            return name;
        }
        if (origin != null) {
            slot.storeHistory(store, origin.file(), timeline);
        }
        if (old != null) {
            new UndoFolder(store).forget(List.of(old));
            store.delete(old);
        }
        return origin == null ? null : origin.file();
    }
}
