package deadwater.hosts.sdcard;

import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.base.jobs.Log;
import deadwater.base.store.FileEntry;
import deadwater.base.store.Store;
import deadwater.game.progress.SaveFile;
import deadwater.game.transfer.FileKind;
import deadwater.game.transfer.LanguageFiles;
import deadwater.game.transfer.PlacedFiles;
import deadwater.hosts.disk.DiskEntry;
import deadwater.hosts.disk.UserFiles;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestOutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;

/** Takes in the saves, backups and drafts that the owner has put on the card, and another card's {@code copies}. */
public final class BroughtSaves {
    /** The card's {@code write-copies} has an empty file here for each copy that it made. */
    private static final String KNOWN_COPIES = ".known-copies/";

    private static final int NOTE_BYTES = 6;

    private BroughtSaves() {}

    /** Call it before the game starts. Trouble is logged, and the file is then tried again at the next start. */
    public static void join(SdCard card, Store store, Log log) {
        PlacedFiles placed = new PlacedFiles(store, () -> UserFiles.levelsIn(card.levels()), log);
        Path copyOfSave = card.copies().resolve(SaveFile.NAME);
        if (Files.isRegularFile(copyOfSave)) {
            placed.takeSave(new DiskEntry(copyOfSave), "");
        }
        List<FileEntry> copies = new ArrayList<>();
        for (String folder : List.of("levels", "drafts")) {
            for (File copy : SdCard.entriesIn(card.copies().resolve(folder))) {
                DiskEntry entry = new DiskEntry(copy.toPath());
                if (isFromElsewhere(entry, "copies/" + folder + "/" + entry.name(), store)) {
                    copies.add(entry);
                }
            }
        }
        DiskEntry languages = new DiskEntry(card.copies().resolve(LanguageFiles.FOLDER));
        if (isFromElsewhere(languages, "copies/" + LanguageFiles.FOLDER, store)) {
            copies.add(languages);
        }
        placed.takeEach(card.copies().toString(), copies);
        placed.take(card.placed().stream()
                .filter(path -> !path.equals(copyOfSave))
                .<FileEntry>map(DiskEntry::new)
                .toList());
    }

    /** Whether it is or holds a level, a draft or a language that this card did not copy. Its own may be of deleted ones. */
    private static boolean isFromElsewhere(DiskEntry copy, String pathOnCard, Store store) {
        if (copy.isFolder()) {
            return SdCard.entriesIn(copy.path()).stream()
                    .map(file -> new DiskEntry(file.toPath()))
                    .anyMatch(inner -> isFromElsewhere(inner, pathOnCard + "/" + inner.name(), store));
        }
        if (!List.of(FileKind.LEVEL, FileKind.DRAFT, FileKind.PACK).contains(FileKind.byName(copy.name()))
                && LanguageFiles.languageOf(copy.name()) == null) {
            return false;
        }
        try {
            // A power cut can leave a copy empty.
            return copy.size() > 0 && !store.exists(KNOWN_COPIES + noteOf(copy, pathOnCard));
        } catch (IOException reportedWhenItIsTaken) {
            return true;
        }
    }

    /** The same as {@code note_of} in {@code write-copies}. */
    private static String noteOf(FileEntry copy, String pathOnCard) throws IOException {
        try (InputStream in = copy.open()) {
            MessageDigest md5 = MessageDigest.getInstance("MD5");
            md5.update((pathOnCard + "\n").getBytes(UTF_8));
            in.transferTo(new DigestOutputStream(OutputStream.nullOutputStream(), md5));
            return HexFormat.of().formatHex(md5.digest(), 0, NOTE_BYTES);
        } catch (NoSuchAlgorithmException everyJavaHasIt) {
            throw new IllegalStateException(everyJavaHasIt);
        }
    }
}
