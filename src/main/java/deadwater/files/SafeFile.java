package deadwater.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.Objects;

/** Changes files so that power may fail at any moment: afterwards there is the old state or the new, whole. */
public final class SafeFile {
    private SafeFile() {}

    /**
     * Blocks until the text is on the disk. It passes through a hidden file beside the real one. A file that exists
     * keeps its mode and its owner, and a link to it stays a link.
     */
    public static void write(Path named, String text) throws IOException {
        boolean exists = Files.exists(named);
        Path file = exists ? named.toRealPath() : named.toAbsolutePath();
        makeFolder(folderOf(file));
        Path temporary = file.resolveSibling("." + file.getFileName() + ".tmp");
        Files.deleteIfExists(temporary);
        try {
            try (FileChannel channel = FileChannel.open(temporary, CREATE_NEW, WRITE)) {
                if (exists) {
                    copyOwnership(file, temporary);
                }
                Channels.newOutputStream(channel).write(text.getBytes(UTF_8));
                channel.force(true);
            }
            Files.move(temporary, file, ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(temporary);
        }
        flush(folderOf(file));
    }

    static void move(Path from, Path to) throws IOException {
        makeFolder(folderOf(to));
        Files.move(from, to);
        flush(folderOf(to));
        flush(folderOf(from));
    }

    static void delete(Path file) throws IOException {
        if (Files.deleteIfExists(file)) {
            flush(folderOf(file));
        }
    }

    static void makeFolder(Path folder) throws IOException {
        // Creating it unasked would fail where the folder is a symbolic link.
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
            flush(folderOf(folder));
        }
    }

    private static void copyOwnership(Path from, Path to) throws IOException {
        PosixFileAttributeView copy = Files.getFileAttributeView(to, PosixFileAttributeView.class);
        if (copy == null) {
            return;
        }
        PosixFileAttributes original = Files.readAttributes(from, PosixFileAttributes.class);
        try {
            copy.setPermissions(original.permissions());
            copy.setGroup(original.group());
            copy.setOwner(original.owner());
        } catch (FileSystemException notAllowed) {
            // Only root may give a file away, and FAT has no owners. The text matters more.
        }
    }

    // A new name lasts only once its folder is flushed too. Windows cannot open a folder for that.
    private static void flush(Path folder) throws IOException {
        if (folder.getFileSystem().getSeparator().equals("/")) {
            try (FileChannel entries = FileChannel.open(folder)) {
                entries.force(true);
            }
        }
    }

    private static Path folderOf(Path file) {
        return Objects.requireNonNull(file.toAbsolutePath().getParent());
    }
}
