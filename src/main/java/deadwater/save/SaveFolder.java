package deadwater.save;

import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.core.BadInput;
import deadwater.core.UserText;
import deadwater.files.FileTrouble;
import deadwater.files.SafeFile;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Keeps the save in a folder so that power may fail at any moment, and so that several games may share it.
 *
 * <p>At every moment the save, or else its backup, is whole. Only a file that was read and found good is ever replaced.
 * Games share the folder by one rule: under a lock, each writes only the facts that it has changed itself.
 */
public final class SaveFolder implements Storage {
    // The present game's level is at most 1 MiB, and OpenGames limits the others.
    private static final int MAX_BYTES = 4 << 20;
    // A file lock belongs to the whole process, so two games in one process also need this.
    private static final Object IN_THIS_PROCESS = new Object();

    private final Path folder;
    private final Path save;
    private final Path backup;
    // This game's facts when it last read or wrote them. What differs from them is its own change.
    private Map<String, String> known = Map.of();
    private int knownErasures;
    // What this game last wrote. While the save is still that text, it need not be parsed again.
    private String writtenText = "";
    private Map<String, String> writtenFacts = Map.of();
    private boolean handsOff;
    private volatile boolean failed;

    public SaveFolder(Path folder) {
        this.folder = folder.toAbsolutePath();
        save = this.folder.resolve("deadwater.save");
        backup = this.folder.resolve("deadwater.save.bak");
    }

    /**
     * Reads the save, or else its backup, and changes nothing, for a command that only reports. Empty if there is none.
     *
     * @throws BadInput if it cannot be read
     */
    public static Optional<Progress> peek(Path folder) {
        SaveFolder files = new SaveFolder(folder);
        try {
            return peekAt(files.save).or(() -> peekAt(files.backup));
        } catch (BadInput refusal) {
            return Optional.of(peekAt(files.backup).orElseThrow(() -> refusal));
        }
    }

    private static Optional<Progress> peekAt(Path file) {
        try {
            return Optional.ofNullable(text(file)).map(SaveFormat::decode);
        } catch (AccessDeniedException e) {
            throw new BadInput(FileTrouble.describe(e) + "; try again with sudo");
        } catch (IOException | BadInput e) {
            throw new BadInput(file + ": cannot be read: " + e.getMessage());
        }
    }

    @Override
    public synchronized Progress load() {
        Progress progress = null;
        try {
            progress = read(save);
            progress = progress == null ? read(backup) : progress;
        } catch (IOException e) {
            // Nothing is written until the save can be read, and then only what has changed since now.
            fail("Cannot read the save (" + FileTrouble.describe(e) + ").");
        }
        if (progress == null) {
            progress = new Progress();
        }
        known = SaveFacts.of(progress);
        knownErasures = 0;
        return progress;
    }

    @Override
    public synchronized void write(Progress progress) {
        if (handsOff) {
            return;
        }
        try {
            SafeFile.makeFolder(folder);
            synchronized (IN_THIS_PROCESS) {
                try (FileChannel lock = openLock()) {
                    // Closing the channel releases it, and so does the death of the process.
                    lock.lock();
                    writeChanges(progress);
                }
            }
        } catch (IOException e) {
            boolean full =
                    String.valueOf(e.getMessage()).matches(".*(No space left|not enough space|quota exceeded).*");
            fail("Cannot save in " + folder + " (" + FileTrouble.describe(e) + "). "
                    + (full ? "Free some space" : "Put that right") + ", or choose another --data-dir.");
        }
    }

    @Override
    public boolean hasFailed() {
        return failed;
    }

    private FileChannel openLock() throws IOException {
        Path lock = folder.resolve("deadwater.save.lock");
        // A game that was run with sudo leaves one that the folder's owner may delete, but not lock.
        if (Files.exists(lock) && !Files.isWritable(lock)) {
            Files.deleteIfExists(lock);
        }
        return FileChannel.open(lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    }

    private void writeChanges(Progress progress) throws IOException {
        Map<String, String> facts;
        int erasures;
        synchronized (progress) {
            facts = SaveFacts.of(progress);
            erasures = progress.erasures();
        }
        Map<String, String> onDisk = factsOnDisk();
        if (handsOff) {
            return;
        }
        // Erasing changes every fact, even those that another game has written since.
        Map<String, String> merged = onDisk == null || erasures != knownErasures ? facts : withChanges(onDisk, facts);
        String text = SaveFormat.encode(merged);
        SafeFile.write(save, text, backup);
        writtenText = text;
        writtenFacts = merged;
        known = facts;
        knownErasures = erasures;
        if (failed) {
            failed = false;
            warn("Progress is being saved again.");
        }
    }

    private @Nullable Map<String, String> factsOnDisk() throws IOException {
        if (!writtenText.isEmpty() && writtenText.equals(text(save))) {
            return new LinkedHashMap<>(writtenFacts);
        }
        Progress progress = read(save);
        return progress == null ? null : SaveFacts.of(progress);
    }

    private Map<String, String> withChanges(Map<String, String> onDisk, Map<String, String> facts) {
        onDisk.keySet().removeIf(name -> known.containsKey(name) && !facts.containsKey(name));
        facts.forEach((name, lines) -> {
            if (!lines.equals(known.get(name))) {
                String replaced = onDisk.remove(name);
                boolean wonByBoth = replaced != null && !replaced.equals(known.get(name)) && SaveFacts.isWin(name);
                // Of two wins in one level, the reader keeps the better.
                onDisk.put(name, wonByBoth ? replaced + lines : lines);
            }
        });
        return onDisk;
    }

    private static @Nullable String text(Path file) throws IOException {
        try (var in = Files.newInputStream(file)) {
            return new String(in.readNBytes(MAX_BYTES), UTF_8);
        } catch (NoSuchFileException e) {
            return null;
        }
    }

    private @Nullable Progress read(Path file) throws IOException {
        try {
            String text = Files.isDirectory(folder) ? text(file) : null;
            if (text == null || !SaveFormat.isNewer(text)) {
                return text == null ? null : SaveFormat.decode(text);
            }
            leaveAlone(file + " is from a newer Deadwater. Upgrade, or choose another --data-dir.");
        } catch (BadInput damage) {
            setAside(file, damage);
        }
        return null;
    }

    private void setAside(Path file, BadInput damage) {
        if (handsOff) {
            return;
        }
        Path aside;
        int number = 1;
        do {
            aside = folder.resolve("deadwater.save.damaged-" + number++);
        } while (Files.exists(aside));
        try {
            Files.move(file, aside);
            warn(file + " is damaged: " + damage.getMessage() + ". It is kept as " + aside.getFileName() + ".");
        } catch (IOException e) {
            leaveAlone(file + " is damaged, and cannot be set aside (" + FileTrouble.describe(e) + ").");
        }
    }

    private void leaveAlone(String reason) {
        handsOff = true;
        fail(reason);
    }

    private void fail(String reason) {
        if (!failed) {
            failed = true;
            warn(reason + " Play goes on, but progress is not being saved.");
        }
    }

    // The logger is fetched late because setting it up would slow every start.
    private static void warn(String message) {
        LoggerFactory.getLogger(SaveFolder.class).warn("{}", UserText.printable(message));
    }
}
