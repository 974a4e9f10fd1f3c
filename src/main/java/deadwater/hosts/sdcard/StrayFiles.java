package deadwater.hosts.sdcard;

import deadwater.game.transfer.Backup;
import deadwater.game.transfer.FileKind;
import deadwater.hosts.disk.DiskEntry;
import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds what the owner has put on the card for the device, in a place or under a name where it does nothing. */
public final class StrayFiles {
    private static final int DEEPEST = 3;
    private static final int MOST_ENTRIES = 5_000;

    /** Windows keeps the first three for itself, and the device the rest. */
    private static final Pattern NOT_THE_OWNERS =
            Pattern.compile("system volume information|\\$recycle\\.bin|found\\.\\d+|copies/(levels|drafts|yours)");

    private final SdCard card;
    private final File settings;
    private final List<Path> placed;
    private final Map<String, String> firstFileByAdvice = new LinkedHashMap<>();
    private int entriesLeft = MOST_ENTRIES;

    private StrayFiles(SdCard card) {
        this.card = card;
        settings = card.settings().toFile();
        placed = card.placed();
    }

    /** For each kind of slip, the first such file and what to do about it. */
    public static List<String> on(SdCard card) {
        StrayFiles strays = new StrayFiles(card);
        strays.search(card.folder(), "", 0);
        List<String> sentences = new ArrayList<>();
        strays.firstFileByAdvice.forEach((advice, file) -> sentences.add(file + " is passed over. " + advice));
        return sentences;
    }

    /** @param place the folder's path on the card, in lower case and with a slash after it */
    private void search(Path folder, String place, int depth) {
        for (File entry : SdCard.entriesIn(folder)) {
            String name = SdCard.lowerCaseName(entry);
            if (--entriesLeft < 0 || NOT_THE_OWNERS.matcher(place + name).matches()) {
                continue;
            }
            if (placed.contains(entry.toPath()) && Backup.isPlainly(new DiskEntry(entry.toPath()))) {
                continue;
            }
            if (entry.isFile()) {
                String advice = adviceOn(entry, place, name);
                if (advice != null) {
                    firstFileByAdvice.putIfAbsent(
                            advice, card.folder().relativize(entry.toPath()).toString());
                }
            } else if (depth < DEEPEST) {
                search(entry.toPath(), place + name + "/", depth + 1);
            }
        }
    }

    private @Nullable String adviceOn(File file, String place, String name) {
        if (name.matches("deadwater-card.*\\.(zip|xz|img)|system.*\\.img")) {
            return (place + name).equals("system.img")
                    ? null
                    : "To upgrade, unpack deadwater-card-upgrade.zip, and copy the files themselves to the top of the"
                            + " card, in place of the old ones.";
        }
        FileKind kind = FileKind.byName(name);
        if (kind == FileKind.LEVEL || kind == FileKind.MISNAMED_LEVEL || kind == FileKind.PACK) {
            return place.startsWith("levels/") ? null : "Levels and packs belong in the folder levels.";
        }
        if (kind == FileKind.SAVE) {
            return placed.contains(file.toPath())
                    ? null
                    : "To add a save to the progress, put it beside deadwater.conf.";
        }
        // An older one is a backup.
        boolean mayBeNewSettings = name.matches(".*\\.conf(\\..*)?|deadwater.*\\.(txt|rtf|docx?|odt|pages)")
                && file.lastModified() > settings.lastModified();
        return mayBeNewSettings
                ? "The settings must be a text file named deadwater.conf, at the top of the card."
                : null;
    }
}
