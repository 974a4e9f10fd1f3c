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
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * All that a person has, as a zip of {@code deadwater.save}, {@code levels/}, {@code drafts/} and {@code languages/}. Each
 * pack is a folder in {@code levels/}. It only reads the store, and reports whatever it has to leave out.
 *
 * @param progress the running game's, which may be newer than the store's
 * @param unwritten the text of each draft that is only in memory, by the name of its file
 */
public record Backup(Store store, Saved progress, Map<String, String> unwritten) {
    public static final String NAME = "deadwater-backup.zip";
    /** Version 1.0.0 kept all drafts in this file, which stays until the editor is next opened. */
    static final String OLD_DRAFTS = "deadwater.draft";

    static final String DRAFTS = "drafts";
    private static final String LEVELS = "levels";
    /** Where the card moves files that were in the way of its copies. */
    private static final String MOVED_ASIDE = "yours";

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

    /**
     * Throws only if {@code out} does.
     *
     * @param moreLevels folders of levels and packs beside the store's
     */
    public void writeTo(OutputStream out, Consumer<String> leftOut, FileEntry... moreLevels) throws IOException {
        write(new ZipWriter(out), leftOut, moreLevels);
    }

    /** Whether an earlier backup has a file or some progress that this one would not have. */
    public boolean lacksPartOf(FileEntry earlier, FileEntry... moreLevels) throws IOException {
        ZipWriter zip = new ZipWriter(OutputStream.nullOutputStream());
        write(zip, reason -> {}, moreLevels);
        return entriesOf(earlier).stream().anyMatch(part -> lacks(part, zip));
    }

    private boolean lacks(FileEntry part, ZipWriter zip) {
        if (part.isFolder()) {
            return entriesOf(part).stream().anyMatch(inside -> lacks(inside, zip));
        }
        try {
            return part.name().equals(SaveFile.NAME)
                    ? progress.lacksPartOf(SaveFile.parse(part.text(SaveFile.LIMIT)))
                    : !zip.holds(part.text(DraftFolder.LIMIT).getBytes(UTF_8));
        } catch (BadInput mayStillBeOfUse) {
            return true;
        }
    }

    private void write(ZipWriter zip, Consumer<String> leftOut, FileEntry... moreLevels) throws IOException {
        zip.add(SaveFile.NAME, saveText(leftOut).getBytes(UTF_8));
        for (Map.Entry<String, String> draft : unwritten.entrySet()) {
            zip.add(DRAFTS + "/" + draft.getKey(), draft.getValue().getBytes(UTF_8));
        }
        for (FileEntry draft : finder(file -> {}, leftOut).list(store.folder(DraftFolder.FOLDER))) {
            if (FileKind.byName(draft.name()) == FileKind.DRAFT && !unwritten.containsKey(draft.name())) {
                copy(draft, DRAFTS + "/" + draft.name(), zip, leftOut);
            }
        }
        List<FileEntry> entries = new ArrayList<>(finder(file -> {}, leftOut).list(store.folder("")));
        for (FileEntry file : LanguageFiles.in(store.folder(LanguageFiles.FOLDER))) {
            copy(file, LanguageFiles.FOLDER + "/" + file.name(), zip, leftOut);
        }
        for (FileEntry folder : moreLevels) {
            entries.addAll(finder(file -> {}, leftOut).list(folder));
        }
        entries.removeIf(Backup::isPlainly);
        addLevels(entries, zip, leftOut);
        zip.finish();
    }

