package deadwater.editor;

import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.store.Store;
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

    /** A file of the data folder goes by its bare name, so that the folder can be moved to another machine. */
    static String nameIn(Store store, String file) {
        String bare = lastPart(file);
        return store.describe(bare).equals(store.describe(file)) ? bare : store.describe(file);
    }

    static String lastPart(String file) {
        return file.substring(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1);
    }

    static boolean isOwn(String file) {
        return lastPart(file).equals(file);
    }
}
