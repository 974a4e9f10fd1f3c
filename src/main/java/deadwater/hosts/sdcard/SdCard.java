package deadwater.hosts.sdcard;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The FAT partition of Deadwater's own card, as Windows and macOS leave it. The game only reads it. */
public record SdCard(Path folder) {
    private static final List<String> OWN_FOLDERS =
            List.of("levels", "copies", "copies/levels", "copies/drafts", "copies/languages", "copies/yours");

    /** The card that the system runs from, or null on any other system. */
    public static @Nullable SdCard local() {
        String folder = System.getenv("DEADWATER_CARD");
        return folder == null ? null : new SdCard(Path.of(folder));
    }

    public Path settings() {
        return SettingsFile.in(folder);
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
                if (!OWN_FOLDERS.contains(path.toLowerCase(Locale.ROOT))) {
                    placed.add(entry.toPath());
                }
            }
        }
        return placed;
    }

    static String lowerCaseName(File file) {
        return file.getName().toLowerCase(Locale.ROOT);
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
