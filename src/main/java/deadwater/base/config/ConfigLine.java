package deadwater.base.config;

import static deadwater.base.UserText.isBlank;
import static deadwater.base.UserText.quote;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One line of a config file, cut into its parts.
 *
 * @param assignment what comes before the comment, with no blanks round it
 * @param comment the rest of the line, with the blanks that lead up to it
 */
record ConfigLine(String assignment, String comment) {
    // A word processor curls quotes, in the way of its language, and not always both.
    private static final String DOUBLE_QUOTES = "\"“”„‟«»";
    private static final String SINGLE_QUOTES = "'‘’‚‛‹›";

    /** A comment starts with {@code #} or {@code ;}, at the start of the line or after a blank, outside quotes. */
    static ConfigLine of(String text) {
        String line = stripped(text);
        boolean quoted = false;
        for (int i = 0; i < line.length(); i++) {
            char next = line.charAt(i);
            quoted ^= next == '"';
            if (next == '=' && i == line.indexOf('=')) {
                i = endOfQuotedValue(line, i);
            } else if (!quoted && (next == '#' || next == ';') && (i == 0 || isBlank(line.charAt(i - 1)))) {
                String assignment = stripped(line.substring(0, i));
                return new ConfigLine(assignment, line.substring(assignment.length()));
            }
        }
        return new ConfigLine(line, "");
    }

    /** Where the quote is that closes the value; or the equals sign, if the value is not in quotes. */
    private static int endOfQuotedValue(String line, int equalsSign) {
        int start = afterBlanks(line, equalsSign + 1);
        for (int end = start + 1; end < line.length(); end++) {
            if (arePair(line.charAt(start), line.charAt(end))) {
                // An apostrophe within the value is followed by more of it.
                int next = afterBlanks(line, end + 1);
                if (next == line.length() || (next > end + 1 && "#;".indexOf(line.charAt(next)) >= 0)) {
                    return end;
                }
            }
        }
        return equalsSign;
    }

    private static int afterBlanks(String text, int from) {
        int index = from;
        while (index < text.length() && isBlank(text.charAt(index))) {
            index++;
        }
        return index;
    }

    private static boolean arePair(char opening, char closing) {
        return (DOUBLE_QUOTES.indexOf(opening) >= 0 && DOUBLE_QUOTES.indexOf(closing) >= 0)
                || (SINGLE_QUOTES.indexOf(opening) >= 0 && SINGLE_QUOTES.indexOf(closing) >= 0);
    }

    /** @throws ConfigError unless the line gives one of these keys a value */
    ConfigValue parse(List<ConfigKey> keys, ConfigOrigin origin) {
        if (assignment.indexOf('=') < 0) {
            ConfigKey meant = named(assignment.split("[\\s:]", -1)[0], keys);
            throw new ConfigError(origin, meant, assignment, "expected key = value, not " + quote(assignment));
        }
        ConfigKey key = named(keyName(), keys);
        if (key == null) {
            throw new ConfigError(
                    origin, null, assignment, "unknown key " + quote(keyName()) + "; the manual lists the keys");
        }
        return new ConfigValue(key, value(key.kind()), origin);
    }

    private static @Nullable ConfigKey named(String name, List<ConfigKey> keys) {
        for (ConfigKey key : keys) {
            if (key.isNamed(name)) {
                return key;
            }
        }
        return null;
    }

    /** What comes before the equals sign, or nothing if there is none. */
    String keyName() {
        return stripped(assignment.substring(0, Math.max(0, assignment.indexOf('='))));
    }

    /** Whether this is a comment such as {@code #rotate = 0}, which shows a key's default. */
    boolean isExampleOf(ConfigKey key) {
        return assignment.isEmpty()
                && comment.startsWith("#")
                && key.isNamed(of(comment.substring(1)).keyName());
    }

    /** What follows the equals sign, without its quotes. */
    private String value(ConfigKey.KeyKind kind) {
        char[] value = unquoted(stripped(assignment.substring(assignment.indexOf('=') + 1)))
                .toCharArray();
        for (int i = 0; i < value.length; i++) {
            // A folder's name may really hold an unusual space, but a no-break one was pasted from a web page.
            if (kind == ConfigKey.KeyKind.TEXT ? value[i] == '\u00A0' : isBlank(value[i])) {
                value[i] = ' ';
            }
        }
        return new String(value);
    }

    private static String unquoted(String value) {
        boolean quoted = value.length() >= 2 && arePair(value.charAt(0), value.charAt(value.length() - 1));
        return quoted ? value.substring(1, value.length() - 1) : value;
    }

    /** Unlike {@link String#strip}, this also takes off no-break spaces. */
    private static String stripped(String text) {
        int start = afterBlanks(text, 0);
        int end = text.length();
        while (start < end && isBlank(text.charAt(end - 1))) {
            end--;
        }
        return text.substring(start, end);
    }
}
