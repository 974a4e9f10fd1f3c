package deadwater.game.editor;

import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.rules.campaign.FileNames;
import java.util.zip.CRC32;

/**
 * The file that a level is saved in.
 *
 * @param file its name in the store
 * @param checksum of its text when the editor last read or wrote it, by which a change from elsewhere is noticed
 */
record Home(String file, long checksum) {
    static Home of(String file, String text) {
        CRC32 checksum = new CRC32();
        checksum.update(text.getBytes(UTF_8));
        return new Home(file, checksum.getValue());
    }

    static String lastPart(String file) {
        return file.substring(file.lastIndexOf('/') + 1);
    }

    /** Whether a file is one of the world OWN. */
    static boolean isOwn(String file) {
        return lastPart(file).equals(file) && FileNames.endsWith(file, FileNames.LEVEL) && !file.startsWith(".");
    }
}
