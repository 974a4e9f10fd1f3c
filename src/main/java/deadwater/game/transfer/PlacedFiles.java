package deadwater.game.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.base.BadInput;
import deadwater.base.jobs.Log;
import deadwater.base.store.FileEntry;
import deadwater.base.store.Store;
import deadwater.base.store.TextLimit;
import deadwater.game.progress.SaveFile;
import deadwater.rules.campaign.UserLevels;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Takes in the backups, saves and drafts that someone has put in a folder. The files stay there, so each is noted and
 * taken only once: otherwise erased progress and deleted levels would come back at every start. Trouble is logged, and
 * whatever was not kept is tried again the next time.
 */
public final class PlacedFiles {
    /** Has an empty file for each save. The card's {@code write-copies} notes its own copy here, under its checksum alone. */
    private static final String KNOWN_SAVES = ".known-saves/";
    /** Has a line for each other file, and for each part of a backup. */
    private static final String KNOWN_PARTS = ".known-parts";

    private static final Pattern GAMES_OWN =
            Pattern.compile("deadwater\\.draft|deadwater\\.save(\\.bak|\\.lock|\\.tmp)?(\\.damaged.*)?");
    private static final String CHECKSUM = "\ncrc32 ";
    private static final int CHECKSUM_DIGITS = 8;
    private static final int BUFFER = 8_192;

    private final Store store;
    private final Supplier<UserLevels> onTheMap;
    private final Log log;
    // The saves that were taken in are lost with the game's own, and are then taken again.
    private final boolean isSaveLost;
    // Made only if there is something to take in, which at most starts there is not.
    private @Nullable Intake madeIntake;

    public PlacedFiles(Store store, Supplier<UserLevels> onTheMap, Log log) {
        this.store = store;
        this.log = log;
        this.onTheMap = onTheMap;
        isSaveLost = SaveFile.isLost(store);
    }

    private Intake intake() {
        if (madeIntake == null) {
            madeIntake = new Intake(store, onTheMap);
        }
        return madeIntake;
    }

    public void takeFromDataFolder() {
        List<FileEntry> placed = new ArrayList<>();
        for (FileEntry entry : Backup.entriesOf(store.folder(""))) {
            if (!GAMES_OWN.matcher(entry.name()).matches()) {
                placed.add(entry);
            }
        }
        take(placed);
    }

    public void takeFrom(FileEntry folder) {
        take(Backup.entriesOf(folder));
    }

    /** Passes over levels and packs, which are played where they lie. */
    public void take(List<FileEntry> entries) {
        List<FileEntry> drafts = new ArrayList<>();
        for (FileEntry entry : entries) {
            if (Backup.isPlainly(entry)) {
                takeBackup(entry);
            } else if (entry.isFile() && FileKind.byName(entry.name()) == FileKind.SAVE) {
                takeSave(entry, " " + entry.name());
            } else {
                boolean isOfDrafts = entry.isFolder() && entry.name().equals(Backup.DRAFTS);
                drafts.addAll(isOfDrafts ? Backup.entriesOf(entry) : List.of(entry));
            }
        }
        drafts.removeIf(entry -> !entry.isFile() || FileKind.byName(entry.name()) != FileKind.DRAFT);
        takeEach("drafts", drafts);
    }

    /** Takes in a save, unless there is a note named with its checksum and this ending. */
    public void takeSave(FileEntry file, String noteEnding) {
        try {
            String text = file.text(SaveFile.LIMIT);
            String note = KNOWN_SAVES + checksumIn(text) + noteEnding;
            // A power cut can leave the card's own copy empty.
            if (!text.isEmpty() && (isSaveLost || !store.exists(note))) {
                intake().takeAndSave(List.of(file), log).summary().forEach(log::warn);
                if (intake().hasKept(file)) {
                    store.write(note, "");
                }
            }
        } catch (BadInput | IOException trouble) {
            log.warn(file.label() + " was not added to the progress: " + trouble.getMessage());
        }
    }

    /** Takes in files of any kind, each once for its name and its contents. */
    public void takeEach(String source, List<FileEntry> files) {
        if (!files.isEmpty()) {
            takeNew(source, byFingerprint(files), "");
        }
    }

    /** Another backup, or this one under another name, brings all of its parts again. */
    private void takeBackup(FileEntry backup) {
        try {
            Map<String, FileEntry> parts = byFingerprint(Backup.partsOf(backup, log::warn));
            CRC32 whole = new CRC32();
            whole.update((backup.name() + parts.keySet()).getBytes(UTF_8));
            takeNew(backup.label(), parts, Long.toHexString(whole.getValue()) + " ");
        } catch (BadInput | IOException trouble) {
            log.warn(backup.label() + " was not taken in: " + trouble.getMessage());
        }
    }

    private void takeNew(String source, Map<String, FileEntry> files, String notePrefix) {
        try {
            String notes = files.isEmpty() ? null : store.read(KNOWN_PARTS, TextLimit.NONE);
            Set<String> known =
                    new TreeSet<>(Objects.requireNonNullElse(notes, "").lines().toList());
            files.entrySet()
                    .removeIf(file -> known.contains(notePrefix + file.getKey())
                            && !(isSaveLost && file.getValue().name().equals(SaveFile.NAME)));
            if (files.isEmpty()) {
                return;
            }
            Receipt receipt = intake().takeAndSave(List.copyOf(files.values()), log);
            receipt.news().forEach(news -> log.warn(source + ": " + news));
            receipt.troubles().forEach(log::warn);
            files.values().removeIf(file -> !intake().hasKept(file));
            if (known.addAll(files.keySet().stream().map(notePrefix::concat).toList())) {
                store.write(KNOWN_PARTS, String.join("\n", known) + "\n");
            }
        } catch (BadInput | IOException trouble) {
            log.warn(source + " was not taken in: " + trouble.getMessage());
        }
    }

    private static Map<String, FileEntry> byFingerprint(List<FileEntry> files) {
        Map<String, FileEntry> found = new LinkedHashMap<>();
        for (FileEntry file : files) {
            CRC32 checksum = new CRC32();
            checksum.update(file.name().getBytes(UTF_8));
            String name = Long.toHexString(checksum.getValue());
            if (file.isFolder()) {
                new LevelFinder(level -> add(level, checksum), (label, reportedWhenItIsRead) -> {}).search(file);
            } else {
                add(file, checksum);
            }
            found.put(name + "-" + Long.toHexString(checksum.getValue()), file);
        }
        return found;
    }

    private static void add(FileEntry file, CRC32 checksum) {
        if (file instanceof Zip.ZippedFile zipped) {
            checksum.update((file.name() + zipped.member().checksum()).getBytes(UTF_8));
        } else if (file.isFile()) {
            try (InputStream in = file.open()) {
                byte[] buffer = new byte[BUFFER];
                for (int count = in.read(buffer); count > 0; count = in.read(buffer)) {
                    checksum.update(buffer, 0, count);
                }
            } catch (IOException reportedWhenItIsTaken) {
                // It is then not kept, and so not noted.
            }
        }
    }

    private static String checksumIn(String save) {
        int start = save.lastIndexOf(CHECKSUM) + CHECKSUM.length();
        int end = start;
        while (end < Math.min(save.length(), start + CHECKSUM_DIGITS) && HexFormat.isHexDigit(save.charAt(end))) {
            end++;
        }
        return end == start ? "none" : save.substring(start, end);
    }
}
