package deadwater.puzzle.campaign;

import deadwater.core.Level;
import deadwater.core.UserText;

/** The names of level files and packs, as people read them. Nothing here depends on the locale. */
public final class FileNames {
    public static final String LEVEL = ".level";
    public static final String ZIP = ".zip";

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
        return UserText.withoutControls(without(fileName, LEVEL)).strip();
    }
}
