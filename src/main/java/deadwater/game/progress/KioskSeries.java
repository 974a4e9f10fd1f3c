package deadwater.game.progress;

import deadwater.base.BadInput;
import deadwater.base.jobs.Log;
import deadwater.base.store.Store;
import deadwater.base.store.TextLimit;
import java.io.IOException;
import java.util.Random;

/** Finds the series that this device counts its visits into. That is noted beside the save, so a copy of the save does not take it along. */
public final class KioskSeries {
    private static final String FILE = ".kiosk-series";
    private static final TextLimit LIMIT = new TextLimit(8 << 10, "8 KiB");

    private KioskSeries() {}

    /** For a save that may be older than what was counted. To count on from it would hide the visits that a backup has. */
    static void end(Store store) throws IOException {
        if (store.exists(FILE)) {
            store.delete(FILE);
        }
    }

    /** Call it at the start. A series is begun anew if the save no longer has it, or if the whole folder was copied here. */
    public static String find(Store store, Progress saved, Log log) {
        String fresh = Long.toHexString(new Random().nextLong());
        try {
            String owner = " " + store.identity() + "\n";
            String noted = store.read(FILE, LIMIT);
            if (noted != null && noted.endsWith(owner)) {
                String series = noted.substring(0, noted.length() - owner.length());
                if (saved.now().counts().has(series)) {
                    return series;
                }
            }
            store.write(FILE, fresh + owner);
        } catch (IOException | BadInput e) {
            log.warn("The kiosk counts this start's visits in a new series: " + e.getMessage());
        }
        return fresh;
    }
}
