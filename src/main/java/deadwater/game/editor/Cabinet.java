package deadwater.game.editor;

import deadwater.base.BadInput;
import deadwater.base.UserText;
import deadwater.base.store.Store;
import deadwater.game.editor.DraftFolder.Kept;
import deadwater.rules.campaign.FileNames;
import deadwater.rules.format.LevelFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds, opens and deletes the levels that have been made here, in jobs. Deleting only moves them to a bin. */
record Cabinet(Store store, DraftFolder drafts, Filing filing) {
    private static final String BIN = ".bin";
    private static final int LONGEST_TITLE = 40;

    /** The level that was open last, or else the newest draft. Null if there is neither. */
    @Nullable
    Document resume() throws IOException {
        new OldDrafts(store, drafts).migrate();
        String last = drafts.last();
        try {
            if (last != null && !last.endsWith(DraftFolder.SUFFIX) && store.exists(last)) {
                return openFile(last);
            }
        } catch (IOException | BadInput unusable) {
            // Whatever has become of that file, the drafts can still be had.
        }
        List<String> names = new ArrayList<>(drafts.names());
        if (names.remove(last)) {
            names.add(0, last);
        }
        for (String name : names) {
            Kept kept = drafts.read(name);
            if (kept != null) {
                return open(kept);
            }
        }
        return null;
    }

    /**
     * A file, with any changes to it that were never saved. One that does not exist yet is a new level, to be saved there.
     *
     * @throws BadInput if it is broken
     */
    Document openFile(String file) throws IOException {
        String text = store.read(file, LevelFile.LIMIT);
        Home home = Home.of(file, text == null ? "" : text);
        for (String name : drafts.names()) {
            Kept kept = drafts.read(name);
            if (kept != null && home.equals(kept.home())) {
                return open(kept);
            }
        }
        Draft draft = text == null ? Draft.fresh() : Draft.parse(store.describe(file), text);
        return new Document(draft, home, draft, new DraftFolder.DraftSlot());
    }

    Document open(Listed level) throws IOException {
        Kept kept = level.draft() == null ? null : drafts.read(level.draft());
        if (kept != null) {
            return open(kept);
        }
        if (level.file() == null || !store.exists(level.file())) {
            throw new BadInput(level.title() + " is no longer there, or cannot be read");
        }
        return openFile(level.file());
    }

    private Document open(Kept kept) {
        return new Document(kept.draft(), kept.home(), unchangedFile(kept.home()), kept.slot());
    }

    /** What a level's file holds, unless something else has changed it since. */
    private @Nullable Draft unchangedFile(@Nullable Home home) {
        try {
            String text = home == null ? null : store.read(home.file(), LevelFile.LIMIT);
            return home != null && text != null && Home.of(home.file(), text).equals(home)
                    ? Draft.parse(home.file(), text)
                    : null;
        } catch (IOException | BadInput unusable) {
            return null;
        }
    }

    /** The drafts, newest first, and then the rest of OWN. */
    List<Listed> list() throws IOException {
        new OldDrafts(store, drafts).migrate();
        List<String> files = new ArrayList<>(filing.ownFiles());
        List<Listed> levels = new ArrayList<>();
        for (String name : drafts.names()) {
            Kept kept = drafts.read(name);
            if (kept == null) {
                tidyAway(name, levels);
            } else {
                Home home = kept.home();
                boolean changesOwnFile = home != null && unchangedFile(home) != null && files.remove(home.file());
                levels.add(listed(kept, home != null && changesOwnFile ? home.file() : null));
            }
        }
        for (String file : files) {
            levels.add(listed(file, file));
        }
        return levels;
    }

    private void tidyAway(String draft, List<Listed> levels) {
        try {
            store.locked(() -> drafts.setAsideIfDamaged(draft));
        } catch (IOException unreadable) {
            levels.add(new Listed(
                    "Draft " + DraftFolder.numberOf(draft),
                    UserText.printable(String.valueOf(unreadable.getMessage())),
                    "",
                    null,
                    draft,
                    0));
        }
    }

