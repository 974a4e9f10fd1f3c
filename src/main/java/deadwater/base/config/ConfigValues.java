package deadwater.base.config;

import deadwater.base.config.ConfigOrigin.ConfigLayer;
import java.util.ArrayList;
import java.util.List;

/** The values of a config in all its layers, still as text. A key has the value of the highest layer that sets it. */
public final class ConfigValues {
    private final List<ConfigValue> given = new ArrayList<>();

    /** Sets a key in the layer of the value's origin. */
    public void put(ConfigValue value) {
        remove(value.key(), value.origin().layer());
        given.add(value);
    }

    /** Returns whether that layer had set the key. */
    public boolean remove(ConfigKey key, ConfigLayer layer) {
        for (int i = 0; i < given.size(); i++) {
            if (given.get(i).key().equals(key) && given.get(i).origin().layer() == layer) {
                given.remove(i);
                return true;
            }
        }
        return false;
    }

    public ConfigValue get(ConfigKey key) {
        return get(key, key.standard());
    }

    /** For a key whose default depends on other keys, as the size of the panel does on its chip. */
    public ConfigValue get(ConfigKey key, String standard) {
        ConfigValue top = new ConfigValue(key, standard, ConfigOrigin.DEFAULT);
        for (ConfigValue value : given) {
            if (value.key().equals(key)
                    && value.origin().layer().compareTo(top.origin().layer()) > 0) {
                top = value;
            }
        }
        return top;
    }

    public boolean isGiven(ConfigKey key) {
        return get(key).origin().layer() != ConfigLayer.DEFAULT;
    }

    /** Adds all the layers of another. */
    public void putAll(ConfigValues other) {
        for (ConfigValue value : other.given) {
            put(value);
        }
    }
}
