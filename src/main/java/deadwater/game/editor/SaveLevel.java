package deadwater.game.editor;

import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.base.BadInput;
import deadwater.base.UserText;
import deadwater.base.store.Store;
import deadwater.base.text.Text;
import deadwater.rules.campaign.FileNames;
import deadwater.rules.format.LevelFile;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Saves to the chosen path, or else to the level's own file, or else to a new file in OWN. A file that something else
 * has changed is replaced only if it was chosen.
 */
record SaveLevel(Document document, Draft draft, @Nullable String chosenPath)
        implements FileCommand<SaveLevel.SavedLevel> {
    record SavedLevel(FileVersion version, String sentence) {}

    @Override
    public SavedLevel run(Store store) throws IOException {
        // Read here, since a save earlier in the queue may have given the level a file. Only a save changes it.
        FileVersion origin = document.origin();
        if (chosenPath != null) {
            String file = store.nameOf(chosenPath);
            copyToBin(store, file, origin);
            return lockedIfOwn(store, file, () -> write(store, file, false));
        }
        OwnFolder own = new OwnFolder(store);
        if (origin == null || hasVanished(store, origin)) {
            String wanted = OwnFolder.stemFor(draft.name()) + FileNames.LEVEL;
            return store.lockedFor(() -> write(store, own.unusedName(wanted), false));
        }
        return lockedIfOwn(store, origin.file(), () -> {
            boolean conflict = hasChanged(store, origin);
            return write(store, conflict ? own.unusedName(origin.file()) : origin.file(), conflict);
        });
    }

    // The lock is a file in the data folder. Saving elsewhere must work even if that folder is unwritable.
    private static SavedLevel lockedIfOwn(Store store, String file, Store.ChangeWithResult<SavedLevel> change)
            throws IOException {
        return OwnFolder.contains(file) ? store.lockedFor(change) : change.make();
    }

    private SavedLevel write(Store store, String file, boolean conflict) throws IOException {
        String text = draft.text();
        if (text.getBytes(UTF_8).length > LevelFile.LIMIT.maxBytes()) {
            throw new BadInput(Text.EDITOR_TOO_LARGE.with(LevelFile.LIMIT.inWords()));
        }
        if (OwnFolder.contains(file)) {
            new OwnFolder(store).requireRoom(file, text);
        }
        store.write(file, text);
        Text sentence = conflict
                ? Text.EDITOR_SAVED_BESIDE
                : OwnFolder.contains(file) ? Text.EDITOR_SAVED_IN_OWN : Text.EDITOR_SAVED;
        return new SavedLevel(FileVersion.of(file, text), sentence.with(UserText.printable(store.describe(file))));
    }

    /** Keeps a copy of the file that is about to be replaced, unless it is the level's own and unchanged. */
    private static void copyToBin(Store store, String file, @Nullable FileVersion origin) {
        try {
            String text = store.read(file, LevelFile.LIMIT);
            if (text != null && !FileVersion.of(file, text).equals(origin)) {
                store.locked(() -> store.write(Bin.unusedPrefix(store) + " " + FileVersion.baseName(file), text));
            }
        } catch (IOException | BadInput noCopy) {
            // The user agreed to replace the file, and may be saving there because the data folder is full.
        }
    }

    /** A folder that was moved or a disk that was unplugged is not created again, since nobody would look there. */
    private static boolean hasVanished(Store store, FileVersion origin) throws IOException {
        boolean existed = !origin.matches("");
        return existed && !OwnFolder.contains(origin.file()) && !store.exists(origin.file());
    }

    private boolean hasChanged(Store store, FileVersion origin) throws IOException {
        try {
            String text = store.read(origin.file(), LevelFile.LIMIT);
            return text != null && !text.equals(draft.text()) && !origin.matches(text);
        } catch (BadInput noLongerText) {
            return true;
        }
    }
}
