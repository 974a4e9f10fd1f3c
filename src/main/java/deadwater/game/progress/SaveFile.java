package deadwater.game.progress;

import deadwater.base.BadInput;
import deadwater.base.jobs.Log;
import deadwater.base.store.Store;
import deadwater.base.store.TextLimit;
import deadwater.base.text.Text;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The save in the store, which several games may share. Each reads it under the lock, and writes it back with only its
 * own changes made. A copy beside it stands in if it is ever damaged or lost, and is joined to a save that someone has
 * copied over it. Only one job at a time may use this.
 */
public final class SaveFile {
    public static final String NAME = "deadwater.save";
    static final String BACKUP = NAME + ".bak";
    public static final TextLimit LIMIT = new TextLimit(4 << 20, "4 MiB");

    /** What one of the two files holds: a save, or damage, or neither if it is not there. */
    private record Found(
            String name, @Nullable Saved saved, @Nullable String damage) {}

    private final Store store;
    private final Log log;
    private final WinRecord record;
    // This game's progress when it last read or wrote the save. Any difference from it is this game's own change.
    private Saved base = Saved.NOTHING;
    private boolean needsRepair;
    // What this game last read or wrote, and its last line. While the save is still that text, it need not be parsed.
    private String knownLastLine = "";
    private Saved known = Saved.NOTHING;
    private @Nullable Saved backedUp;
    private String writtenLastLine = "";

    public SaveFile(Store store, Log log) {
        this.store = store;
        this.log = log;
        record = new WinRecord(store);
    }

    /** Throws {@link BadInput} unless the text is a whole save of this version or an earlier one. */
    public static Saved parse(String text) {
        return SaveFormat.decode(text.replace('\r', '\n'));
    }

    /** Whether neither the save nor its backup can be read whole. It goes by their checksums, and parses nothing. */
    public static boolean isLost(Store store) {
        return !isWhole(store, NAME) && !isWhole(store, BACKUP);
    }

    private static boolean isWhole(Store store, String name) {
        try {
            SaveFormat.Decoder decoder = new SaveFormat.Decoder(false);
            return store.readLines(name, LIMIT, decoder) && decoder.isWhole();
        } catch (IOException | BadInput unreadable) {
            return false;
        }
    }

    /**
     * Reads the save and its backup, and changes nothing. Empty if there is neither.
     *
     * @throws BadInput if there is only a damaged one
     */
    public Optional<Saved> peek() throws IOException {
        Found save = read(NAME);
        needsRepair = save.damage() != null;
        if (save.saved() != null) {
            Saved both = withCopies(save.saved());
            needsRepair = !both.equals(save.saved());
            return Optional.of(both);
        }
        Found found = read(BACKUP);
        Found damaged = needsRepair ? save : found;
        if (found.saved() == null && damaged.damage() != null) {
            throw new BadInput(store.describe(damaged.name()) + " is damaged: " + damaged.damage());
        }
        return Optional.ofNullable(found.saved());
    }

    private Saved withCopies(Saved save) {
        Saved both = withBackup(save);
        try {
            return record.addedTo(both);
        } catch (IOException unreadable) {
            return both;
        }
    }

    /** The game writes the two files alike but for moves, so any other difference means that the save was replaced. */
    private Saved withBackup(Saved save) {
        String lastLine = knownLastLine;
        try {
            Saved backup = read(BACKUP).saved();
            if (backup == null || backup.withMoves("", "").equals(save.withMoves("", ""))) {
                return save;
            }
            return isOfFirstFormats(BACKUP) && isOfFirstFormats(NAME)
                    ? save
                    : Merge.ofBoth(save, backup).withPresentOf(save);
        } catch (IOException unreadable) {
            return save;
        } finally {
            known = save;
            knownLastLine = lastLine;
        }
    }

