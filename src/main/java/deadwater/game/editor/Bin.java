package deadwater.game.editor;

import deadwater.base.BadInput;
import deadwater.base.store.Store;
import deadwater.base.text.Text;
import deadwater.game.editor.DraftFolder.StoredDraft;
import deadwater.rules.campaign.FileNames;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The deleted levels. Each has a number: its file becomes {@code N name.level}, and the draft of changes to that {@code
 * N.draft}. A draft with no file keeps its name too, as {@code N 2.draft}, though in older bins it is {@code N.draft}.
 */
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
            move(store, entry.file(), file);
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
            Store store = drafts.store();
            String name = DraftFolder.FOLDER + "/" + withoutNumber(changes.name());
            if (file != null || DraftFolder.numberOf(name) == 0 || store.exists(name)) {
                name = drafts.unusedPrefix(DraftFolder.FOLDER) + DraftFolder.SUFFIX;
            }
            store.write(name, DraftFolder.text(changes.draft(), origin));
            new UndoFolder(store).move(changes.name(), name);
            store.delete(changes.name());
            return name;
        }
    }

    /** Deletes these entries for good, with any damaged ones among them. What has come since stays. */
    record Empty(List<ListEntry> entries) implements FileCommand<Boolean> {
        @Override
        public Boolean run(Store store) throws IOException {
            int newest = entries.stream()
                    .flatMap(entry -> Stream.of(entry.file(), entry.draft()))
                    .mapToInt(name -> name == null ? 0 : DraftFolder.numberOf(name))
                    .max()
                    .orElse(0);
            store.locked(() -> {
                List<String> names = new DraftFolder(store)
                        .newestFirst(FOLDER).stream()
                                .filter(name -> DraftFolder.numberOf(name) <= newest)
                                .toList();
                new UndoFolder(store).forget(names);
                for (String name : names) {
                    store.delete(name);
                }
            });
            return true;
        }
    }

    /** Call it under the lock. */
    static void add(Store store, @Nullable String file, @Nullable String draft) throws IOException {
        String prefix = unusedPrefix(store);
        if (file != null && store.exists(file)) {
            move(store, file, prefix + " " + file);
        }
        if (draft != null && store.exists(draft)) {
            move(store, draft, prefix + (file == null ? " " + FileVersion.baseName(draft) : DraftFolder.SUFFIX));
        }
    }

    private static void move(Store store, String from, String to) throws IOException {
        store.rename(from, to);
        new UndoFolder(store).move(from, to);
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
        Titles titles = new Titles();
        // Oldest first, so that no title changes when another level is deleted.
        for (int index = names.size() - 1; index >= 0; index--) {
            String name = names.get(index);
            boolean isLoneDraft = name.endsWith(DraftFolder.SUFFIX) && !draftsOfFiles.contains(name);
            StoredDraft changes = drafts.readOrNull(isLoneDraft ? name : isLevel(name) ? draftOf(name) : null);
            if (changes != null) {
                entries.add(ListEntry.ofDraft(changes, withoutNumber(name), isLoneDraft ? null : name, titles));
            } else if (isLevel(name)) {
                entries.add(ListEntry.ofFile(store, name, withoutNumber(name), titles));
            }
        }
        Collections.reverse(entries);
        return entries;
    }

    private static boolean isLevel(String name) {
        return FileNames.endsWith(name, FileNames.LEVEL);
    }

    private static String draftOf(String name) {
        return FOLDER + "/" + DraftFolder.numberOf(name) + DraftFolder.SUFFIX;
    }

    private static String withoutNumber(String name) {
        return FileVersion.baseName(name.substring(name.indexOf(' ') + 1));
    }
}