    /** What was deleted, latest first. */
    List<Listed> bin() throws IOException {
        List<Listed> levels = new ArrayList<>();
        List<String> names = drafts.newestFirst(BIN);
        for (String name : names) {
            String number = BIN + "/" + DraftFolder.numberOf(name);
            Kept changes =
                    names.contains(number + DraftFolder.SUFFIX) ? drafts.read(number + DraftFolder.SUFFIX) : null;
            if (FileNames.endsWith(name, FileNames.LEVEL)) {
                levels.add(changes == null ? listed(name, unnumbered(name)) : listed(changes, name));
            } else if (changes != null
                    && name.equals(changes.name())
                    && names.stream().noneMatch(other -> other.startsWith(number + " "))) {
                levels.add(listed(changes, null));
            }
        }
        return levels;
    }

    /** Puts a listed level in the bin, unless its draft is no longer the one that was listed. Call it under the lock. */
    void delete(Listed level) throws IOException {
        Kept kept = level.draft() == null ? null : drafts.read(level.draft());
        if (kept != null && kept.text().hashCode() != level.draftHash()) {
            throw new BadInput("another editor has changed it");
        }
        delete(level.file(), level.draft());
    }

    /** Puts a copy of a file that is about to be replaced in the bin, unless it is the level's own and unchanged. */
    void keepCopy(String file, @Nullable Home home) {
        try {
            String text = store.read(file, LevelFile.LIMIT);
            if (text != null && !Home.of(file, text).equals(home)) {
                store.locked(() -> store.write(BIN + "/" + drafts.unusedNumber(BIN) + " " + Home.lastPart(file), text));
            }
        } catch (IOException | BadInput noCopy) {
            // The maker has agreed to replace it, and may be fleeing a data folder that takes nothing.
        }
    }

    /** Call it under the lock. */
    void delete(@Nullable String file, @Nullable String draft) throws IOException {
        String number = BIN + "/" + drafts.unusedNumber(BIN);
        if (file != null && store.exists(file)) {
            store.rename(file, number + " " + file);
        }
        if (draft != null && store.exists(draft)) {
            store.rename(draft, number + DraftFolder.SUFFIX);
        }
    }

    /** Takes a level out of the bin, and returns it as it is then listed. Call it under the lock. */
    Listed restore(Listed level) throws IOException {
        String file = null;
        String draft = null;
        if (level.file() != null && store.exists(level.file())) {
            file = filing.unused(unnumbered(level.file()));
            filing.requireRoom(file, level.board());
            store.rename(level.file(), file);
        }
        Kept changes = level.draft() == null ? null : drafts.read(level.draft());
        if (changes != null) {
            // The changes follow their file, which has a new name if another level has taken its old one.
            Home home = changes.home();
            draft = drafts.unusedName();
            store.write(
                    draft,
                    DraftFolder.text(
                            changes.draft(), home == null || file == null ? home : new Home(file, home.checksum())));
            store.delete(changes.name());
        }
        return new Listed(level.title(), level.sentence(), level.board(), file, draft, 0);
    }

    private static String unnumbered(String binned) {
        return binned.substring(binned.indexOf(' ') + 1);
    }

    private static Listed listed(Kept kept, @Nullable String file) {
        Home home = kept.home();
        String otherwise = home == null
                ? "Draft " + DraftFolder.numberOf(kept.name())
                : FileNames.asLevelName(Home.lastPart(home.file()));
        String state =
                home == null ? "a draft that has never been saved" : "unsaved changes to " + Home.lastPart(home.file());
        return listed(kept.draft(), otherwise, state, file, kept);
    }

    private Listed listed(String file, String fileName) {
        try {
            String text = store.read(file, LevelFile.LIMIT);
            if (text == null) {
                throw new BadInput(fileName + ": it cannot be read from here");
            }
            Draft draft = Draft.parse(fileName, text);
            return listed(draft, FileNames.asLevelName(fileName), "saved as " + fileName, file, null);
        } catch (IOException | BadInput broken) {
            return new Listed(
                    FileNames.asLevelName(fileName),
                    UserText.printable(String.valueOf(broken.getMessage())),
                    "",
                    file,
                    null,
                    0);
        }
    }

    static Listed listed(Draft draft, String ifUnnamed, String state, @Nullable String file, @Nullable Kept kept) {
        String title = UserText.printable(
                UserText.shortened(draft.name().isEmpty() ? ifUnnamed : draft.name(), LONGEST_TITLE, ".."));
        String sentence =
                title + ", " + draft.columns() + " by " + draft.rows() + ": " + UserText.printable(state) + ".";
        return new Listed(
                title,
                sentence,
                LevelFile.format(draft.level().named("").signed("")),
                file,
                kept == null ? null : kept.name(),
                kept == null ? 0 : kept.text().hashCode());
    }
}
