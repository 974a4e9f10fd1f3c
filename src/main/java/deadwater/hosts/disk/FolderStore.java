package deadwater.hosts.disk;

import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.base.store.FileEntry;
import deadwater.base.store.Store;
import deadwater.base.store.TextLimit;
import deadwater.base.text.Text;
import deadwater.rules.campaign.FileNames;
import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.CharacterCodingException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The store as the files of a folder, which is made when it is first written to. Thread-safe. */
public final class FolderStore implements Store {
    private static final String LOCK = "deadwater.save.lock";
    private static final int LOCK_TRIES = 2_000;
    private static final long LOCK_PAUSE_NANOS = 2_000_000;
    // A file lock belongs to the whole process, so two games in one process also need this.
    private static final Object IN_THIS_PROCESS = new Object();

    private interface Operation<T> {
        T on(Path file) throws IOException;
    }

    private final Path folder;

    public FolderStore(Path folder) {
        this.folder = folder.toAbsolutePath().normalize();
    }

    @Override
    public @Nullable String read(String name, TextLimit limit) throws IOException {
        Optional<String> text = use(name, file -> {
            requireRegular(file);
            try (InputStream in = Files.newInputStream(file)) {
                return Optional.of(limit.read(file.toString(), in));
            } catch (NoSuchFileException e) {
                return Optional.empty();
            }
        });
        return text.orElse(null);
    }

