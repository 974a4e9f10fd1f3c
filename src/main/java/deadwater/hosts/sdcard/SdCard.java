package deadwater.hosts.sdcard;

import deadwater.game.transfer.FileKind;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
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

    /** The card that the system runs from, or null on any other system. */
    public static @Nullable SdCard local() {
        String folder = System.getenv("DEADWATER_CARD");
        return folder == null ? null : new SdCard(Path.of(folder));
    }

    /** An editor may have added its own ending to the name, and left the old file beside it. The newer one is meant. */
    public Path settings() {
        File newest = folder.resolve(SETTINGS).toFile();
        for (File file : filesIn(folder)) {
            boolean isSettings = SETTINGS_AS_SAVED.matcher(lowerCaseName(file)).matches();
            if (isSettings && (!newest.exists() || file.lastModified() > newest.lastModified())) {
                newest = file;
            }
        }
        return newest.toPath();
    }

    public Path levels() {
        return folder.resolve("levels");
    }

    /** Where the card's system keeps a copy of the save. */
    Path copyOfSave() {
        return folder.resolve("copies").resolve("deadwater.save");
    }

    /** Wherever an owner might drop one, and under any name that copying gives it. */
    List<Path> saves() {
        List<Path> saves = new ArrayList<>();
        for (Path place : List.of(folder, folder.resolve("copies"), levels())) {
            for (File file : filesIn(place)) {
                if (FileKind.byName(file.getName()) == FileKind.SAVE) {
                    saves.add(file.toPath());
                }
            }
        }
        return saves;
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
