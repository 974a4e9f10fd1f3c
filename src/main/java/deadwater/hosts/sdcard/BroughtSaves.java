package deadwater.hosts.sdcard;

import deadwater.base.BadInput;
import deadwater.base.jobs.Log;
import deadwater.base.store.Store;
import deadwater.game.progress.SaveFile;
import deadwater.game.transfer.Intake;
import deadwater.hosts.disk.DiskEntry;
import deadwater.hosts.disk.UserFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;

/**
 * Adds the saves that the owner has put on the card to the game's own. Each is taken in once, or erased progress would
 * come back at every start.
 */
public final class BroughtSaves {
    /** The card's {@code write-copies} notes its own copies here too, each under its checksum alone. */
    private static final String KNOWN = ".known-saves/";

    private static final String CHECKSUM = "\ncrc32 ";
    private static final int CHECKSUM_DIGITS = 8;

    private BroughtSaves() {}

    /** Call it before the game starts. Trouble is logged, and the save is then tried again at the next start. */
    public static void join(SdCard card, Store store, Log log) {
        List<Path> files = card.saves();
        // The known ones were taken into that save, and are lost with it.
        boolean isLost = !files.isEmpty() && SaveFile.isLost(store);
        for (Path file : files) {
            try {
                String text = UserFiles.text(file, SaveFile.LIMIT);
                String note = KNOWN + checksum(text) + (file.equals(card.copyOfSave()) ? "" : " " + file.getFileName());
                // A power cut can leave the card's own copy empty.
                if (!text.isEmpty() && (isLost || !store.exists(note))) {
                    List<String> troubles =
                            Intake.into(store, new DiskEntry(file), log).troubles();
                    troubles.forEach(log::warn);
                    if (troubles.isEmpty()) {
                        store.write(note, "");
                        log.warn(file + " has been added to the progress.");
                    }
                }
            } catch (BadInput | IOException trouble) {
                log.warn(file + " was not added to the progress: " + trouble.getMessage());
            }
        }
    }

    private static String checksum(String text) {
        int start = text.lastIndexOf(CHECKSUM) + CHECKSUM.length();
        int end = start;
        while (end < Math.min(text.length(), start + CHECKSUM_DIGITS) && HexFormat.isHexDigit(text.charAt(end))) {
            end++;
        }
        return end == start ? "none" : text.substring(start, end);
    }
}
