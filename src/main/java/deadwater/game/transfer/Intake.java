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
import deadwater.game.progress.SaveFile;
import deadwater.game.progress.Saved;
import deadwater.game.transfer.Receipt.FirstLevel;
import deadwater.rules.Level;
import deadwater.rules.campaign.FileNames;
import deadwater.rules.format.LevelFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Takes in files of any kind. It only ever adds, so taking the same files in again changes nothing. {@link #take} is for
 * a job, and {@link #finish} for the thread that owns the progress.
 */
public final class Intake {
    /** Adds a save to the progress, and says whether that changed it. */
    public interface SaveTarget {
        boolean join(Saved save) throws IOException;
    }

    private final LevelImporter levels;
    private final PackImporter packs;
    private final List<Map.Entry<String, Saved>> saves = new ArrayList<>();
    private final List<String> news = new ArrayList<>();
    private final List<String> troubles = new ArrayList<>();
    private @Nullable FirstLevel first;
    private int newLevels;
    private int newDrafts;
    private int alreadyHere;
    private boolean isComplete;

    public Intake(Store store) {
        levels = new LevelImporter(store);
        packs = new PackImporter(store);
    }

    /** Both steps, for a store on which this process runs no game. A save counts only once it has been written. */
    public static Receipt into(Store store, FileEntry file, Log log) {
        return new Intake(store).take(List.of(file)).finish(save -> {
            Autosave autosave = new Autosave(store, Workers.inline(log), log);
            boolean changed = autosave.progress().join(save);
            autosave.flush();
            if (autosave.hasFailed()) {
                throw new IOException(Text.STORE_WRITE_FAILED.get());
            }
            return changed;
        });
    }

    /** Writes the levels, drafts and packs to the store, and reads the saves. Trouble is listed, and never thrown. */
    public Intake take(List<FileEntry> files) {
        files.forEach(file -> take(file, FileKind.of(file)));
        isComplete = true;
        return this;
    }

    public Receipt finish(SaveTarget progress) {
        for (Map.Entry<String, Saved> save : saves) {
            try {
                note(progress.join(save.getValue()) ? Text.FILES_SAVE_ADDED.with(save.getKey()) : null);
            } catch (IOException e) {
                refuse(Text.FILES_SAVE_REFUSED.with(save.getKey(), String.valueOf(e.getMessage())));
            }
        }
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
        return new Receipt(List.copyOf(news), List.copyOf(troubles), first);
    }

    private void take(FileEntry file, FileKind kind) {
        try {
            if (!file.isFile() && !file.isFolder()) {
                throw new BadInput(Text.FILES_REASON.with(file.label(), Text.FILES_NOT_REGULAR));
            }
            switch (kind) {
                case BACKUP -> takeBackup(file);
                case PACK -> takePack(file);
                case SAVE -> takeSave(file);
                case DRAFT -> takeDrafts(file);
                case OTHER_ARCHIVE -> refuse(Text.FILES_REASON.with(file.label(), Text.FILES_OTHER_ARCHIVE));
                default -> takeLevel(file, file.text(LevelFile.LIMIT), null);
            }
        } catch (BadInput | IllegalArgumentException unusable) {
            refuse(String.valueOf(unusable.getMessage()));
        } catch (IOException e) {
            refuse(Text.FILES_NOT_KEPT.with(file.label(), String.valueOf(e.getMessage())));
        }
    }

    private void takeBackup(FileEntry backup) throws IOException {
        LevelFinder finder = new LevelFinder(file -> {}, (label, why) -> refuse(Text.FILES_REASON.with(label, why)));
        List<FileEntry> files = new ArrayList<>();
        long bytes = 0;
        for (FileEntry entry : Objects.requireNonNullElse(Backup.topOf(backup), List.<FileEntry>of())) {
            boolean isPart =
                    entry.isFolder() && List.of(Backup.LEVELS, Backup.DRAFTS).contains(entry.name());
            // A draft names the level that it changes, so the levels go first.
            files.addAll(
                    entry.name().equals(Backup.LEVELS) ? 0 : files.size(),
                    isPart ? finder.list(entry) : List.of(entry));
            bytes += entry.size();
        }
        if (bytes > Zip.MAX_BYTES) {
            throw new BadInput(Text.FILES_BACKUP_TOO_LARGE.with(backup.label(), Zip.MAX_BYTES >> 20));
        }
        FirstLevel before = first;
        for (FileEntry file : files) {
            FileKind kind = file.isFolder() ? FileKind.PACK : FileKind.byName(file.name());
            if (kind != FileKind.UNKNOWN
                    && (kind != FileKind.SAVE || file.name().equals(SaveFile.NAME))) {
                take(file, kind);
            }
        }
        first = before;
    }

    private void takePack(FileEntry source) throws IOException {
        Map<String, String> texts = new LinkedHashMap<>();
        UserLevelsReader.Pack pack = UserLevelsReader.readAlone(source, texts::put, this::refuse);
        if (pack != null) {
            note(packs.add(pack, texts));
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
            playable = FileNames.named(LevelFile.parse(file.label(), level), file.name());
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
