package deadwater.game.transfer;

import deadwater.base.BadInput;
import deadwater.base.store.FileEntry;
import deadwater.base.text.Text;
import deadwater.game.editor.DraftFolder;
import deadwater.rules.campaign.FileNames;
import deadwater.rules.format.LevelFile;
import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.zip.ZipException;

/**
 * Finds the level files in a folder or a zip, in the order in which people count. One finder serves one search, as its
 * limits are for the search as a whole.
 */
public final class LevelFinder {
    static final int MAX_ENTRIES = 5_000;
    static final int MAX_DEPTH = 4;

    /** A larger file under some other name is not opened to see whether it is a level. */
    private static final int MAX_MISNAMED_BYTES = 16 << 10;

    /** Each key is made once, as there may be thousands. */
    private record Keyed(String key, FileEntry entry) implements Comparable<Keyed> {
        @Override
        public int compareTo(Keyed other) {
            return key.equals(other.key) ? entry.name().compareTo(other.entry.name()) : key.compareTo(other.key);
        }
    }

    private final Consumer<FileEntry> found;
    private final BiConsumer<String, String> passedOver;
    private int entriesLeft = MAX_ENTRIES;

    /** @param passedOver is given the label and the reason of each thing that seems meant to be played, and cannot be */
    public LevelFinder(Consumer<FileEntry> found, BiConsumer<String, String> passedOver) {
        this.found = found;
        this.passedOver = passedOver;
    }

    /** Hands over this file if it is a level file, or else the level files in it. */
    public void search(FileEntry entry) {
        search(entry, 0);
    }

    /** The same for a folder or a zip, whatever its name. */
    void searchPack(FileEntry pack) {
        if (pack.isFile()) {
            list(pack).forEach(inside -> search(inside, 1));
        } else {
            search(pack);
        }
    }

    private void search(FileEntry entry, int depth) {
        FileKind kind = FileKind.byName(entry.name());
        if (!entry.isFolder() && !entry.isFile()) {
            if (kind == FileKind.PACK || kind == FileKind.LEVEL) {
                passedOver.accept(entry.label(), Text.FILES_NOT_REGULAR.get());
            }
        } else if (entry.isFolder() || kind == FileKind.PACK) {
            if (depth > MAX_DEPTH) {
                passedOver.accept(entry.label(), Text.FILES_TOO_DEEP.with(MAX_DEPTH));
            } else {
                list(entry).forEach(inside -> search(inside, depth + 1));
            }
        } else if (kind == FileKind.LEVEL) {
            found.accept(entry);
        } else if (kind == FileKind.OTHER_ARCHIVE) {
            passedOver.accept(entry.label(), Text.FILES_OTHER_ARCHIVE.get());
        } else if (kind == FileKind.MISNAMED_LEVEL || (kind != FileKind.DRAFT && holdsALevel(entry))) {
            passedOver.accept(entry.label(), Text.FILES_MISNAMED.get());
        }
    }

    /** What a folder or a zip holds, in order, without the files that only a computer would have put there. */
    List<FileEntry> list(FileEntry folder) {
        List<FileEntry> entries = listWithDrafts(folder);
        entries.removeIf(entry -> entry.name().equals(DraftFolder.FOLDER));
        return entries;
    }

    List<FileEntry> listWithDrafts(FileEntry folder) {
        List<Keyed> keyed = new ArrayList<>();
        try {
            for (FileEntry entry : entriesOf(folder)) {
                if (entry.name().equals(DraftFolder.FOLDER) || !FileNames.isClutter(entry.name())) {
                    keyed.add(new Keyed(sortKey(entry.name()), entry));
                }
            }
        } catch (BadInput pastALimit) {
            passedOver.accept(folder.label(), String.valueOf(pastALimit.getMessage()));
        } catch (IOException e) {
            passedOver.accept(
                    folder.label(), e instanceof ZipException ? Text.FILES_BAD_ZIP.get() : folder.whyUnreadable(e));
        }
        Collections.sort(keyed);
        List<FileEntry> entries = new ArrayList<>();
        for (Keyed next : keyed) {
            entries.add(next.entry);
        }
        return entries;
    }

    private List<FileEntry> entriesOf(FileEntry folder) throws IOException {
        if (folder instanceof Zip.ZippedFolder counted) {
            return counted.list(MAX_ENTRIES);
        }
        if (!folder.isFolder()) {
            Zip.ZippedFolder zip = Zip.open(folder, entriesLeft);
            entriesLeft -= zip.members().size();
            return zip.list(MAX_ENTRIES);
        }
        if (entriesLeft < 0) {
            return List.of();
        }
        List<FileEntry> entries = folder.list(entriesLeft + 1);
        int allowed = Math.min(entries.size(), entriesLeft);
        entriesLeft -= entries.size();
        if (entriesLeft < 0) {
            passedOver.accept(folder.label(), Text.FILES_SEARCH_STOPPED.with(MAX_ENTRIES));
        }
        return entries.subList(0, allowed);
    }

    private static String sortKey(String name) {
        return FileNames.sortKey(Normalizer.normalize(name, Normalizer.Form.NFD));
    }

    // A pack may come with notes and pictures, and those are no mistake.
    private static boolean holdsALevel(FileEntry file) {
        try {
            // The game's own files hold levels too.
            if (file.name().startsWith("deadwater.") || file.size() > MAX_MISNAMED_BYTES) {
                return false;
            }
            LevelFile.parse(file.label(), file.text(LevelFile.LIMIT));
            return true;
        } catch (IOException | BadInput notALevel) {
            return false;
        }
    }
}
