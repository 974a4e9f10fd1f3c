package deadwater.game.editor;

import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.base.BadInput;
import deadwater.base.store.Store;
import deadwater.rules.format.LevelFile;
import java.io.IOException;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * A level's file as the editor last read or wrote it. The checksum shows whether something else has changed it since.
 *
 * @param file its name in the store
 */
record FileVersion(String file, long checksum) {
    static FileVersion of(String file, String text) {
        CRC32 checksum = new CRC32();
        checksum.update(text.getBytes(UTF_8));
        return new FileVersion(file, checksum.getValue());
    }

    static String baseName(String file) {
        return file.substring(file.lastIndexOf('/') + 1);
    }

    boolean matches(String text) {
        return equals(of(file, text));
    }

    /** The level in the file, or null if the file has changed or cannot be read. */
    @Nullable
    Draft readIfUnchanged(Store store) {
        try {
            String text = store.read(file, LevelFile.LIMIT);
            return text != null && matches(text) ? Draft.parse(file, text) : null;
        } catch (IOException | BadInput unreadable) {
            return null;
        }
    }
}
