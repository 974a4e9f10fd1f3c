package deadwater.game.transfer;

import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.base.UserText;
import deadwater.base.store.FileEntry;
import deadwater.rules.Level;
import deadwater.rules.campaign.FileNames;
import deadwater.rules.campaign.World;
import deadwater.rules.format.LevelFile;
import java.io.BufferedReader;
import java.io.StringReader;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.zip.CRC32;

/**
 * The ids of people's stages and packs, which are checksums of their names and contents. Saves hold them in a kiosk's
 * counts, and those of version 1.0.0 in their stars too, so the way in which they are made must never change.
 */
final class StageIds {
    private StageIds() {}

    static String own(String fileName, String text, Level level) {
        // Here the tabs and no-break spaces of a name are not yet blanks.
        String name = nameIn(text, UnaryOperator.identity()).orElseGet(() -> plainName(text, level));
        String stem =
                UserText.revealed(FileNames.without(fileName, FileNames.LEVEL)).strip();
        return "own-" + checksum(fileName, name.isEmpty() ? stem : name, level);
    }

    /** The same for a folder and a zip of one name, on any system. */
    static String pack(String name) {
        return World.PACK_PREFIX + checksum(folded(name));
    }

    static String inPack(String packName, FileEntry pack, FileEntry file, String text, Level level) {
        String inPack = file.label().substring(pack.label().length() + 1);
        if (file instanceof Zip.ZippedFile zipped) {
            String asUtf8 = zipped.member().pathAsUtf8().replaceAll("(?<![^/])/", "");
            inPack =
                    (zipped.zip().label() + "/" + asUtf8).substring(pack.label().length() + 1);
        }
        // Zipping a folder puts the folder itself into the zip, which should not make its levels new ones.
        String path = folded(inPack).replaceFirst("^" + Pattern.quote(folded(packName) + "/"), "");
        return pack(packName) + "-" + checksum(path, plainName(text, level), level);
    }

    private static String plainName(String text, Level level) {
        return nameIn(text, LevelFile::withPlainBlanks).orElse(level.name());
    }

    // The name in an id keeps whatever a spreadsheet put after it.
    private static Optional<String> nameIn(String text, UnaryOperator<String> tidied) {
        for (String line : (Iterable<String>)
                new BufferedReader(new StringReader(text)).lines().map(tidied)::iterator) {
            int colon = line.indexOf(':');
            if (colon > 0
                    && line.substring(line.startsWith("\uFEFF") ? 1 : 0, colon)
                            .strip()
                            .equalsIgnoreCase("name")) {
                return Optional.of(line.substring(colon + 1).strip());
            }
        }
        return Optional.empty();
    }

    /** One spelling for all the ways in which systems keep a name's accents and capitals. */
    private static String folded(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    /** Of the path and the level's file, with no author, and with a ? in the name for each joiner. */
    private static String checksum(String path, String name, Level level) {
        String file = LevelFile.format(level.named(name.isEmpty() ? "" : "?").signed(""));
        int nameAt = name.isEmpty() ? 0 : file.indexOf('?');
        CRC32 checksum = new CRC32();
        checksum.update((path + "\n" + file.substring(0, nameAt)).getBytes(UTF_8));
        // A name can be a megabyte long, so it is not copied.
        name.codePoints()
                .forEach(point -> checksum.update(
                        UserText.revealed(new String(Character.toChars(point))).getBytes(UTF_8)));
        checksum.update(file.substring(name.isEmpty() ? 0 : nameAt + 1).getBytes(UTF_8));
        return Long.toHexString(checksum.getValue());
    }

    private static String checksum(String text) {
        CRC32 checksum = new CRC32();
        checksum.update(text.getBytes(UTF_8));
        return Long.toHexString(checksum.getValue());
    }
}
