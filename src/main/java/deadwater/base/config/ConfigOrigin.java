package deadwater.base.config;

/**
 * Where a value was written.
 *
 * @param source the file's name; or, where there are no lines, what a message puts before the key
 * @param line counted from 1, or 0 if the source is not a file
 */
public record ConfigOrigin(ConfigLayer layer, String source, int line) {
    public static final ConfigOrigin DEFAULT = new ConfigOrigin(ConfigLayer.DEFAULT, "", 0);
    public static final ConfigOrigin FLAG = new ConfigOrigin(ConfigLayer.FLAG, "--", 0);

    /** A later layer wins over an earlier one. */
    public enum ConfigLayer {
        DEFAULT,
        BUILD,
        FILE,
        /** What Deadwater's own card fixes, whatever its file says. */
        CARD,
        CALIBRATION,
        /** The command line, or the page's address. */
        FLAG
    }

    /** Whether it is a default or a build's value, which the user cannot edit. */
    public boolean isBuiltIn() {
        return layer == ConfigLayer.DEFAULT || layer == ConfigLayer.BUILD;
    }

    /** The start of a message, such as {@code deadwater.conf:3: } or {@code --}. */
    String prefix() {
        return line == 0 ? source : source + ":" + line + ": ";
    }
}
