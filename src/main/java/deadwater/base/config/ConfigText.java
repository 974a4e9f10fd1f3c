package deadwater.base.config;

import static deadwater.base.UserText.quote;

import deadwater.base.config.ConfigOrigin.ConfigLayer;
import java.io.BufferedReader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A text of {@code key = value} lines and comments. {@code java.util.Properties} would lose the line numbers, the
 * comments and the backslashes of a Windows path.
 *
 * @param source its name in messages
 */
public record ConfigText(String source, String text) {
    private static final String BYTE_ORDER_MARK = "\uFEFF";

    /**
     * Reads the lines as one layer.
     *
     * @param errors gains each line that sets none of these keys, or that gives a key a second, different value
     */
    public ConfigValues read(List<ConfigKey> keys, ConfigLayer layer, List<ConfigError> errors) {
        ConfigValues values = new ConfigValues();
        List<String> lines = lines();
        for (int i = 0; i < lines.size(); i++) {
            ConfigLine line = ConfigLine.of(lines.get(i));
            try {
                if (!line.assignment().isEmpty()) {
                    add(values, line.parse(keys, new ConfigOrigin(layer, source, i + 1)));
                }
            } catch (ConfigError error) {
                errors.add(error);
            }
        }
        return values;
    }

    /** The same, but throws the first error. */
    public ConfigValues read(List<ConfigKey> keys, ConfigLayer layer) {
        List<ConfigError> errors = new ArrayList<>();
        ConfigValues values = read(keys, layer, errors);
        if (!errors.isEmpty()) {
            throw errors.get(0);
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

    private static void add(ConfigValues values, ConfigValue value) {
        ConfigValue earlier = values.get(value.key());
        if (!values.isGiven(value.key())) {
            values.put(value);
        } else if (!earlier.meansTheSameAs(value)) {
            throw value.refused("is already set to " + quote(earlier.text()) + "; keep one line");
        }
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
        return new ArrayList<>(new BufferedReader(new StringReader(text.replace(BYTE_ORDER_MARK, "")))
                .lines()
                .toList());
    }
}
