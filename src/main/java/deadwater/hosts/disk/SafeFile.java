package deadwater.hosts.disk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;
import static java.nio.file.StandardOpenOption.WRITE;

import deadwater.base.store.Store;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Changes files so that power may fail at any moment: afterwards there is the old state or the new, whole. */
public final class SafeFile {
    /** Small, because every save makes its buffers afresh and most saves are short. */
    static final int BUFFER = 1_024;

    /** What a file is to hold. */
    public interface Bytes {
        void writeTo(OutputStream out) throws IOException;
    }

    private SafeFile() {}

    /**
     * Blocks until the text is on the disk. It passes through a hidden file beside the real one. A file that exists keeps its
     * mode, and its owner where that is allowed, and a link to it stays a link.
     */
    public static void write(Path file, String text) throws IOException {
        write(file, sink -> sink.accept(text));
    }

    static void write(Path file, Store.Pieces text) throws IOException {
        write(file, out -> writeText(text, out), false);
    }

    /** The same for bytes. It refuses a file that is write-protected. */
    public static void writeBytes(Path file, Bytes bytes) throws IOException {
        requireWritable(file);
        write(file, bytes, false);
    }

    /** Makes a new file with the bytes and the mode of one that is about to be replaced. It refuses one that cannot be. */
    public static void copy(Path file, Path copy) throws IOException {
        requireWritable(file);
        Files.copy(file, copy, COPY_ATTRIBUTES);
        try (FileChannel channel = FileChannel.open(copy, WRITE)) {
            channel.force(true);
        }
        flush(folderOf(copy.toAbsolutePath()));
    }

    /**
     * Writes a file that people share and protect themselves. If a new file could not have its owner or its other
     * names, it is written where it is, and until that is done the hidden file holds the new text whole.
     */
    static void writeUsersFile(Path file, Store.Pieces text) throws IOException {
        requireWritable(file);
        write(file, out -> writeText(text, out), true);
    }

    // Renaming a new file over the old would get past a write-protection.
    private static void requireWritable(Path file) throws IOException {
        if (Files.exists(file) && !Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
    }

    /** Returns the file's folder. The new name lasts once that is {@linkplain #flush flushed}. */
    static Path writeUnflushed(Path file, String text) throws IOException {
        return replace(file, out -> out.write(text.getBytes(UTF_8)), false);
    }

    private static void write(Path file, Bytes bytes, boolean mayWriteInPlace) throws IOException {
        flush(replace(file, bytes, mayWriteInPlace));
    }

    private static Path replace(Path named, Bytes bytes, boolean mayWriteInPlace) throws IOException {
        boolean exists = Files.exists(named);
        Path file = exists ? named.toRealPath() : named.toAbsolutePath();
        makeFolder(folderOf(file));
        // The name itself may be too long to add to.
        Path temporary = file.resolveSibling(".deadwater-" + Integer.toHexString(file.hashCode()) + ".tmp");
        Files.deleteIfExists(temporary);
        try {
            Files.createFile(temporary);
            if (!exists) {
                handToOwnerOfFolder(temporary);
            }
            boolean mustStay = exists && !copyAttributes(file, temporary) && mayWriteInPlace;
            fill(temporary, bytes);
            if (mustStay) {
                fill(file, bytes);
            } else {
                Files.move(temporary, file, ATOMIC_MOVE);
            }
        } finally {
            Files.deleteIfExists(temporary);
        }
        return folderOf(file);
    }

    private static void fill(Path file, Bytes bytes) throws IOException {
        try (FileChannel channel = FileChannel.open(file, WRITE, LinkOption.NOFOLLOW_LINKS)) {
            OutputStream out = new BufferedOutputStream(Channels.newOutputStream(channel), BUFFER);
            bytes.writeTo(out);
            out.flush();
            channel.truncate(channel.position()).force(true);
        }
    }

    private static void writeText(Store.Pieces text, OutputStream out) throws IOException {
        try {
            text.writeTo(piece -> {
                try {
                    out.write(piece.getBytes(UTF_8));
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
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
            makeFolder(folderOf(folder));
            Files.createDirectories(folder);
            handToOwnerOfFolder(folder);
            flush(folderOf(folder));
        }
    }

    /** Gives a new file the mode, the group and the owner of an old one, and says whether it can then take its place. */
    private static boolean copyAttributes(Path old, Path fresh) throws IOException {
        PosixFileAttributeView copy = attributesOf(fresh);
        if (copy == null) {
            return true;
        }
        PosixFileAttributes original = Files.readAttributes(old, PosixFileAttributes.class);
        try {
            copy.setPermissions(original.permissions());
            copy.setGroup(original.group());
            copy.setOwner(original.owner());
        } catch (FileSystemException notAllowed) {
            // Only root may give a file away, and FAT has no owners.
        }
        PosixFileAttributes now = copy.readAttributes();
        return now.owner().equals(original.owner())
                && now.group().equals(original.group())
                && Files.getAttribute(old, "unix:nlink").equals(1);
    }

    /** What a run with sudo makes in somebody's folder must not shut them out of it afterwards. */
    static void handToOwnerOfFolder(Path fresh) throws IOException {
        PosixFileAttributeView made = attributesOf(fresh);
        if (made != null) {
            PosixFileAttributes folder = Files.readAttributes(folderOf(fresh), PosixFileAttributes.class);
            try {
                made.setOwner(folder.owner());
                made.setGroup(folder.group());
            } catch (FileSystemException notRoot) {
                // Then it is rightly its maker's.
            }
        }
    }

    private static @Nullable PosixFileAttributeView attributesOf(Path file) {
        return Files.getFileAttributeView(file, PosixFileAttributeView.class, LinkOption.NOFOLLOW_LINKS);
    }

    // A new name lasts only once its folder is flushed too. Windows cannot open a folder for that.
    static void flush(Path folder) throws IOException {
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