    /** The releases that wrote these kept the save before the last as the backup, which may hold erased wins. */
    private boolean isOfFirstFormats(String name) throws IOException {
        boolean[] isOld = {false};
        store.readLines(
                name, LIMIT, line -> isOld[0] |= line.equals("deadwater-save 1") || line.equals("deadwater-save 2"));
        return isOld[0];
    }

    /** Whether there is a save other than the one that this game last read or wrote. */
    boolean hasChangedElsewhere() {
        try {
            return store.exists(NAME) && !endsWith(NAME, knownLastLine);
        } catch (IOException | BadInput leftToTheNextWrite) {
            return false;
        }
    }

    /** What was saved last, or a fresh start if that cannot be read now. */
    Saved load() {
        try {
            base = peek().orElse(Saved.NOTHING);
            if (!store.exists(BACKUP)) {
                KioskSeries.end(store);
            }
        } catch (IOException | BadInput e) {
            needsRepair = true;
        }
        return base;
    }

    /** Whether loading failed or found damage, which a write will either repair or report. */
    boolean needsRepair() {
        return needsRepair;
    }

    /** Adds this game's changes to the save, and returns its progress with the other games' changes in it. */
    Saved write(Saved mine) throws IOException {
        store.locked(() -> writeChanges(mine));
        base = known.withPresentOf(mine);
        return base;
    }

    private void writeChanges(Saved mine) throws IOException {
        Saved theirs = readForWriting();
        Saved merged = Merge.ofChanges(base, mine, theirs);
        StringBuilder lastLine = new StringBuilder();
        try {
            store.write(NAME, sink -> lastLine.append(SaveFormat.encode(merged, sink)));
        } catch (IOException failure) {
            // The write may have taken effect anyway, and then the next try must not add its visits again.
            base = wasWritten(lastLine.toString()) ? mine : base;
            throw failure;
        }
        base = mine;
        known = merged;
        writtenLastLine = knownLastLine = lastLine.toString();
        // A move alone is not worth a second write to the card.
        Saved withoutMoves = merged.withMoves("", "");
        if (!withoutMoves.equals(backedUp)) {
            store.write(BACKUP, sink -> SaveFormat.encode(merged, sink));
            backedUp = withoutMoves;
        }
        record.replaceWith(merged);
    }

    private boolean wasWritten(String lastLine) {
        try {
            return endsWith(NAME, lastLine);
        } catch (IOException | BadInput unknown) {
            return false;
        }
    }

    private boolean endsWith(String name, String line) throws IOException {
        boolean[] isLast = {false};
        return !line.isEmpty() && store.readLines(name, LIMIT, next -> isLast[0] = next.equals(line)) && isLast[0];
    }

    private Saved readForWriting() throws IOException {
        Found save = read(NAME);
        if (save.saved() != null) {
            return knownLastLine.equals(writtenLastLine) ? save.saved() : withCopies(save.saved());
        }
        Found backup = read(BACKUP);
        setAsideIfDamaged(save);
        setAsideIfDamaged(backup);
        backedUp = null;
        return backup.saved() == null ? base : Merge.ofBoth(base, backup.saved());
    }

    private Found read(String name) throws IOException {
        try {
            if (endsWith(name, knownLastLine)) {
                return new Found(name, known, null);
            }
            SaveFormat.Decoder decoder = new SaveFormat.Decoder(true);
            boolean exists = store.readLines(name, LIMIT, decoder);
            if (decoder.isNewer()) {
                throw new IOException(store.describe(name) + " is from a newer Deadwater");
            }
            if (!exists) {
                return new Found(name, null, null);
            }
            known = decoder.saved();
            knownLastLine = decoder.lastLine();
            return new Found(name, known, null);
        } catch (BadInput damage) {
            return new Found(name, null, String.valueOf(damage.getMessage()));
        }
    }

    private void setAsideIfDamaged(Found file) throws IOException {
        if (file.damage() != null) {
            String aside = store.setAside(file.name());
            log.warn(Text.LOG_SAVE_DAMAGED.with(store.describe(file.name()), file.damage(), aside));
        }
    }
}
