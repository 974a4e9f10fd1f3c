package deadwater.hosts.sdcard;

import deadwater.base.config.Builds;
import deadwater.hosts.config.ConfigFile;
import deadwater.leds.driver.chips.Chips;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.regex.Pattern;

/** Finds the card's settings among the files that an editor has left. */
final class SettingsFile {
    private static final String SETTINGS = "deadwater.conf";

    /** The card's {@code cut-power} knows these names too. */
    private static final Pattern SETTINGS_AS_SAVED = Pattern.compile("deadwater(\\.conf|\\.txt|\\.rtf)+");

    private static final Pattern BUILD_OR_CHIP =
            Pattern.compile("(?im)^[^#;\\w\\r\\n]*(build|chip)\\h*(=\\h*[^#;\\s]|:\\h*(none|"
                    + String.join("|", Builds.NAMES) + "|" + String.join("|", Chips.NAMES) + ")\\h*$)");
    private static final Pattern RICH_TEXT_CODE = Pattern.compile("\\\\\\w+");

    private SettingsFile() {}

    /**
     * An editor may have added its own ending to the name, and left the old file beside it. The newer one is meant,
     * unless it names no build or chip and another does: then it is only notes.
     */
    static Path in(Path folder) {
        File usual = folder.resolve(SETTINGS).toFile();
        return SdCard.entriesIn(folder).stream()
                .filter(file -> file.isFile()
                        && SETTINGS_AS_SAVED.matcher(SdCard.lowerCaseName(file)).matches())
                .max(Comparator.comparing(SettingsFile::namesPanel)
                        .thenComparingLong(File::lastModified)
                        .thenComparing(usual::equals))
                .orElse(usual)
                .toPath();
    }

    /** A file that the game will refuse counts too, such as UTF-16, or an older one would drive the wrong panel. */
    private static boolean namesPanel(File file) {
        try (InputStream in = Files.newInputStream(file.toPath())) {
            String text = new String(in.readNBytes(ConfigFile.LIMIT.maxBytes()), StandardCharsets.US_ASCII);
            String withoutUtf16 = text.replaceAll("[\0\uFFFD]", "");
            return BUILD_OR_CHIP
                    .matcher(RICH_TEXT_CODE.matcher(withoutUtf16).replaceAll(""))
                    .find();
        } catch (IOException reportedWhenItIsRead) {
            return true;
        }
    }
}
