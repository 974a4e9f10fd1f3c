package deadwater.game.editor;

import deadwater.base.BadInput;
import deadwater.base.store.Store;
import deadwater.base.text.Text;
import deadwater.game.editor.DraftFolder.DraftSlot;
import deadwater.game.editor.DraftFolder.StoredDraft;
import deadwater.rules.campaign.FileNames;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The deleted levels. Each has a number: its file becomes {@code N name.level}, and its draft {@code N.draft}. */
final class Bin {
    private static final String FOLDER = ".bin";

    private Bin() {}

    /** Fails if the level's draft has changed since it was listed. */
    record MoveToBin(ListEntry entry) implements FileCommand<ListEntry> {
        @Override
        public ListEntry run(Store store) throws IOException {
            store.locked(() -> {
                StoredDraft stored = new DraftFolder(store).readOrNull(entry.draft());
                if (stored != null && stored.text().hashCode() != entry.draftHash()) {
                    throw new BadInput(Text.EDITOR_CHANGED_ELSEWHERE.get());
                }
                add(store, entry.file(), entry.draft());
            });
            return entry;
        }
    }

    /** Takes a level out of the bin. The result has the level's new names. */
    record Restore(ListEntry entry) implements FileCommand<ListEntry> {
        @Override
        public ListEntry run(Store store) throws IOException {
            return store.lockedFor(() -> {
                String file = restoreFile(store);
                String draft = restoreDraft(new DraftFolder(store), file);
                return new ListEntry(entry.title(), entry.sentence(), entry.board(), file, draft, 0, null);
            });
        }

        private @Nullable String restoreFile(Store store) throws IOException {
            if (entry.file() == null || !store.exists(entry.file())) {
                return null;
            }
            OwnFolder own = new OwnFolder(store);
            String file = own.unusedName(withoutNumber(entry.file()));
            own.requireRoom(file, entry.board());
            store.rename(entry.file(), file);
            return file;
        }

        private @Nullable String restoreDraft(DraftFolder drafts, @Nullable String file) throws IOException {
            StoredDraft changes = drafts.readOrNull(entry.draft());
            if (changes == null) {
                return null;
            }
            // The changes follow their file, which has a new name if another level has taken its old one.
            FileVersion origin = changes.origin();
            origin = origin == null || file == null ? origin : new FileVersion(file, origin.checksum());
            String name = drafts.write(new DraftSlot(), changes.draft(), origin);
            drafts.store().delete(changes.name());
            return name;
        }
    }

    /** Call it under the lock. */
    static void add(Store store, @Nullable String file, @Nullable String draft) throws IOException {
        String prefix = unusedPrefix(store);
        if (file != null && store.exists(file)) {
            store.rename(file, prefix + " " + file);
        }
        if (draft != null && store.exists(draft)) {
            store.rename(draft, prefix + DraftFolder.SUFFIX);
        }
    }

    static String unusedPrefix(Store store) throws IOException {
        return new DraftFolder(store).unusedPrefix(FOLDER);
    }

    /** Latest first. */
    static List<ListEntry> list(Store store) throws IOException {
        DraftFolder drafts = new DraftFolder(store);
        List<String> names = drafts.newestFirst(FOLDER);
        Set<String> draftsOfFiles =
                names.stream().filter(Bin::isLevel).map(Bin::draftOf).collect(Collectors.toSet());
        List<ListEntry> entries = new ArrayList<>();
        for (String name : names) {
            boolean isLoneDraft = name.equals(draftOf(name)) && !draftsOfFiles.contains(name);
            StoredDraft changes = isLoneDraft || isLevel(name) ? drafts.readOrNull(draftOf(name)) : null;
            if (changes != null) {
                entries.add(ListEntry.ofDraft(changes, isLoneDraft ? null : name));
            } else if (isLevel(name)) {
                entries.add(ListEntry.ofFile(store, name, withoutNumber(name)));
            }
        }
        return entries;
    }

    private static boolean isLevel(String name) {
        return FileNames.endsWith(name, FileNames.LEVEL);
    }

    private static String draftOf(String name) {
        return FOLDER + "/" + DraftFolder.numberOf(name) + DraftFolder.SUFFIX;
    }

    private static String withoutNumber(String name) {
        return name.substring(name.indexOf(' ') + 1);
    }
}
