package deadwater.game.editor;

import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.base.BadInput;
import deadwater.base.UserText;
import deadwater.base.store.Store;
import deadwater.rules.campaign.FileNames;
import deadwater.rules.campaign.UserLevels;
import deadwater.rules.format.LevelFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes the editor's level files, in jobs. It replaces no text that it has not seen, unless it is told where. */
record Filing(Store store) {
    record Filed(Home home, String sentence) {}

    /**
     * Saves to the chosen file, or else to the level's own, or else to a new one in the data folder.
     *
     * @throws BadInput if OWN has no room for it
     */
    Filed save(Draft draft, @Nullable Home home, @Nullable String chosen) throws IOException {
        Home target = home != null && chosen == null && hasGone(home) ? null : home;
        String wanted = chosen != null ? store.nameOf(chosen) : target == null ? null : target.file();
        // The lock is the data folder's, and a level must be able to leave one that cannot be written.
        return wanted == null || Home.isOwn(wanted)
                ? store.lockedFor(() -> write(draft, target, chosen))
                : write(draft, target, chosen);
    }

    /** A folder that was moved or a disk that was unplugged is not made again, for nobody would look there. */
    private boolean hasGone(Home home) throws IOException {
        return !Home.isOwn(home.file()) && !home.equals(Home.of(home.file(), "")) && !store.exists(home.file());
    }

    private Filed write(Draft draft, @Nullable Home home, @Nullable String chosen) throws IOException {
        String text = draft.text();
        boolean overtaken = chosen == null && home != null && hasChanged(home, text);
        String file = chosen != null ? store.nameOf(chosen) : placeFor(draft, home, overtaken);
        if (text.getBytes(UTF_8).length > LevelFile.LIMIT.maxBytes()) {
            throw new BadInput("its file would be over " + LevelFile.LIMIT.inWords());
        }
        if (Home.isOwn(file)) {
            requireRoom(file, text);
        }
        store.write(file, text);
        String where = overtaken ? ", as the first file has changed." : Home.isOwn(file) ? ", in the world OWN." : ".";
        return new Filed(Home.of(file, text), "Saved as " + UserText.printable(store.describe(file)) + where);
    }

    /** The level files that lie in the data folder. */
    List<String> ownFiles() throws IOException {
        return store.list("").stream()
                .filter(Home::isOwn)
                .sorted(FileNames.AS_PEOPLE_COUNT)
                .toList();
    }

    /** Throws {@link BadInput} if the file would be past a limit of OWN, and so be missing from the map. */
    void requireRoom(String file, String text) throws IOException {
        List<String> others = new ArrayList<>(ownFiles());
        boolean isNew = !others.remove(file);
        int before = lengthOf(file);
        long characters = UserLevels.lengthOf(text);
        for (String other : characters > before ? others : List.<String>of()) {
            characters += lengthOf(other);
        }
        if ((isNew && others.size() >= UserLevels.MAX_OWN_LEVELS)
                || characters > UserLevels.MAX_OWN_KIBIBYTES * 1_024L) {
            throw new BadInput("OWN is full, so put some of its levels in the bin, or in a pack");
        }
    }

    private int lengthOf(String file) {
        try {
            return UserLevels.lengthOf(Objects.requireNonNullElse(store.read(file, LevelFile.LIMIT), ""));
        } catch (IOException | BadInput notOnTheMapEither) {
            return 0;
        }
    }

    private String placeFor(Draft draft, @Nullable Home home, boolean overtaken) throws IOException {
        if (home == null) {
            return unused(stemFor(draft.name()) + FileNames.LEVEL);
        }
        return overtaken ? unused(home.file()) : home.file();
    }

    private boolean hasChanged(Home home, String toBeWritten) throws IOException {
        try {
            String text = store.read(home.file(), LevelFile.LIMIT);
            return text != null
                    && !text.equals(toBeWritten)
                    && !Home.of(home.file(), text).equals(home);
        } catch (BadInput noLongerALevel) {
            return true;
        }
    }

    // Plain letters and digits make a name that every system, locale and memory card takes.
    static String stemFor(String levelName) {
        StringBuilder bare = new StringBuilder();
        levelName.chars().forEach(letter -> bare.append(UserText.withoutAccent((char) letter)));
        String letters =
                bare.toString().replaceAll("['\u2019\\u0300-\\u036F]", "").replaceAll("[^A-Za-z0-9-]+", " ");
        String stem =
                UserText.shortened(letters.strip(), Editor.MAX_LETTERS, "").strip();
        // Windows takes these for devices, whatever follows them.
        return stem.matches("(?i)CON|PRN|AUX|NUL|(COM|LPT)[0-9]") ? stem + " level" : stem;
    }

    /** This name if no file has it, and otherwise the same with a number. */
    String unused(String file) throws IOException {
        String stem = FileNames.without(file, FileNames.LEVEL);
        for (int number = 1; ; number++) {
            String name =
                    (stem.isEmpty() ? "Level " + number : number == 1 ? stem : stem + " " + number) + FileNames.LEVEL;
            if (!store.exists(name)) {
                return name;
            }
        }
    }
}
