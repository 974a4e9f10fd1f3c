package deadwater.game.transfer;

import deadwater.base.store.FileEntry;
import deadwater.base.store.Store;
import deadwater.base.store.TextLimit;
import deadwater.rules.campaign.FileNames;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Which files hold an owner's languages, and how a backup's are added to the store. */
public final class LanguageFiles {
    public static final String FOLDER = "languages";
    public static final String SUFFIX = ".properties";
    public static final TextLimit LIMIT = new TextLimit(512 << 10, "512 KiB");

    private LanguageFiles() {}

    /** The language that a file of this name holds, or null if the name does not end as theirs do. */
    public static @Nullable String languageOf(String fileName) {
        // Notepad adds .txt to a name that it does not know.
        String name = FileNames.without(fileName, ".txt");
        return FileNames.endsWith(name, SUFFIX)
                ? FileNames.without(name, SUFFIX).toLowerCase(Locale.ROOT)
                : null;
    }

    /** A pack may have the same name. */
    static boolean isTheirFolder(FileEntry entry) {
        return entry.isFolder()
                && entry.name().equals(FOLDER)
                && Backup.entriesOf(entry).stream()
                        .noneMatch(file -> file.isFolder() || FileKind.byName(file.name()) == FileKind.LEVEL);
    }

    static List<FileEntry> in(FileEntry folder) {
        return Backup.entriesOf(folder).stream()
                .filter(file -> languageOf(file.name()) != null)
                .toList();
    }

    /** Returns its name in the store, which has a number if its own was in use, or null if it was there already. */
    static @Nullable String add(FileEntry file, Store store) throws IOException {
        String text = file.text(LIMIT);
        for (int number = 1; ; number++) {
            String name = FOLDER + "/" + languageOf(file.name()) + (number == 1 ? "" : "-" + number) + SUFFIX;
            String there = store.read(name, LIMIT);
            if (there == null) {
                store.write(name, text);
                return name;
            }
            if (there.equals(text)) {
                return null;
            }
        }
    }
}