    @Override
    public boolean readLines(String name, TextLimit limit, Consumer<String> reader) throws IOException {
        return use(name, file -> {
            requireRegular(file);
            try (SeekableByteChannel channel = Files.newByteChannel(file)) {
                limit.require(file.toString(), channel.size());
                BufferedReader lines = new BufferedReader(
                        Channels.newReader(channel, UTF_8.newDecoder(), SafeFile.BUFFER), SafeFile.BUFFER);
                for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                    reader.accept(line);
                }
                return true;
            } catch (NoSuchFileException e) {
                return false;
            } catch (CharacterCodingException e) {
                throw TextLimit.notUtf8(file.toString());
            }
        });
    }

    // Opening a named pipe would hang.
    private static void requireRegular(Path file) throws IOException {
        if (Files.exists(file) && !Files.isRegularFile(file)) {
            throw new IOException(Text.FILES_NOT_REGULAR.get());
        }
    }

    @Override
    public void write(String name, String text) throws IOException {
        write(name, sink -> sink.accept(text));
    }

    @Override
    public void write(String name, Pieces text) throws IOException {
        use(name, file -> {
            if (FileNames.endsWith(name, FileNames.LEVEL)) {
                SafeFile.writeUsersFile(file, text);
            } else {
                SafeFile.write(file, text);
            }
            return file;
        });
    }

    /** Flushes each folder once, and not once for each file. */
    @Override
    public void addAll(Map<String, String> texts) throws IOException {
        Set<Path> folders = new HashSet<>();
        for (Map.Entry<String, String> text : texts.entrySet()) {
            // Two names can be one on a disk that ignores case.
            if (exists(text.getKey())) {
                throw new IOException(Text.FILES_IN_THE_WAY.with(text.getKey()));
            }
            folders.add(use(text.getKey(), file -> SafeFile.writeUnflushed(file, text.getValue())));
        }
        for (Path changed : folders) {
            SafeFile.flush(changed);
        }
    }

    @Override
    public void rename(String from, String to) throws IOException {
        // What refuses a move is nearly always the folder that it goes to.
        use(to, target -> {
            SafeFile.move(folder.resolve(from), target);
            return target;
        });
    }

    @Override
    public void delete(String name) throws IOException {
        use(name, file -> {
            SafeFile.delete(file);
            return file;
        });
    }

    @Override
    public boolean exists(String name) throws IOException {
        return use(name, file -> Files.exists(file, LinkOption.NOFOLLOW_LINKS));
    }

    @Override
    public List<String> list(String name) throws IOException {
        return use(name, inner -> {
            List<String> names = new ArrayList<>();
            try (DirectoryStream<Path> files = Files.newDirectoryStream(inner)) {
                files.forEach(file -> names.add(String.valueOf(file.getFileName())));
            } catch (NoSuchFileException e) {
                return List.of();
            } catch (DirectoryIteratorException e) {
                throw e.getCause();
            }
            return names;
        });
    }

    @Override
    public FileEntry folder(String name) {
        return Files.exists(folder.resolve(name)) ? new DiskEntry(folder.resolve(name)) : Store.super.folder(name);
    }

    @Override
    public void locked(Change change) throws IOException {
        synchronized (IN_THIS_PROCESS) {
            FileChannel lock = use(LOCK, this::lock);
            // Closing the channel releases the lock, and so does the death of the process.
            try (lock) {
                change.make();
            }
        }
    }

    private FileChannel lock(Path file) throws IOException {
        SafeFile.makeFolder(folder);
        // A game that was run with sudo leaves one that the folder's owner may delete, but not lock.
        if (Files.exists(file) && !Files.isWritable(file)) {
            Files.deleteIfExists(file);
        }
        boolean isNew = !Files.exists(file);
        FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        try {
            if (isNew) {
                SafeFile.handToOwnerOfFolder(file);
            }
            // A game that was suspended while it held the lock must not hang this one.
            for (int tries = 0; channel.tryLock() == null; tries++) {
                if (tries == LOCK_TRIES) {
                    throw new IOException(Text.FILES_LOCKED.get());
                }
                LockSupport.parkNanos(LOCK_PAUSE_NANOS);
            }
            return channel;
        } catch (IOException e) {
            channel.close();
            throw e;
        }
    }

    @Override
    public String nameOf(String path) {
        try {
            Path file = folder.resolve(path);
            Path parent = withoutLinks(Objects.requireNonNull(file.getParent()));
            Path root = withoutLinks(folder);
            Path name = parent.startsWith(root) ? root.relativize(parent).resolve(file.getFileName()) : file;
            return name.toString().replace(File.separatorChar, '/');
        } catch (InvalidPathException | IOException unusable) {
            // Whoever uses the name will be told why it is no good.
            return path;
        }
    }

    private static Path withoutLinks(Path path) throws IOException {
        return Files.exists(path) ? path.toRealPath() : path;
    }

    @Override
    public String identity() throws IOException {
        return folder + " " + machine() + " " + arrival();
    }

    /** Tells apart two devices of which one is an image of the other. */
    private static String machine() {
        // The card gets a new machine-id at each start, so a Pi goes by its serial number.
        Path serial = Path.of("/sys/firmware/devicetree/base/serial-number");
        try {
            return Files.readString(Files.exists(serial) ? serial : Path.of("/etc/machine-id"))
                    .trim();
        } catch (IOException notLinux) {
            return String.valueOf(System.getenv("COMPUTERNAME"));
        }
    }

    /** Tells the folder from a copy that is put in its place. The lock is never written, and no copy keeps this date. */
    private String arrival() throws IOException {
        locked(() -> {});
        boolean isUnix = folder.getFileSystem().supportedFileAttributeViews().contains("unix");
        return use(LOCK, lock -> String.valueOf(Files.getAttribute(lock, isUnix ? "unix:ctime" : "creationTime")));
    }

    @Override
    public String describe(String name) {
        try {
            return folder.resolve(name).toString();
        } catch (InvalidPathException e) {
            return name;
        }
    }

    private <T> T use(String name, Operation<T> operation) throws IOException {
        try {
            return operation.on(folder.resolve(name));
        } catch (IOException e) {
            throw new IOException(Text.FILES_REASON.with(describe(name), UserFiles.cause(e)), e);
        } catch (InvalidPathException e) {
            throw new IOException(Text.FILES_REASON.with(name, Text.FILES_IMPOSSIBLE_NAME), e);
        }
    }
}
