package deadwater.editor;

import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.core.BadInput;
import deadwater.core.UserText;
import deadwater.editor.Document.Home;
import deadwater.puzzle.campaign.FileNames;
import deadwater.puzzle.campaign.Shelf;
import deadwater.puzzle.format.LevelFile;
import deadwater.store.Store;
import java.io.IOException;
import java.text.Normalizer;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Reads and writes the editor's level files, in jobs. It replaces no text that it has not seen, unless it is told where. */
record Filing(Store store) {
    record Filed(Home home, Notice notice) {}

    /** A file that does not exist yet is a new level, to be saved there. Throws {@link BadInput} for a broken one. */
    Revision open(String file) throws IOException {
        String text = store.read(file, LevelFile.LIMIT);
        Draft draft = text == null ? Draft.fresh() : Draft.parse(file, text);
        return new Revision(draft, new Document(new Home(file, checksum(text == null ? "" : text)), draft));
    }

    /** Saves to the chosen file, or else to the level's own, or else to a new one in the data folder. */
    Filed save(Draft draft, @Nullable Home home, @Nullable String chosen) throws IOException {
        boolean overtaken = chosen == null && home != null && hasChanged(home);
        String file = chosen != null ? chosen : placeFor(draft, home, overtaken);
        String text = draft.text();
        store.write(file, text);
        String saved = "Saved as " + UserText.printable(nameOf(file));
        return new Filed(
                new Home(file, checksum(text)),
                new Notice(Notice.Tone.SAVED, saved + (overtaken ? ", as the first file has changed." : where(file))));
    }

    static String nameOf(String file) {
        return file.substring(Math.max(file.lastIndexOf('/'), file.lastIndexOf('\\')) + 1);
    }

    private String placeFor(Draft draft, @Nullable Home home, boolean overtaken) throws IOException {
        if (home == null) {
            return unused("", draft.name());
        }
        String name = nameOf(home.file());
        return overtaken
                ? unused(FileNames.without(home.file(), name), FileNames.without(name, FileNames.LEVEL))
                : home.file();
    }

    private boolean hasChanged(Home home) throws IOException {
        try {
            String text = store.read(home.file(), LevelFile.LIMIT);
            return text != null && checksum(text) != home.checksum();
        } catch (BadInput noLongerALevel) {
            return true;
        }
    }

    // Plain letters and digits make a name that every system, locale and memory card takes.
    private String unused(String folder, String levelName) throws IOException {
        String letters = Normalizer.normalize(levelName, Normalizer.Form.NFD).replaceAll("\\p{M}|'", "");
        String stem = UserText.shortened(letters.replaceAll("[^A-Za-z0-9-]+", " "), Editor.MAX_LETTERS, "")
                .strip();
        for (int number = 1; ; number++) {
            String name = stem.isEmpty() ? "Level " + number : number == 1 ? stem : stem + " " + number;
            if (!store.exists(folder + name + FileNames.LEVEL)) {
                return store.describe(folder + name + FileNames.LEVEL);
            }
        }
    }

    private String where(String file) throws IOException {
        if (!store.describe(nameOf(file)).equals(file)) {
            return ".";
        }
        long levels = store.list("").stream()
                .filter(other -> FileNames.endsWith(other, FileNames.LEVEL))
                .count();
        return levels > Shelf.MAX_OWN_LEVELS
                ? ", but OWN shows only " + Shelf.MAX_OWN_LEVELS + " levels."
                : ", in the world OWN.";
    }

    private static long checksum(String text) {
        CRC32 checksum = new CRC32();
        checksum.update(text.getBytes(UTF_8));
        return checksum.getValue();
    }
}
