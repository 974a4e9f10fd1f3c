package deadwater.puzzle.campaign;

import deadwater.core.Level;
import deadwater.core.UserText;
import java.text.Normalizer;
import java.util.Comparator;
import java.util.Locale;
import java.util.regex.Pattern;

/** The names of level files and packs, as people read them. Nothing here depends on the locale. */
public final class FileNames {
    public static final String LEVEL = ".level";
    public static final String ZIP = ".zip";

    /** 2 comes before 10, and letter case and accents only break ties. */
    public static final Comparator<String> AS_PEOPLE_COUNT =
            Comparator.comparing(FileNames::sortKey).thenComparing(Comparator.naturalOrder());

    private static final Pattern NUMBER = Pattern.compile("0*([0-9]+)");
    private static final Pattern ACCENT = Pattern.compile("\\p{M}");

    private FileNames() {}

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
        return UserText.printable(without(fileName, LEVEL)).strip();
    }

    /** One spelling for all the ways in which systems keep a name's accents and capitals. */
    static String folded(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }

    private static String sortKey(String name) {
        String decomposed = Normalizer.normalize(without(without(name, LEVEL), ZIP), Normalizer.Form.NFD);
        String letters = ACCENT.matcher(decomposed).replaceAll("").toLowerCase(Locale.ROOT);
        // With its length in front of it, a longer number sorts after a shorter one.
        return NUMBER.matcher(letters)
                .replaceAll(number -> (1_000_000 + number.group(1).length()) + number.group(1));
    }
}
