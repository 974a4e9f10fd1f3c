package deadwater.game.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.base.store.FileEntry;
import deadwater.game.progress.SaveFile;
import deadwater.rules.campaign.FileNames;
import java.io.IOException;
import java.io.InputStream;
import java.util.Locale;
import java.util.regex.Pattern;

/** What a file is meant to be, even if it is damaged. */
public enum FileKind {
    LEVEL,
    /** Such as {@code reef.level.txt}. */
    MISNAMED_LEVEL,
    DRAFT,
    SAVE,
    /** A folder or a zip. */
    PACK,
    /** A folder or a zip with a save at its top. */
    BACKUP,
    /** The folder of language files in a backup. */
    LANGUAGES,
    OTHER_ARCHIVE,
    /** It may still hold a level's text, which has no heading to tell it by. */
    UNKNOWN;

    private static final int HEAD_BYTES = 20;
    private static final Pattern ARCHIVE_ENDING = Pattern.compile("\\.(7z|rar|tar|tgz|tar\\.gz)$");
    private static final Pattern DRAFT_HEADING = Pattern.compile("deadwater-draft |draft (un)?saved");

    /** Opens nothing, and so calls a backup a pack. */
    public static FileKind byName(String fileName) {
        String name = fileName.toLowerCase(Locale.ROOT);
        if (name.endsWith(FileNames.LEVEL) || name.endsWith(FileNames.ZIP)) {
            return name.endsWith(FileNames.LEVEL) ? LEVEL : PACK;
        }
        if (ARCHIVE_ENDING.matcher(name).find()) {
            return OTHER_ARCHIVE;
        }
        if (name.endsWith(".save") || name.startsWith(SaveFile.NAME)) {
            return SAVE;
        }
        return name.endsWith(".draft") ? DRAFT : name.contains(FileNames.LEVEL) ? MISNAMED_LEVEL : UNKNOWN;
    }

    /** Goes by the first bytes where they tell, since browsers, editors and mail programs change names. */
    public static FileKind of(FileEntry entry) {
        if (LanguageFiles.isTheirFolder(entry)) {
            return LANGUAGES;
        }
        String head = head(entry);
        if (entry.isFolder() || head.startsWith("PK\3\4")) {
            return Backup.topOf(entry) == null ? PACK : BACKUP;
        }
        if (head.contains("deadwater-save")) {
            return SAVE;
        }
        return DRAFT_HEADING.matcher(head).lookingAt() ? DRAFT : byName(entry.name());
    }

    /** Whether it is a folder, or is named like a zip. */
    public static boolean holdsFiles(FileEntry entry) {
        return entry.isFolder() || byName(entry.name()) == PACK;
    }

    public boolean mayBeLevel() {
        return this == LEVEL || this == MISNAMED_LEVEL || this == UNKNOWN;
    }

    private static String head(FileEntry entry) {
        // A file in a zip is unpacked whole, so it goes by its name.
        if (!entry.isFile() || entry instanceof Zip.ZippedFile) {
            return "";
        }
        try (InputStream in = entry.open()) {
            return new String(in.readNBytes(HEAD_BYTES), UTF_8).replace("\uFEFF", "");
        } catch (IOException reportedWhenItIsRead) {
            return "";
        }
    }
}
