package deadwater.rules.campaign;

import deadwater.base.UserText;
import deadwater.rules.Level;
import java.util.Comparator;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The names of level files and packs, as people read them. Nothing here depends on the locale. */
public final class FileNames {
    public static final String LEVEL = ".level";
    public static final String ZIP = ".zip";

    /** 2 comes before 10, and letter case and accents only break ties. */
    public static final Comparator<String> AS_PEOPLE_COUNT =
            Comparator.comparing(FileNames::sortKey).thenComparing(Comparator.naturalOrder());

    private static final Pattern NUMBER = Pattern.compile("0*([0-9]+)");

    // Text editors' locks and backups, macOS's companion files, and the folder that every ext4 disk has.
    private static final Pattern CLUTTER = Pattern.compile("(?<![^/])(\\.|(__MACOSX|lost\\+found)(?![^/]))|~(?![^/])");

    // Windows takes these for devices, whatever suffix follows them.
    private static final Pattern DEVICE = Pattern.compile("(?i)(CON|PRN|AUX|NUL|(COM|LPT)[0-9]) *(\\..*)?");

    private FileNames() {}

    public static boolean isDevice(String name) {
        return DEVICE.matcher(name).matches();
    }

    /** Whether any part of a path is something that only a computer would have put there. */
    public static boolean isClutter(String path) {
        return CLUTTER.matcher(path).find();
    }

    /** A name from elsewhere, changed so that every system can store it, and none hides it or leaves its folder. */
    public static String storable(String name) {
        String plain = UserText.withoutControls(name)
                .replaceAll("[\\\\/:*?\"<>|]", "_")
                .replaceFirst("^[. ]+", "")
                // Windows refuses a blank at the end, and drops a dot.
                .replaceFirst("[. ]$", "_");
        return plain.isEmpty() || isClutter(plain) ? "_" + plain + "_" : isDevice(plain) ? "_" + plain : plain;
    }

    /** Whether one is the other with the numbers that make a name free, as "Reef 2" is "Reef". */
    public static boolean differOnlyByNumbers(String one, String other) {
        return one.length() < other.length()
                ? differOnlyByNumbers(other, one)
                : one.startsWith(other) && one.substring(other.length()).matches("( [0-9]+)*");
    }

    /** What {@link #AS_PEOPLE_COUNT} compares first. It ignores a rare accent only if that is a combining mark. */
    public static String sortKey(String name) {
        StringBuilder letters = new StringBuilder();
        for (char letter : without(without(name, LEVEL), ZIP).toCharArray()) {
            int type = Character.getType(letter);
            if (type != Character.NON_SPACING_MARK
                    && type != Character.COMBINING_SPACING_MARK
                    && type != Character.ENCLOSING_MARK) {
                letters.append(UserText.withoutAccent(letter));
            }
        }
        StringBuilder key = new StringBuilder();
        int end = 0;
        for (Matcher number = NUMBER.matcher(letters); number.find(); end = number.end()) {
            // With its length in front of it, a longer number sorts after a shorter one.
            key.append(letters, end, number.start())
                    .append(1_000_000 + number.group(1).length())
                    .append(number.group(1));
        }
        return key.append(letters, end, letters.length()).toString().toLowerCase(Locale.ROOT);
    }

    public static boolean endsWith(String name, String suffix) {
        return name.regionMatches(true, name.length() - suffix.length(), suffix, 0, suffix.length());
    }

    public static String without(String name, String suffix) {
        return endsWith(name, suffix) ? name.substring(0, name.length() - suffix.length()) : name;
    }

    /** The level, with its file's name if it has none of its own. */
    public static Level named(Level level, String fileName) {
        return level.name().isEmpty() ? level.named(asLevelName(fileName)) : level;
    }

    /** What a level with no name of its own is called. */
    public static String asLevelName(String fileName) {
        return UserText.withoutControls(without(fileName, LEVEL)).strip();
    }
}
