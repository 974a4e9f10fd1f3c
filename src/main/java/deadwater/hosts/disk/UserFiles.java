package deadwater.hosts.disk;

import deadwater.base.BadInput;
import deadwater.base.store.FileEntry;
import deadwater.base.store.TextLimit;
import deadwater.base.text.Text;
import deadwater.game.transfer.UserLevelsReader;
import deadwater.rules.Level;
import deadwater.rules.campaign.FileNames;
import deadwater.rules.campaign.UserLevels;
import deadwater.rules.format.LevelFile;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.text.Normalizer;

/** Reads the files that a user names. One that cannot be used is a {@link BadInput} with {@code FILE: cause}. */
public final class UserFiles {
    public static final boolean ON_WINDOWS = File.separatorChar == '\\';

    private UserFiles() {}

    public static String text(Path file, TextLimit limit) {
        try (InputStream in = Files.newInputStream(file)) {
            return limit.read(file.toString(), in);
        } catch (IOException e) {
            if (e instanceof NoSuchFileException && !file.isAbsolute()) {
                requireSpellable(System.getProperty("user.dir"));
            }
            throw new BadInput(Text.FILES_REASON.with(file, whyUnreadable(e)));
        }
    }

    /** OWN and the packs of these folders together. */
    public static UserLevels levelsIn(Path... folders) {
        FileEntry[] entries = new FileEntry[folders.length];
        for (int i = 0; i < folders.length; i++) {
            entries[i] = new DiskEntry(folders[i]);
        }
        return UserLevelsReader.read(entries);
    }

    /** What a name on the command line stands for: the file or folder, or else the campaign's level with that number. */
    public static FileEntry entry(Path file) {
        return CampaignEntry.isMeantBy(file) ? CampaignEntry.of(file) : new DiskEntry(file);
    }

    /** The level in a file, or else the campaign's level with that number. */
    public static Level level(Path file) {
        return CampaignEntry.isMeantBy(file)
                ? CampaignEntry.of(file).level()
                : LevelFile.parse(file.toString(), text(file, LevelFile.LIMIT));
    }

    /** The same, and a level with no name of its own takes the file's. */
    public static Level namedLevel(Path file) {
        return FileNames.named(level(file), nameOf(file));
    }

    /**
     * The last part of a path. Java decodes file names by the locale, which under {@code LC_ALL=C} ruins every accent.
     * A path's URI keeps the bytes, and decodes them as UTF-8.
     */
    public static String nameOf(Path file) {
        String byLocale = String.valueOf(file.getFileName());
        String[] parts = file.toUri().getPath().split("/", 0);
        String exact = parts.length == 0 ? byLocale : parts[parts.length - 1];
        // On macOS, Java composes the accents that the disk keeps apart, and ids have always followed Java.
        return exact.equals(byLocale)
                        || Normalizer.normalize(exact, Normalizer.Form.NFC).equals(byLocale)
                ? byLocale
                : exact;
    }

    /** Throws a {@link BadInput} that names the cause if Java cannot spell this path in the locale's encoding. */
    public static void requireSpellable(String path) {
        String encoding = System.getProperty("sun.jnu.encoding", "UTF-8");
        // Windows takes its paths in UTF-16, whatever the locale.
        if (!ON_WINDOWS
                && !encoding.equals("UTF-8")
                && (path.indexOf('\uFFFD') >= 0
                        || !Charset.forName(encoding).newEncoder().canEncode(path))) {
            throw new BadInput(path + ": this name has letters that the locale's encoding, " + encoding
                    + ", does not have. Run again with LC_ALL=C.UTF-8.");
        }
    }

    static String whyUnreadable(IOException failure) {
        return failure instanceof AccessDeniedException || failure instanceof NoSuchFileException
                ? cause(failure)
                : Text.FILES_UNREADABLE.with(cause(failure));
    }

    /** Why a file could not be used, in words, and without the file's name or that of a Java class. */
    public static String cause(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return Text.FILES_DENIED.get();
        }
        if (failure instanceof NoSuchFileException) {
            return Text.FILES_MISSING.get();
        }
        if (failure instanceof FileAlreadyExistsException inTheWay) {
            return Text.FILES_IN_THE_WAY.with(inTheWay.getFile());
        }
        return String.valueOf(failure instanceof FileSystemException named ? named.getReason() : failure.getMessage());
    }
}
