package deadwater.hosts.disk;

import deadwater.base.BadInput;
import deadwater.hosts.disk.FileEntry.InZip;
import deadwater.hosts.disk.FileEntry.OnDisk;
import deadwater.rules.campaign.FileNames;
import deadwater.rules.format.LevelFile;
import java.io.IOException;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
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

    /** The parts of a path in a zip that name no folder. Nothing is unpacked, so ".." can lead nowhere. */
    private static final Pattern NO_FOLDER = Pattern.compile("(?<![^/])\\.{0,2}/");

    // Text editors' locks and backups, macOS's companion files, and the folder that every ext4 disk has.
    private static final Pattern CLUTTER = Pattern.compile("(?<![^/])(\\.|(__MACOSX|lost\\+found)(?![^/]))|~(?![^/])");

    /** A member of a zip, and what is left of its path below the folder that is being searched. */
    private record Below(String path, Zip.Member member) {}

    private final Consumer<FileEntry> found;
    private final BiConsumer<String, String> passedOver;
    private int entriesSeen;
    private boolean hasStopped;

    /** @param passedOver hears the label and the reason of each thing that seems meant to be played, and cannot be */
    public LevelFinder(Consumer<FileEntry> found, BiConsumer<String, String> passedOver) {
        this.found = found;
        this.passedOver = passedOver;
    }

    /** Hands over this file if it is a level file, or else the level files in it. */
    public void search(OnDisk entry) {
        search(entry, 0);
    }

    private void search(OnDisk entry, int depth) {
        if (Files.isDirectory(entry.path())) {
            if (mayEnter(entry.label(), depth)) {
                list(entry).forEach(inside -> search(inside, depth + 1));
            }
        } else if (!Files.isRegularFile(entry.path())) {
            // Opening a named pipe would hang the game.
            if (entry.holdsFiles() || FileNames.endsWith(entry.name(), FileNames.LEVEL)) {
                passOver(entry.label(), "not a regular file");
            }
        } else if (entry.holdsFiles()) {
            searchZip(entry, depth);
        } else {
            consider(entry);
        }
    }

    private boolean mayEnter(String folder, int depth) {
        if (depth > MAX_DEPTH) {
            passOver(folder, "folders are searched only " + MAX_DEPTH + " deep");
        }
        return depth <= MAX_DEPTH;
    }

    private void consider(FileEntry file) {
        if (FileNames.endsWith(file.name(), FileNames.LEVEL)) {
            found.accept(file);
        } else if (FileNames.endsWith(file.name(), FileNames.ZIP)) {
            passOver(file.label(), "a zip inside a zip is not opened");
        } else if (OTHER_ARCHIVES.stream().anyMatch(suffix -> FileNames.endsWith(file.name(), suffix))) {
            passOver(file.label(), "only a .zip can be opened; unpack this into a folder");
        } else if (seemsMeantAsLevel(file)) {
            passOver(file.label(), "the name does not end in .level; rename it, and make sure that it is plain text");
        }
    }

    private void searchZip(OnDisk file, int depth) {
        try (SeekableByteChannel channel = Files.newByteChannel(file.path())) {
            if (channel.size() > (long) MAX_ZIP_MEBIBYTES << 20) {
                throw new BadInput("the zip is over " + MAX_ZIP_MEBIBYTES + " MiB");
            }
            Zip zip = new Zip(file.label(), channel);
            List<Below> members = zip.members(path -> !isClutter(plain(path)), MAX_ENTRIES, entriesSeen).stream()
                    .map(member -> new Below(plain(member.path()), member))
                    .toList();
            entriesSeen += members.size();
            searchInZip(zip, members, file.label(), depth);
        } catch (BadInput pastALimit) {
            passOver(file.label(), String.valueOf(pastALimit.getMessage()));
        } catch (ZipException e) {
            passOver(
                    file.label(),
                    "it is damaged, has a password or is not a zip; make it again, or unpack it into a folder");
        } catch (IOException e) {
            passOver(file.label(), UserFiles.whyUnreadable(e));
        }
    }

    private static String plain(String pathInZip) {
        return NO_FOLDER.matcher(pathInZip).replaceAll("");
    }

    private void searchInZip(Zip zip, List<Below> members, String folder, int depth) {
        if (!mayEnter(folder, depth)) {
            return;
        }
        Map<String, List<Below>> byName = new HashMap<>();
        for (Below below : members) {
            byName.computeIfAbsent(below.path().split("/", 2)[0], name -> new ArrayList<>())
                    .add(below);
        }
        // A folder's own record has nothing left of its path.
        byName.remove("");
        for (String name : asPeopleCount(List.copyOf(byName.keySet()), Function.identity())) {
            List<Below> inside = new ArrayList<>();
            for (Below below : byName.getOrDefault(name, List.of())) {
                if (below.path().equals(name)) {
                    consider(new InZip(zip, below.member(), name, folder + "/" + name));
                } else {
                    inside.add(new Below(below.path().substring(name.length() + 1), below.member()));
                }
            }
            if (!inside.isEmpty()) {
                searchInZip(zip, inside, folder + "/" + name, depth + 1);
            }
        }
    }

    /** What a folder holds, in order, without the files that only a computer would have put there. */
    List<OnDisk> list(OnDisk folder) {
        List<OnDisk> entries = new ArrayList<>();
        if (hasStopped) {
            return entries;
        }
        try (DirectoryStream<Path> paths = Files.newDirectoryStream(folder.path())) {
            for (Path path : paths) {
                if (++entriesSeen > MAX_ENTRIES) {
                    hasStopped = true;
                    passOver(folder.label(), "the search stopped here, after " + MAX_ENTRIES + " files and folders");
                    break;
                }
                String name = UserFiles.nameOf(path);
                if (!isClutter(name)) {
                    entries.add(new OnDisk(path, name, folder.label().replaceFirst("/$", "") + "/" + name));
                }
            }
        } catch (IOException e) {
            passOver(folder.label(), UserFiles.whyUnreadable(e));
        } catch (DirectoryIteratorException e) {
            passOver(folder.label(), "cannot be read: " + e.getMessage());
        }
        return asPeopleCount(entries, OnDisk::name);
    }

    /** Each key is made once, as there may be thousands. */
    private static <T> List<T> asPeopleCount(List<T> things, Function<T, String> name) {
        return things.stream()
                .map(thing -> Map.entry(sortKey(name.apply(thing)), thing))
                .sorted(Map.Entry.<String, T>comparingByKey().thenComparing(keyed -> name.apply(keyed.getValue())))
                .map(Map.Entry::getValue)
                .toList();
    }

    private static String sortKey(String name) {
        return FileNames.sortKey(Normalizer.normalize(name, Normalizer.Form.NFD));
    }

    private static boolean isClutter(String path) {
        return CLUTTER.matcher(path).find();
    }

    // A pack may come with notes and pictures, and those are no mistake.
    private static boolean seemsMeantAsLevel(FileEntry file) {
        if (file.name().toLowerCase(Locale.ROOT).contains(FileNames.LEVEL)) {
            return true;
        }
        try {
            // The game's own files hold levels too.
            if (file.name().startsWith("deadwater.") || file.size() > MAX_MISNAMED_BYTES) {
                return false;
            }
            LevelFile.parse(file.label(), file.text());
            return true;
        } catch (IOException | BadInput notALevel) {
            return false;
        }
    }

    private void passOver(String label, String reason) {
        passedOver.accept(label, reason);
    }
}
