package deadwater.commands;

import deadwater.base.config.ConfigKey;
import deadwater.base.config.ConfigValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads flags that are nothing but config keys with their values, as in {@code --display pi}. That is how a handheld
 * starts, and setting picocli up for it would take as long as all the rest of the start. Everything else, and every
 * mistake, is left to picocli.
 */
final class PlainFlags {
    private PlainFlags() {}

    static Optional<List<ConfigValue>> read(List<String> words) {
        List<ConfigValue> values = new ArrayList<>();
        for (int at = 0; at < words.size(); at += 2) {
            ConfigKey key = keyOf(words.get(at));
            boolean hasValue = at + 1 < words.size() && !words.get(at + 1).startsWith("-");
            if (key == null || !hasValue || words.indexOf(words.get(at)) < at) {
                return Optional.empty();
            }
            values.add(ConfigValue.ofFlag(key, words.get(at + 1)));
        }
        return Optional.of(values);
    }

    private static @Nullable ConfigKey keyOf(String flag) {
        for (ConfigKey key : Config.KEYS) {
            if (flag.equals("--" + key)) {
                return key;
            }
        }
        return null;
    }
}
