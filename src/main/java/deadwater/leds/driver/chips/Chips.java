package deadwater.leds.driver.chips;

import deadwater.base.config.ConfigError;
import deadwater.base.config.ConfigKey;
import deadwater.base.config.ConfigValue;
import deadwater.base.config.ConfigValues;
import deadwater.leds.driver.Chip;
import deadwater.leds.driver.Panel;
import deadwater.leds.driver.PanelKeys;
import deadwater.leds.driver.max7219.Max7219;
import deadwater.leds.driver.oled.Oled;
import deadwater.leds.driver.ws2812.Ws2812;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The chips that the game can drive. This is the only place outside its own package that names a chip. */
public final class Chips {
    /** The first is the default. */
    private static final Chip[] ALL = {new Max7219(), new Ws2812(), Oled.SH1106, Oled.SSD1306};

    public static final List<String> NAMES = names();
    public static final ConfigKey CHIP =
            ConfigKey.of("chip", ALL[0].toString(), "CHIP", "What drives the panel: " + String.join(", ", NAMES) + ".");

    /** The keys of every chip, each of them once. */
    public static final List<ConfigKey> KEYS = keys();

    private Chips() {}

    /** The panel that the keys describe. A value that its chip cannot use is thrown as a {@code BadInput}. */
    public static Panel panel(ConfigValues values) {
        Chip chosen = values.get(CHIP).oneOf(ALL);
        try {
            refuseKeysOfOtherChips(values, chosen);
            return chosen.panel(values);
        } catch (ConfigError error) {
            throw error.causedBy(values.get(CHIP));
        }
    }

    private static void refuseKeysOfOtherChips(ConfigValues values, Chip chosen) {
        for (Chip other : ALL) {
            for (ConfigKey key : other.keys()) {
                ConfigValue value = values.get(key);
                if (!value.isStandard() && !chosen.keys().contains(key)) {
                    throw value.refused("has no effect with chip = " + chosen
                            + (value.origin().isBuiltIn() ? "" : "; take it out"));
                }
            }
        }
    }

    private static List<String> names() {
        List<String> names = new ArrayList<>();
        for (Chip chip : ALL) {
            names.add(chip.toString());
        }
        return List.copyOf(names);
    }

    private static List<ConfigKey> keys() {
        Set<ConfigKey> keys = new LinkedHashSet<>(List.of(CHIP));
        keys.addAll(PanelKeys.COMMON);
        for (Chip chip : ALL) {
            keys.addAll(chip.keys());
        }
        return List.copyOf(keys);
    }
}
