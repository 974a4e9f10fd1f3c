package deadwater.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.core.BadInput;
import deadwater.core.UserText;
import deadwater.puzzle.campaign.FileNames;
import deadwater.puzzle.format.LevelFile;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.zip.ZipException;

/**
 * Finds the level files in a folder or a zip, in the order in which people count. A zip is read where it is, as if it
 * were a folder. One finder serves one search, as its limits are for the search as a whole.
 */
public final class LevelFinder {
    static final int MAX_ENTRIES = 5_000;
    static final int MAX_DEPTH = 4;
    static final int MAX_ZIP_MEBIBYTES = 16;

    /** A larger file under some other name is not opened to see whether it is a level. */
    private static final int MAX_MISNAMED_BYTES = 16 << 10;

    private static final List<String> OTHER_ARCHIVES = List.of(".7z", ".rar", ".tar", ".tgz", ".tar.gz");

    /**
     * A file or a folder.
     *
     * @param path for an entry of a zip, good only while the entry is being handed over
     * @param label its whole path, as messages write it
     */
    public record Entry(Path path, String name, String label) {
        public static Entry of(Path path) {
            return new Entry(path, UserFiles.nameOf(path), path.toString());
        }

        /** Whether it is a folder or a zip. */
        public boolean holdsFiles() {
            return Files.isDirectory(path) || FileNames.endsWith(name, FileNames.ZIP);
        }

        /** The text of a level file, or {@link BadInput} with {@code FILE: cause}. */
        public String text() {
            try (InputStream in = Files.newInputStream(path)) {
                return LevelFile.LIMIT.read(label, in);
            } catch (IOException e) {
                throw new BadInput(label + ": " + UserFiles.whyUnreadable(e));
            }
        }

        boolean isInZip() {
            return !path.getFileSystem().equals(FileSystems.getDefault());
        }
    }

    private final Consumer<Entry> found;
    private final Consumer<String> passedOver;
    private int entriesSeen;

    /** @param passedOver hears {@code FILE: reason} for each thing that seems meant to be played, and cannot be */
    public LevelFinder(Consumer<Entry> found, Consumer<String> passedOver) {
        this.found = found;
        this.passedOver = passedOver;
    }

    /** Hands over this file if it is a level file, or else the level files in it. */
    public void search(Entry entry) {
        search(entry, 0);
    }

    private void search(Entry entry, int depth) {
        if (Files.isDirectory(entry.path())) {
            searchFolder(entry, depth);
        } else if (!Files.isRegularFile(entry.path())) {
            // Opening a named pipe would hang the game.
            if (entry.holdsFiles() || FileNames.endsWith(entry.name(), FileNames.LEVEL)) {
                passOver(entry, "not a regular file");
            }
        } else if (FileNames.endsWith(entry.name(), FileNames.LEVEL)) {
            found.accept(entry);
        } else if (entry.holdsFiles()) {
            searchZip(entry, depth);
        } else if (OTHER_ARCHIVES.stream().anyMatch(suffix -> FileNames.endsWith(entry.name(), suffix))) {
            passOver(entry, "only a .zip can be opened; unpack this into a folder");
        } else if (seemsMeantAsLevel(entry)) {
            passOver(entry, "the name does not end in .level; rename it, and make sure that it is plain text");
        }
    }

    private void searchFolder(Entry folder, int depth) {
        if (depth > MAX_DEPTH) {
            passOver(folder, "folders are searched only " + MAX_DEPTH + " deep");
            return;
        }
        for (Entry entry : list(folder)) {
            search(entry, depth + 1);
        }
    }

    private void searchZip(Entry zip, int depth) {
        try {
            if (zip.isInZip()) {
                passOver(zip, "a zip inside a zip is not opened");
            } else if (Files.size(zip.path()) > (long) MAX_ZIP_MEBIBYTES << 20) {
                passOver(zip, "the zip is over " + MAX_ZIP_MEBIBYTES + " MiB");
            } else {
                // Names are taken byte for byte, or one accent written by Windows would have the whole zip refused.
                try (FileSystem inside = FileSystems.newFileSystem(zip.path(), Map.of("encoding", ISO_8859_1.name()))) {
                    searchFolder(new Entry(inside.getPath("/"), zip.name(), zip.label()), depth);
                }
            }
        } catch (ZipException | ProviderNotFoundException e) {
            passOver(zip, "it is damaged, has a password or is not a zip; make it again, or unpack it into a folder");
        } catch (IOException e) {
            passOver(zip, UserFiles.whyUnreadable(e));
        }
    }

    /** What a folder holds, in order, without the files that only a computer would have put there. */
    List<Entry> list(Entry folder) {
        List<Entry> entries = new ArrayList<>();
        if (entriesSeen > MAX_ENTRIES) {
            return entries;
        }
        try (DirectoryStream<Path> paths = Files.newDirectoryStream(folder.path())) {
            for (Path path : paths) {
                if (++entriesSeen > MAX_ENTRIES) {
                    passOver(folder, "the search stopped here, after " + MAX_ENTRIES + " files and folders");
                    break;
                }
                String name = folder.isInZip()
                        ? new String(String.valueOf(path.getFileName()).getBytes(ISO_8859_1), UTF_8)
                        : UserFiles.nameOf(path);
                if (!isClutter(name)) {
                    entries.add(new Entry(path, name, folder.label().replaceFirst("/$", "") + "/" + name));
                }
            }
        } catch (IOException e) {
            passOver(folder, UserFiles.whyUnreadable(e));
        } catch (DirectoryIteratorException e) {
            passOver(folder, "cannot be read: " + e.getMessage());
        }
        entries.sort(Comparator.comparing(Entry::name, FileNames.AS_PEOPLE_COUNT));
        return entries;
    }

    // Text editors' locks and backups, macOS's companion files, and the folder that every ext4 disk has.
    private static boolean isClutter(String name) {
        return name.startsWith(".") || name.endsWith("~") || name.equals("__MACOSX") || name.equals("lost+found");
    }

    // A pack may come with notes and pictures, and those are no mistake.
    private static boolean seemsMeantAsLevel(Entry file) {
        if (file.name().toLowerCase(Locale.ROOT).contains(FileNames.LEVEL)) {
            return true;
        }
        try {
            if (Files.size(file.path()) > MAX_MISNAMED_BYTES) {
                return false;
            }
            UserFiles.level(file.path());
            return true;
        } catch (IOException | BadInput notALevel) {
            return false;
        }
    }

    private void passOver(Entry entry, String reason) {
        passedOver.accept(UserText.printable(entry.label() + ": " + reason));
    }
}
