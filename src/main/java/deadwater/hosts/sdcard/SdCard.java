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
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The FAT partition of Deadwater's own card, as Windows and macOS leave it. The game only reads it. */
public record SdCard(Path folder) {
    private static final String SETTINGS = "deadwater.conf";

    /** The card's {@code cut-power} knows these names too. */
    private static final Pattern SETTINGS_AS_SAVED = Pattern.compile("deadwater(\\.conf|\\.txt|\\.rtf)+");

    private static final Pattern BUILD_OR_CHIP =
            Pattern.compile("(?im)^[^#;\\w\\r\\n]*(build|chip)\\h*(=\\h*[^#;\\s]|:\\h*(none|"
                    + String.join("|", Builds.NAMES) + "|" + String.join("|", Chips.NAMES) + ")\\h*$)");
    private static final Pattern RICH_TEXT_CODE = Pattern.compile("\\\\\\w+");
    private static final Pattern OWN_FOLDERS = Pattern.compile("(?i)levels|copies(/(levels|drafts|yours))?");

    /** The card that the system runs from, or null on any other system. */
    public static @Nullable SdCard local() {
        String folder = System.getenv("DEADWATER_CARD");
        return folder == null ? null : new SdCard(Path.of(folder));
    }

    /**
     * An editor may have added its own ending to the name, and left the old file beside it. The newer one is meant,
     * unless it names no build or chip and another does: then it is only notes.
     */
    public Path settings() {
        File usual = folder.resolve(SETTINGS).toFile();
        return filesIn(folder).stream()
                .filter(file -> SETTINGS_AS_SAVED.matcher(lowerCaseName(file)).matches())
                .max(Comparator.comparing(SdCard::namesPanel)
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

    public Path levels() {
        return folder.resolve("levels");
    }

    /** Where the card's system keeps copies of the save, the levels and the drafts. */
    Path copies() {
        return folder.resolve("copies");
    }

    /** All that lies where an owner might drop a save or a backup, without the card's own folders. */
    List<Path> placed() {
        List<Path> placed = new ArrayList<>();
        for (Path place : List.of(folder, copies(), levels())) {
            for (File entry : entriesIn(place)) {
                String path = folder.relativize(entry.toPath()).toString().replace(File.separatorChar, '/');
                if (!OWN_FOLDERS.matcher(path).matches()) {
                    placed.add(entry.toPath());
                }
            }
        }
        return placed;
    }

    static String lowerCaseName(File file) {
        return file.getName().toLowerCase(Locale.ROOT);
    }

    private static List<File> filesIn(Path place) {
        List<File> files = entriesIn(place);
        files.removeIf(entry -> !entry.isFile());
        return files;
    }

    /** Without what macOS hides there, such as a companion to each file. */
    static List<File> entriesIn(Path place) {
        List<File> entries = new ArrayList<>();
        for (File entry : Objects.requireNonNullElse(place.toFile().listFiles(), new File[0])) {
            if (!entry.getName().startsWith(".")) {
                entries.add(entry);
            }
        }
        Collections.sort(entries);
        return entries;
    }
}
