package deadwater.editor;

import org.jspecify.annotations.Nullable;

/** What all the drafts of one level share: where it is saved, and what was saved. Undo does not take a save back. */
final class Document {
    /**
     * A level's file.
     *
     * @param file its whole name in the store
     * @param checksum of its text when the editor last read or wrote it, by which a change from elsewhere is noticed
     */
    record Home(String file, long checksum) {}

    private @Nullable Home home;
    private @Nullable Draft safe;

    /** @param safe a draft that can be had again without the editor, if there is one */
    Document(@Nullable Home home, @Nullable Draft safe) {
        this.home = home;
        this.safe = safe;
    }

    @Nullable
    Home home() {
        return home;
    }

    boolean isSafe(Draft draft) {
        return draft.equals(safe);
    }

    void saved(Home newHome, Draft draft) {
        home = newHome;
        safe = draft;
    }
}
