package deadwater.commands.levels;

import deadwater.rules.Level;
import org.jspecify.annotations.Nullable;

/**
 * What {@code check} found in one file, or about one folder.
 *
 * @param level with the file's name if it has none of its own, or null if the file is broken
 * @param par 0 unless it can be won
 * @param message why it does not pass, or empty. That of a broken file begins with its name, and perhaps a line.
 */
record Checked(String file, @Nullable Level level, CheckStatus result, int par, String message) {
    enum CheckStatus {
        WON,
        UNWINNABLE,
        BROKEN,
        UNKNOWN
    }

    static Checked broken(String file, String message) {
        return new Checked(file, null, CheckStatus.BROKEN, 0, message);
    }

    /** The line that is printed for it when no CSV is wanted. */
    String line() {
        if (level == null) {
            return message;
        }
        String author = level.author().isEmpty() ? "" : " by " + level.author();
        return file + ": \"" + level.name() + "\"" + author + ": "
                + (result == CheckStatus.WON ? "par " + par : message);
    }
}
