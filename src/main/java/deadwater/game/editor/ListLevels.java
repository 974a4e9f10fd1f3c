package deadwater.game.editor;

import deadwater.base.BadInput;
import deadwater.base.store.Store;
import deadwater.game.editor.DraftFolder.StoredDraft;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Reads the list and the bin. */
record ListLevels() implements FileCommand<ListLevels.LevelListing> {
    /**
     * @param levels the drafts, newest first, and then the rest of OWN
     * @param damaged the names of the drafts that are left out, and should be set aside
     */
    record LevelListing(List<ListEntry> levels, List<ListEntry> bin, List<String> damaged) {}

    @Override
    public boolean isReadOnly() {
        return true;
    }

    @Override
    public LevelListing run(Store store) throws IOException {
        DraftFolder drafts = new DraftFolder(store);
        List<String> files = new ArrayList<>(new OwnFolder(store).files());
        List<ListEntry> levels = new ArrayList<>();
        List<String> damaged = new ArrayList<>();
        Titles titles = new Titles();
        for (String name : drafts.names()) {
            try {
                StoredDraft stored = drafts.read(name);
                if (stored != null) {
                    // A file and the draft of its changes are one entry.
                    FileVersion origin = stored.origin();
                    String file = origin != null && origin.readIfUnchanged(store) != null ? origin.file() : null;
                    levels.add(ListEntry.ofDraft(stored, name, files.remove(file) ? file : null, titles));
                }
            } catch (BadInput | IllegalArgumentException damage) {
                damaged.add(name);
            } catch (IOException e) {
                levels.add(ListEntry.unreadable(titles.unique(ListEntry.titleOfDraft(name)), e, null, name));
            }
        }
        files.forEach(file -> levels.add(ListEntry.ofFile(store, file, file, titles)));
        return new LevelListing(levels, Bin.list(store), damaged);
    }
}
