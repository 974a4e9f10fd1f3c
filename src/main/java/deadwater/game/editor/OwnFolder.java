package deadwater.game.editor;

import deadwater.base.BadInput;
import deadwater.base.UserText;
import deadwater.base.store.Store;
import deadwater.base.text.Text;
import deadwater.rules.campaign.FileNames;
import deadwater.rules.campaign.UserLevels;
import deadwater.rules.format.LevelFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The level files that lie directly in the data folder, which make up the world OWN. For use in jobs. */
public record OwnFolder(Store store) {
    static boolean contains(String file) {
        return !file.contains("/") && FileNames.endsWith(file, FileNames.LEVEL) && !file.startsWith(".");
    }

    List<String> files() throws IOException {
        return store.list("").stream()
                .filter(OwnFolder::contains)
                .sorted(FileNames.AS_PEOPLE_COUNT)
                .toList();
    }

    /** Throws {@link BadInput} if the file would be past a limit of OWN, and so be missing from the map. */
    void requireRoom(String file, String text) throws IOException {
        List<String> others = new ArrayList<>(files());
        boolean isNew = !others.remove(file);
        long characters = UserLevels.lengthOf(text);
        if (characters > UserLevels.lengthOf(textOf(file))) {
            characters += others.stream()
                    .map(this::textOf)
                    .mapToLong(UserLevels::lengthOf)
                    .sum();
        }
        if (!UserLevels.fitsInOwn(isNew ? others.size() + 1 : 0, characters)) {
            throw new BadInput(Text.EDITOR_OWN_FULL.get());
        }
    }

    /** Empty if it cannot be read, as it then takes no room on the map. */
    String textOf(String file) {
        try {
            return Objects.requireNonNullElse(store.read(file, LevelFile.LIMIT), "");
        } catch (IOException | BadInput unreadable) {
            return "";
        }
    }

    // Plain letters and digits make a name that every system, locale and memory card accepts.
    public static String stemFor(String levelName) {
        StringBuilder bare = new StringBuilder();
        levelName.chars().forEach(letter -> bare.append(UserText.withoutAccent((char) letter)));
        String letters =
                bare.toString().replaceAll("['\u2019\\u0300-\\u036F]", "").replaceAll("[^A-Za-z0-9-]+", " ");
        String stem =
                UserText.shortened(letters.strip(), Editor.MAX_LETTERS, "").strip();
        return FileNames.isDevice(stem) ? stem + " level" : stem;
    }

    /** This name if no file has it, and otherwise the same with a number. */
    String unusedName(String file) throws IOException {
        String stem = FileNames.without(file, FileNames.LEVEL);
        for (int number = 1; ; number++) {
            String name = (stem.isEmpty()
                            ? FileNames.storable(Text.EDITOR_FILE_NAME.with(number))
                            : number == 1 ? stem : stem + " " + number)
                    + FileNames.LEVEL;
            if (!store.exists(name)) {
                return name;
            }
        }
    }
}
