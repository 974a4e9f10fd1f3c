package deadwater.commands;

import deadwater.base.BadInput;
import deadwater.base.UserText;
import deadwater.hosts.desktop.picture.PngMarker;
import deadwater.hosts.desktop.picture.PngMarker.Purpose;
import deadwater.hosts.disk.UserFiles;
import deadwater.rules.campaign.FileNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;

/**
 * Names the pictures of many levels. They lie side by side, so that all can be printed at once. The user has not chosen
 * these names, so a picture takes the place of nothing but one that an earlier {@code render} drew, and
 * that nobody has changed since. One with answers and one without never replace each other.
 */
final class PictureFolder {
    // Even at four bytes each, these letters and a number fit a file's name.
    private static final int LONGEST_STEM = 60;

    private final Path folder;
    private final Purpose purpose;
    // As a disk that ignores letter case and the spelling of accents would see them.
    private final Set<String> used = new HashSet<>();

    /** @throws BadInput if the name is plainly not that of a folder */
    PictureFolder(Path folder, Purpose purpose) {
        String name = UserFiles.nameOf(folder);
        boolean namesAFile = FileNames.endsWith(name, ".png") || FileNames.endsWith(name, FileNames.LEVEL);
        if (!Files.isDirectory(folder) && (namesAFile || Files.exists(folder))) {
            throw new BadInput(folder + ": each level gets a picture of its own, so name a folder for them");
        }
        this.folder = folder;
        this.purpose = purpose;
    }

    /**
     * The file for a level's picture. It makes the folder if need be.
     *
     * @param levelPath the level's path within its folder or zip, such as {@code ada/reef.level}
     */
    Path placeFor(String levelPath) throws IOException {
        String plain = UserText.printable(FileNames.without(levelPath, FileNames.LEVEL))
                .replace('/', '-');
        String stem = FileNames.storable(UserText.shortened(plain, LONGEST_STEM, ""));
        UserFiles.requireSpellable(stem);
        Files.createDirectories(folder);
        for (int number = 1; ; number++) {
            String name = stem + (number == 1 ? "" : " " + number) + ".png";
            Path file = folder.resolve(name);
            if (used.add(Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT)) && isFree(file)) {
                return file;
            }
        }
    }

    private boolean isFree(Path file) throws IOException {
        return !Files.exists(file, LinkOption.NOFOLLOW_LINKS)
                || (Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                        && PngMarker.purposeOf(file)
                                .filter(old -> old.hasAnswers() == purpose.hasAnswers())
                                .isPresent());
    }
}
