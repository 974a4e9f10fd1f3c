package deadwater.puzzle.campaign;

import static deadwater.puzzle.campaign.FileNames.folded;
import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.core.Level;
import deadwater.core.UserText;
import deadwater.puzzle.format.LevelFile;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/**
 * The ids of people's stages and packs, which are checksums of their names and contents. Saves hold them in a kiosk's
 * counts, and those of version 1.0.0 in their stars too, so the way in which they are made must never change.
 */
public final class StageIds {
    private static final Pattern NAME_HEADER =
            Pattern.compile("(?i)\uFEFF?\\p{javaWhitespace}*name\\p{javaWhitespace}*:");

    private StageIds() {}

    public static String own(String fileName, String text, Level level) {
        String name = nameAsTyped(text, level);
        Level puzzle = level.named(name.isEmpty() ? FileNames.asLevelName(fileName) : name);
        return "own-" + checksum(fileName + "\n" + LevelFile.format(puzzle.signed("")));
    }

    /** The same for a folder and a zip of one name, on any system. */
    public static String pack(String name) {
        return "pack-" + checksum(folded(name));
    }

    public static String inPack(String packName, String pathInPack, Level level) {
        // Zipping a folder puts the folder itself into the zip, which should not make its levels new ones.
        String path = folded(pathInPack).replaceFirst("^" + Pattern.quote(folded(packName) + "/"), "");
        return pack(packName) + "-" + checksum(path + "\n" + LevelFile.format(level.signed("")));
    }

    // Saves hold ids in which the tabs and no-break spaces of a name are not yet blanks.
    private static String nameAsTyped(String text, Level level) {
        for (String line : (Iterable<String>) text.lines()::iterator) {
            Matcher header = NAME_HEADER.matcher(line);
            if (header.lookingAt()) {
                return UserText.printable(line.substring(header.end()).strip());
            }
        }
        return level.name();
    }

    private static String checksum(String text) {
        CRC32 checksum = new CRC32();
        checksum.update(text.getBytes(UTF_8));
        return Long.toHexString(checksum.getValue());
    }
}
