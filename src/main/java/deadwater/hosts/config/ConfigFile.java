package deadwater.hosts.config;

import static deadwater.base.config.ConfigValue.quote;

import deadwater.base.BadInput;
import deadwater.base.config.ConfigKey;
import deadwater.base.config.ConfigValue;
import deadwater.base.config.ConfigValues;
import deadwater.base.store.TextLimit;
import deadwater.hosts.disk.SafeFile;
import deadwater.hosts.disk.UserFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The text of a config file: {@code key = value} lines and comments. {@code java.util.Properties} would lose the line
 * numbers, the comments and the backslashes of a Windows path.
 */
public record ConfigFile(Path path, String text) {
    public static final int MAX_BYTES = 64 * 1024;

    private static final TextLimit LIMIT = new TextLimit(MAX_BYTES, "64 KiB");
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    public static ConfigFile read(Path path) {
        return new ConfigFile(path, UserFiles.text(path, LIMIT));
    }

    public static ConfigFile readIfPresent(Path path) {
        return Files.notExists(path) ? new ConfigFile(path, "") : read(path);
    }

    /** Sets keys in a file, which need not exist yet. A power cut or a full disk leaves the old file whole. */
    public static void update(Path path, Map<ConfigKey, String> values) throws IOException {
        String text = readIfPresent(path).with(values);
        if (Files.exists(path) && !Files.isRegularFile(path)) {
            // A device such as /dev/null must not be replaced.
            Files.writeString(path, text);
        } else {
            SafeFile.write(path, text);
        }
    }

    /** Reads the lines. One that sets none of these keys, or gives a key a second, different value, is refused. */
    public ConfigValues values(List<ConfigKey> keys) {
        if (text.startsWith("{\\rtf")) {
            throw new BadInput(path + " is rich text. Save it again as plain text; in TextEdit, that is under Format");
        }
        ConfigValues values = new ConfigValues();
        List<String> lines = lines();
        for (int i = 0; i < lines.size(); i++) {
            ConfigLine line = ConfigLine.of(lines.get(i));
            if (!line.assignment().isEmpty()) {
                ConfigValue value = parse(line, keys, path + ":" + (i + 1) + ": ");
                ConfigValue earlier = values.get(value.key());
                if (values.isGiven(value.key()) && !earlier.meansTheSameAs(value)) {
                    throw value.refused("is already set to " + quote(earlier.text()) + "; keep one line");
                }
                if (!values.isGiven(value.key())) {
                    values.put(value);
                }
            }
        }
        return values;
    }

    /**
     * The text with these keys set and all else kept. A key takes the place of its old value, or else goes under the
     * comment that shows its default, or else at the end.
     */
    public String with(Map<ConfigKey, String> values) {
        List<String> lines = lines();
        values.forEach((key, value) -> set(lines, key, key + " = " + value));
        String ending = text.contains("\r\n") ? "\r\n" : "\n";
        return String.join(ending, lines) + ending;
    }

    /** The number of the line of this file that a refusal is about, or 0 if it names none. */
    public int lineNamedIn(BadInput refusal) {
        Matcher place = Pattern.compile(Pattern.quote(path.toString()) + ":(\\d+): ")
                .matcher(String.valueOf(refusal.getMessage()));
        return place.lookingAt() ? Integer.parseInt(place.group(1)) : 0;
    }

    /** What the line with this number says, without its comment. */
    public String assignment(int line) {
        return ConfigLine.of(lines().get(line - 1)).assignment();
    }

    /** The line is left empty, so that the others keep their numbers. */
    public ConfigFile without(int line) {
        List<String> lines = lines();
        lines.set(line - 1, "");
        return new ConfigFile(path, String.join("\n", lines));
    }

    private static void set(List<String> lines, ConfigKey key, String assignment) {
        boolean replaced = false;
        int place = lines.size();
        for (int i = 0; i < lines.size(); i++) {
            ConfigLine line = ConfigLine.of(lines.get(i));
            if (key.isNamed(line.keyName())) {
                lines.set(i, assignment + line.comment());
                replaced = true;
            } else if (line.isExampleOf(key)) {
                place = i + 1;
            }
        }
        if (!replaced) {
            lines.add(place, assignment);
        }
    }

    private List<String> lines() {
        return new ArrayList<>(text.replace(BYTE_ORDER_MARK, "").lines().toList());
    }

    private static ConfigValue parse(ConfigLine line, List<ConfigKey> keys, String where) {
        if (!line.hasEqualsSign()) {
            throw new BadInput(where + "expected key = value, not " + quote(line.assignment()));
        }
        for (ConfigKey key : keys) {
            if (key.isNamed(line.keyName())) {
                return new ConfigValue(key, line.value(key.kind()), where + key);
            }
        }
        throw new BadInput(where + "unknown key " + quote(line.keyName()) + "; the manual lists the keys");
    }
}
