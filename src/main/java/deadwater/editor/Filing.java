package deadwater.editor;

import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.core.BadInput;
import deadwater.core.UserText;
import deadwater.editor.Document.Home;
import deadwater.files.SafeFile;
import deadwater.puzzle.campaign.FileNames;
import deadwater.puzzle.campaign.Shelf;
import deadwater.puzzle.format.LevelFile;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Reads and writes the editor's level files. It replaces no text that it has not seen, unless it is told where. */
record Filing(Path dataDir) {
    /** A file that does not exist yet is a new level, to be saved there. Throws {@link BadInput} for a broken one. */
    static Revision open(Path file) {
        boolean isNew = Files.notExists(file);
        String text = isNew ? "" : LevelFile.text(file);
        Draft draft = isNew ? Draft.fresh() : Draft.parse(file.toString(), text);
        return new Revision(draft, new Document(new Home(file.toAbsolutePath().normalize(), checksum(text)), draft));
    }

    /** Saves to the chosen file, or else to the level's own, or else to a new one in the data folder. */
    Notice save(Revision revision, @Nullable Path chosen) throws IOException {
        Home home = revision.document().home();
        boolean overtaken = chosen == null && home != null && hasChanged(home);
        Path file = chosen != null ? chosen.toAbsolutePath().normalize() : placeFor(revision.draft(), home, overtaken);
        String text = revision.draft().text();
        boolean exists = Files.exists(file);
        // A safe write renames a new file over the old, which would get past both a write-protection and a link.
        if (exists && !Files.isWritable(file)) {
            throw new AccessDeniedException(file.toString());
        }
        SafeFile.write(exists ? file.toRealPath() : file, text);
        revision.document().saved(new Home(file, checksum(text)), revision.draft());
        String saved = "Saved as " + UserText.printable(FileNames.of(file));
        return new Notice(Notice.Tone.SAVED, saved + (overtaken ? ", as the first file has changed." : where(file)));
    }

    private Path placeFor(Draft draft, @Nullable Home home, boolean overtaken) {
        if (home == null) {
            return unused(dataDir, draft.name());
        }
        String name = FileNames.without(FileNames.of(home.file()), FileNames.LEVEL);
        return overtaken ? unused(home.file().resolveSibling(""), name) : home.file();
    }

    private static boolean hasChanged(Home home) {
        try {
            return Files.exists(home.file()) && checksum(LevelFile.text(home.file())) != home.checksum();
        } catch (BadInput noLongerALevel) {
            return true;
        }
    }

    // Plain letters and digits make a name that every system, locale and memory card takes.
    private static Path unused(Path folder, String levelName) {
        String letters = Normalizer.normalize(levelName, Normalizer.Form.NFD).replaceAll("\\p{M}|'", "");
        String stem = UserText.shortened(letters.replaceAll("[^A-Za-z0-9-]+", " "), Editor.MAX_LETTERS, "")
                .strip();
        for (int number = 1; ; number++) {
            String name = stem.isEmpty() ? "Level " + number : number == 1 ? stem : stem + " " + number;
            Path file = folder.resolve(name + FileNames.LEVEL).toAbsolutePath().normalize();
            if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                return file;
            }
        }
    }

    private String where(Path file) throws IOException {
        if (!dataDir.toAbsolutePath().normalize().equals(file.getParent())) {
            return ".";
        }
        try (Stream<Path> files = Files.list(dataDir)) {
            long levels = files.filter(other -> FileNames.endsWith(other.toString(), FileNames.LEVEL))
                    .count();
            return levels > Shelf.MAX_LEVELS_IN_A_WORLD
                    ? ", but OWN shows only " + Shelf.MAX_LEVELS_IN_A_WORLD + " levels."
                    : ", in the world OWN.";
        }
    }

    private static long checksum(String text) {
        CRC32 checksum = new CRC32();
        checksum.update(text.getBytes(UTF_8));
        return checksum.getValue();
    }
}
