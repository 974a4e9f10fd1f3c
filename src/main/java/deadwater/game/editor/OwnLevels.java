package deadwater.game.editor;

import deadwater.base.BadInput;
import deadwater.base.store.Store;
import deadwater.rules.campaign.FileNames;
import deadwater.rules.campaign.Stage;
import deadwater.rules.campaign.UserLevels;
import deadwater.rules.campaign.World;
import deadwater.rules.format.LevelFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The world OWN, for a host that has a store and no folder into which people could put files. It is used in jobs. */
public record OwnLevels(Store store) {
    /** A name for a level's file that every system takes. */
    public static String fileNameFor(String levelName) {
        String stem = OwnFolder.stemFor(levelName);
        return (stem.isEmpty() ? "Level" : stem) + FileNames.LEVEL;
    }

    /** The text of each level by the name of its file, in the order of the map. */
    public Map<String, String> texts() {
        try {
            Map<String, String> texts = new LinkedHashMap<>();
            for (String file : new OwnFolder(store).files()) {
                texts.put(file, Objects.requireNonNullElse(store.read(file, LevelFile.LIMIT), ""));
            }
            return texts;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public UserLevels userLevels() {
        List<Stage> stages = new ArrayList<>();
        List<String> passedOver = new ArrayList<>();
        texts().forEach((file, text) -> {
            try {
                String id = "own-"
                        + Long.toHexString(
                                FileVersion.of(file, file + "\n" + text).checksum());
                stages.add(new Stage(id, FileNames.named(LevelFile.parse(file, text), file)));
            } catch (BadInput broken) {
                passedOver.add(String.valueOf(broken.getMessage()));
            }
        });
        return new UserLevels(stages.isEmpty() ? List.of() : List.of(new World("own", "OWN", stages)), passedOver);
    }

    /**
     * Adds a file's level, unless it is there already, and returns its name in the store. It replaces nothing.
     *
     * @throws BadInput if it cannot be played, or OWN has no room for it
     */
    public String add(String fileName, String text) throws IOException {
        LevelFile.parse(fileName, text);
        // A name that starts with a dot would hide the level.
        String stem = FileNames.without(FileVersion.baseName(fileName), FileNames.LEVEL)
                .replaceFirst("^\\.+", "");
        return store.lockedFor(() -> {
            OwnFolder own = new OwnFolder(store);
            for (String file : own.files()) {
                if (file.startsWith(stem) && text.equals(store.read(file, LevelFile.LIMIT))) {
                    return file;
                }
            }
            String file = own.unusedName(stem + FileNames.LEVEL);
            own.requireRoom(file, text);
            store.write(file, text);
            return file;
        });
    }
}
