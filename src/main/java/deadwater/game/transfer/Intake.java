package deadwater.game.transfer;

import deadwater.base.BadInput;
import deadwater.base.UserText;
import deadwater.base.jobs.Log;
import deadwater.base.jobs.Workers;
import deadwater.base.store.FileEntry;
import deadwater.base.store.Store;
import deadwater.base.text.Text;
import deadwater.game.editor.DraftFolder;
import deadwater.game.editor.LevelImporter;
import deadwater.game.editor.LevelImporter.Imported;
import deadwater.game.progress.Autosave;
import deadwater.game.progress.Progress;
import deadwater.game.progress.SaveFile;
import deadwater.game.progress.Saved;
import deadwater.game.transfer.Receipt.FirstLevel;
import deadwater.rules.Level;
import deadwater.rules.campaign.FileNames;
import deadwater.rules.campaign.UserLevels;
import deadwater.rules.format.LevelFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Takes in files of any kind. It only ever adds, so taking the same files in again changes nothing. {@link #take} is for
 * a job, and {@link #finish} for the thread that owns the progress.
 */
public final class Intake {

    private final Store store;
    private final LevelImporter levels;
    private final PackImporter packs;
    private final List<Map.Entry<String, Saved>> saves = new ArrayList<>();
    private final List<String> news = new ArrayList<>();
    private final List<String> troubles = new ArrayList<>();
    private final Set<String> kept = new HashSet<>();
    private @Nullable FirstLevel first;
    private int newLevels;
    private int newDrafts;
    private int alreadyHere;
    private boolean isComplete;

    /** The supplier reads the levels on the map, so that a pack which another folder has is not copied into the store. */
    public Intake(Store store, Supplier<UserLevels> onTheMap) {
        this.store = store;
        levels = new LevelImporter(store);
        packs = new PackImporter(store, onTheMap);
    }

    /** {@link #takeAndSave} for one file, where the store has all the levels that there are. */
    public static Receipt into(Store store, FileEntry file, Log log) {
        return new Intake(store, () -> UserLevels.EMPTY).takeAndSave(List.of(file), log);
    }

    /** Both steps on one thread, apart from any game. A save counts only once it has been written. */
    public Receipt takeAndSave(List<FileEntry> files, Log log) {
        take(files);
        if (saves.isEmpty()) {
            return receipt();
        }
        Autosave autosave = new Autosave(store, Workers.inline(log), log);
        return finish(autosave.progress(), () -> {
            autosave.flush();
            return !autosave.hasFailed();
        });
    }

    /** Writes the levels, drafts and packs to the store, and reads the saves. Trouble is listed, and never thrown. */
    public Intake take(List<FileEntry> files) {
        files.forEach(file -> take(file, FileKind.of(file)));
        isComplete = true;
        return this;
    }

    /** Tells of what was taken since the last receipt. */
    public Receipt finish(Progress progress) {
        return finish(progress, () -> true);
    }

    private Receipt finish(Progress progress, BooleanSupplier write) {
        for (Map.Entry<String, Saved> save : saves) {
            boolean isNew = progress.join(save.getValue());
            if (!write.getAsBoolean()) {
                refuse(Text.FILES_SAVE_REFUSED.with(save.getKey(), Text.STORE_WRITE_FAILED));
                continue;
            }
            kept.add(save.getKey());
            boolean isPartial = progress.leavesOutPartOf(save.getValue());
            if (isNew || !isPartial) {
                note(isNew ? Text.FILES_SAVE_ADDED.with(save.getKey()) : null);
            }
            if (isPartial) {
                news.add(Text.FILES_SAVE_OWN_STANDS.with(save.getKey()));
            }
        }
        return receipt();
    }

    private Receipt receipt() {
        if (!isComplete) {
            refuse(Text.FILES_FAILED.get());
        }
        if (newLevels > 0) {
            news.add(newLevels == 1 ? Text.FILES_LEVEL_ADDED.get() : Text.FILES_LEVELS_ADDED.with(newLevels));
        }
        if (newDrafts > 0) {
            news.add(Text.FILES_DRAFTS_ADDED.with(newDrafts));
        }
        if (alreadyHere > 0) {
            news.add(Text.FILES_ALREADY_HERE.with(alreadyHere));
        }
        Receipt receipt = new Receipt(List.copyOf(news), List.copyOf(troubles), first);
        List.of(saves, news, troubles).forEach(List::clear);
        first = null;
        newLevels = newDrafts = alreadyHere = 0;
        isComplete = false;
        return receipt;
    }

    /** Whether all that could be used of a file is now in the store, even if there was trouble with the rest. */
    boolean hasKept(FileEntry file) {
        return kept.contains(file.label());
    }

    private void take(FileEntry file, FileKind kind) {
        try {
            if (!file.isFile() && !file.isFolder()) {
                throw new BadInput(Text.FILES_REASON.with(file.label(), whyNotAFile(file)));
            }
            switch (kind) {
                case BACKUP -> takeBackup(file);
                case PACK -> takePack(file);
                case LANGUAGES -> takeLanguages(file);
                case SAVE -> takeSave(file);
                case DRAFT -> takeDrafts(file);
                case OTHER_ARCHIVE -> refuse(Text.FILES_REASON.with(file.label(), Text.FILES_OTHER_ARCHIVE));
                case UNKNOWN -> takeLevel(file, textOfUnknown(file), null);
                default -> takeLevel(file, file.text(LevelFile.LIMIT), null);
            }
        } catch (BadInput | IllegalArgumentException unusable) {
            refuse(String.valueOf(unusable.getMessage()));
        } catch (IOException e) {
            refuse(Text.FILES_NOT_KEPT.with(file.label(), String.valueOf(e.getMessage())));
        }
    }

    private static String whyNotAFile(FileEntry file) {
        try {
            file.size();
            return Text.FILES_NOT_REGULAR.get();
        } catch (IOException missing) {
            return file.whyUnreadable(missing);
        }
    }

    private void takeBackup(FileEntry backup) throws IOException {
        List<FileEntry> parts = Backup.partsOf(backup, this::refuse);
        FirstLevel before = first;
        parts.forEach(part -> take(part, Backup.kindOfPart(part)));
        first = before;
    }

    private void takePack(FileEntry source) throws IOException {
        Map<String, String> texts = new LinkedHashMap<>();
        UserLevelsReader.Pack pack = UserLevelsReader.readAlone(source, texts::put, this::refuse);
        if (pack != null) {
            note(packs.add(pack, texts));
            kept.add(source.label());
        }
    }

    private void takeLanguages(FileEntry folder) throws IOException {
        for (FileEntry file : LanguageFiles.in(folder)) {
            try {
                String name = LanguageFiles.add(file, store);
                note(name == null ? null : Text.FILES_LANGUAGE_ADDED.with(name));
            } catch (BadInput unreadable) {
                refuse(String.valueOf(unreadable.getMessage()));
            }
        }
    }

    private static String textOfUnknown(FileEntry file) {
        try {
            return file.text(LevelFile.LIMIT);
        } catch (BadInput noText) {
            throw new BadInput(Text.FILES_UNKNOWN_KIND.with(String.valueOf(noText.getMessage())));
        }
    }

    private void takeSave(FileEntry file) {
        String text = file.text(SaveFile.LIMIT);
        try {
            saves.add(Map.entry(file.label(), SaveFile.parse(text)));
        } catch (BadInput damage) {
            refuse(Text.FILES_SAVE_REFUSED.with(file.label(), String.valueOf(damage.getMessage())));
        }
    }

    private void takeDrafts(FileEntry file) throws IOException {
        for (String draft : LevelImporter.draftsIn(file.label(), file.text(DraftFolder.LIMIT))) {
            takeLevel(file, draft.substring(draft.indexOf('\n') + 1), draft);
        }
    }

    /** A level with a flaw becomes a draft. Throws {@link BadInput} if the text is no level at all. */
    private void takeLevel(FileEntry file, String level, @Nullable String draft) throws IOException {
        Level playable = null;
        String flaw = null;
        try {
            playable = LevelFile.parse(file.label(), level);
            // A draft's file has only a number for its name.
            playable = draft == null ? FileNames.named(playable, file.name()) : playable;
        } catch (BadInput unplayable) {
            LevelFile.parseUnchecked(file.label(), level);
            flaw = unplayable.getMessage();
        }
        boolean isFirst = first == null || (first.playable() == null && playable != null);
        first = isFirst ? new FirstLevel(level, playable, null) : first;
        Imported imported = draft == null && flaw == null
                ? levels.addLevel(file.name(), level)
                : levels.addDraft(file.label(), draft == null ? DraftFolder.HEADING + "\n" + level : draft);
        first = isFirst ? new FirstLevel(level, playable, imported.name()) : first;
        kept.add(file.label());
        if (draft == null && flaw != null) {
            refuse(Text.FILES_FLAWED.with(flaw));
        } else if (!imported.isNew()) {
            alreadyHere++;
        } else if (draft == null) {
            newLevels++;
        } else {
            newDrafts++;
        }
    }

    /** @param added null if it was here already */
    private void note(@Nullable String added) {
        if (added == null) {
            alreadyHere++;
        } else {
            news.add(added);
        }
    }

    private void refuse(String reason) {
        troubles.add(UserText.shortened(reason, UserLevelsReader.LONGEST_REASON, "..."));
    }
}