    private static void addLevels(List<FileEntry> entries, ZipWriter zip, Consumer<String> leftOut) throws IOException {
        Map<String, String> packsById = new HashMap<>();
        Set<String> levelNames = new HashSet<>();
        for (FileEntry entry : entries) {
            if (entry.name().equals(OLD_DRAFTS) && levelNames.add(OLD_DRAFTS)) {
                copy(entry, DRAFTS + "/" + OLD_DRAFTS, zip, leftOut);
            }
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
            for (int number = 2; !isPack && !files.isEmpty() && !levelNames.add(name); number++) {
                name = FileNames.without(entry.name(), FileNames.LEVEL) + " " + number + FileNames.LEVEL;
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
        List<FileEntry> top = entriesOf(folder);
        for (int depth = 0; top.stream().noneMatch(Backup::isTheGamesOwn); depth++) {
            // Zipping a folder puts the folder itself into the zip, perhaps with a note beside it.
            List<FileEntry> inner = top.stream()
                    .filter(entry -> entry.isFolder() || FileKind.byName(entry.name()) != FileKind.UNKNOWN)
                    .toList();
            if (depth == LevelFinder.MAX_DEPTH
                    || inner.size() != 1
                    || !inner.get(0).isFolder()) {
                return null;
            }
            top = entriesOf(inner.get(0));
        }
        return top;
    }

    /** Somebody who has only made levels has drafts and no save. */
    private static boolean isTheGamesOwn(FileEntry entry) {
        return entry.name().equals(SaveFile.NAME) || entry.name().equals(DraftFolder.FOLDER);
    }

    /** Whether it holds only what a backup is written with, so that a new backup may replace it. */
    public static boolean isNothingElse(FileEntry zip) {
        List<String> names = entriesOf(zip).stream().map(FileEntry::name).toList();
        return names.contains(SaveFile.NAME)
                && List.of(SaveFile.NAME, LEVELS, DRAFTS, LanguageFiles.FOLDER).containsAll(names);
    }

    /** Whether it is laid out just as a backup is. A pack that happens to hold a save is not. */
    public static boolean isPlainly(FileEntry entry) {
        List<FileEntry> top = FileKind.holdsFiles(entry) ? topOf(entry) : null;
        return top != null
                && top.stream()
                        .allMatch(part -> FileKind.holdsFiles(part)
                                ? List.of(LEVELS, DRAFTS, DraftFolder.FOLDER, MOVED_ASIDE)
                                                .contains(part.name())
                                        || LanguageFiles.isTheirFolder(part)
                                : FileKind.byName(part.name()) != FileKind.LEVEL);
    }

    /** The save, levels, packs, drafts and languages of a backup. Throws {@link BadInput} if it is too large. */
    static List<FileEntry> partsOf(FileEntry backup, Consumer<String> troubles) throws IOException {
        LevelFinder finder =
                new LevelFinder(file -> {}, (label, why) -> troubles.accept(Text.FILES_REASON.with(label, why)));
        boolean isPlain = isPlainly(backup);
        List<FileEntry> parts = new ArrayList<>();
        long bytes = 0;
        for (FileEntry entry : Objects.requireNonNullElse(topOf(backup), List.<FileEntry>of())) {
            if (entry.isFolder() && List.of(LEVELS, DRAFTS, DraftFolder.FOLDER).contains(entry.name())) {
                parts.addAll(finder.list(entry));
            } else if (!isPlain || kindOfPart(entry) != FileKind.PACK || !entry.isFolder()) {
                parts.add(entry);
            }
            bytes += entry.size();
        }
        if (bytes > Zip.MAX_BYTES) {
            throw new BadInput(Text.FILES_BACKUP_TOO_LARGE.with(backup.label(), Zip.MAX_BYTES >> 20));
        }
        parts.removeIf(part -> kindOfPart(part) == FileKind.UNKNOWN
                || (kindOfPart(part) == FileKind.SAVE && !part.name().equals(SaveFile.NAME)));
        // A draft names the level that it changes, so the levels go first.
        parts.sort(Comparator.comparing(part -> kindOfPart(part) == FileKind.DRAFT));
        return parts;
    }

    static FileKind kindOfPart(FileEntry part) {
        if (LanguageFiles.isTheirFolder(part)) {
            return FileKind.LANGUAGES;
        }
        return part.isFolder() ? FileKind.PACK : FileKind.byName(part.name());
    }

    /** What a folder or a zip holds, with a data folder's hidden drafts. Nothing if it cannot be read. */
    static List<FileEntry> entriesOf(FileEntry folder) {
        return new LevelFinder(file -> {}, (label, reportedWhenItIsRead) -> {}).listWithDrafts(folder);
    }
}
