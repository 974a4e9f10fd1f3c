package deadwater.base.config;

import java.util.HashMap;
import java.util.Map;

/** The value of every key, still as text. A key has its standard value until another is {@link #put}. */
public final class ConfigValues {
    private final Map<ConfigKey, ConfigValue> given = new HashMap<>();

    public void put(ConfigValue value) {
        given.put(value.key(), value);
    }

    public ConfigValue get(ConfigKey key) {
        return get(key, key.standard());
    }

    /** For a key whose default depends on other keys, as the size of the panel does on its chip. */
    public ConfigValue get(ConfigKey key, String standard) {
        ConfigValue value = given.get(key);
        return value == null ? new ConfigValue(key, standard, key.name()) : value;
    }

    public boolean isGiven(ConfigKey key) {
        return given.containsKey(key);
    }
}
