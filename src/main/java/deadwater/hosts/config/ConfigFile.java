package deadwater.hosts.config;

import deadwater.base.BadInput;
import deadwater.base.config.ConfigKey;
import deadwater.base.config.ConfigText;
import deadwater.base.store.TextLimit;
import deadwater.hosts.disk.SafeFile;
import deadwater.hosts.disk.UserFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Reads and rewrites a config file. One that is not plain UTF-8 text is refused whole, with a {@link BadInput}. */
public final class ConfigFile {
    public static final TextLimit LIMIT = new TextLimit(64 * 1024, "64 KiB");

    private ConfigFile() {}

    public static ConfigText read(Path path) {
        String text = UserFiles.text(path, LIMIT);
        // UTF-16 without a byte order mark decodes as UTF-8, with a NUL beside each letter.
        if (text.indexOf('\0') >= 0) {
            throw new BadInput(path + ": the text is not UTF-8; it has NUL bytes, as UTF-16 from PowerShell's >> does."
                    + " Retype any line that looks wrong, and save it again as UTF-8");
        }
        if (text.startsWith("{\\rtf")) {
            throw new BadInput(path + " is rich text. Save it again as plain text; in TextEdit, that is under Format");
        }
        return new ConfigText(path.toString(), text);
    }

    public static ConfigText readIfPresent(Path path) {
        return Files.notExists(path) ? new ConfigText(path.toString(), "") : read(path);
    }

    /** Sets keys in a file, which need not exist yet. A power cut or a full disk leaves the old file whole. */
    public static void update(Path path, Map<ConfigKey, String> values) throws IOException {
        String text = readIfPresent(path).with(values);
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            // A device such as /dev/null must not be replaced.
            Files.writeString(path, text);
        } else {
            SafeFile.write(path, text);
        }
    }
}
