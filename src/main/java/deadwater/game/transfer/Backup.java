package deadwater.game.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.base.BadInput;
import deadwater.base.store.FileEntry;
import deadwater.base.store.Store;
import deadwater.base.text.Text;
import deadwater.game.editor.DraftFolder;
import deadwater.game.progress.Progress;
import deadwater.game.progress.SaveFile;
import deadwater.game.progress.Saved;
import deadwater.rules.campaign.FileNames;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * All that a person has, as a zip of {@code deadwater.save}, {@code levels/} and {@code drafts/}. Each pack is a folder
 * in {@code levels/}. It only reads the store, and reports whatever it has to leave out.
 *
 * @param progress the running game's, which may be newer than the store's
 * @param unwritten the text of each draft that is only in memory, by the name of its file
 */
public record Backup(Store store, Saved progress, Map<String, String> unwritten) {
    public static final String NAME = "deadwater-backup.zip";
    static final String LEVELS = "levels";
    static final String DRAFTS = "drafts";

    /** The save alone, with whatever another game has stored since. */
    public String saveText(Consumer<String> leftOut) {
        Progress both = new Progress(progress);
        try {
            new SaveFile(store, leftOut::accept).peek().ifPresent(both::join);
        } catch (IOException | BadInput e) {
            leftOut.accept(Text.FILES_STORED_SAVE_LEFT_OUT.with(String.valueOf(e.getMessage())));
        }
        return both.text();
    }

    /** Throws only if {@code out} does. */
    public void writeTo(OutputStream out, Consumer<String> leftOut) throws IOException {
        ZipWriter zip = new ZipWriter(out);
        zip.add(SaveFile.NAME, saveText(leftOut).getBytes(UTF_8));
        for (Map.Entry<String, String> draft : unwritten.entrySet()) {
            zip.add(DRAFTS + "/" + draft.getKey(), draft.getValue().getBytes(UTF_8));
        }
        for (FileEntry draft : finder(file -> {}, leftOut).list(store.folder(DraftFolder.FOLDER))) {
            if (FileKind.byName(draft.name()) == FileKind.DRAFT && !unwritten.containsKey(draft.name())) {
                copy(draft, DRAFTS + "/" + draft.name(), zip, leftOut);
            }
        }
        Map<String, String> packsById = new HashMap<>();
        for (FileEntry entry : finder(file -> {}, leftOut).list(store.folder(""))) {
            List<FileEntry> files = new ArrayList<>();
            finder(files::add, leftOut).search(entry);
            String name = FileNames.without(entry.name(), FileNames.ZIP);
            boolean isPack = FileKind.holdsFiles(entry) && !files.isEmpty();
            String namesake = isPack ? packsById.putIfAbsent(StageIds.pack(name), entry.name()) : null;
            if (namesake != null) {
                leftOut.accept(Text.FILES_LEFT_OUT.with(
                        Text.FILES_REASON.with(entry.label(), Text.FILES_SAME_NAME.with(namesake))));
                continue;
            }
            for (FileEntry file : files) {
                copy(
                        file,
                        LEVELS + "/" + name
                                + file.label().substring(entry.label().length()),
                        zip,
                        leftOut);
            }
        }
        zip.finish();
    }

    private static LevelFinder finder(Consumer<FileEntry> found, Consumer<String> leftOut) {
        return new LevelFinder(
                found, (label, why) -> leftOut.accept(Text.FILES_LEFT_OUT.with(Text.FILES_REASON.with(label, why))));
    }

    private static void copy(FileEntry file, String path, ZipWriter zip, Consumer<String> leftOut) throws IOException {
        String text;
        try {
            if (!zip.hasRoomFor(file.size())) {
                throw new BadInput(Text.FILES_REASON.with(file.label(), Text.FILES_BACKUP_FULL));
            }
            text = file.text(DraftFolder.LIMIT);
        } catch (BadInput | IOException e) {
            leftOut.accept(Text.FILES_LEFT_OUT.with(String.valueOf(e.getMessage())));
            return;
        }
        zip.add(path, text.getBytes(UTF_8));
    }

    /** What lies at the top of a backup, or null if this folder or zip is none. */
    static @Nullable List<FileEntry> topOf(FileEntry folder) {
        LevelFinder finder = new LevelFinder(file -> {}, (label, reportedWhenItIsRead) -> {});
        List<FileEntry> top = finder.list(folder);
        // Zipping a folder puts the folder itself into the zip.
        top = top.size() == 1 && top.get(0).isFolder() ? finder.list(top.get(0)) : top;
        return top.stream().anyMatch(entry -> entry.name().equals(SaveFile.NAME)) ? top : null;
    }
}
