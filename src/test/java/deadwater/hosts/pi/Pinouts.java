package deadwater.hosts.pi;

import deadwater.Panels;
import deadwater.base.config.ConfigKey;
import deadwater.base.config.ConfigValue;
import deadwater.base.config.ConfigValues;
import deadwater.base.device.Button;
import java.util.Arrays;

/** Pinouts as a config file would describe them. */
public final class Pinouts {
    private Pinouts() {}

    /** Each line is {@code key = value}, for a pin or for the chip. */
    public static Pinout of(String... lines) {
        ConfigValues values = new ConfigValues();
        for (String line : lines) {
            for (ConfigKey key : PinKeys.KEYS) {
                if (line.startsWith(key + " = ")) {
                    values.put(ConfigValue.ofFlag(key, line.substring(line.indexOf('=') + 1)));
                }
            }
        }
        String[] chip =
                Arrays.stream(lines).filter(line -> line.startsWith("chip")).toArray(String[]::new);
        return PinKeys.read(values, Panels.of(chip).needs());
    }

    public static Pinout withoutButtons() {
        return of(Arrays.stream(Button.values())
                .map(button -> "pin-" + ConfigValue.nameOf(button) + " = none")
                .toArray(String[]::new));
    }
}
