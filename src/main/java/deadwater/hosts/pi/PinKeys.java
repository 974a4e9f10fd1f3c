package deadwater.hosts.pi;

import deadwater.base.config.ConfigKey;
import deadwater.base.config.ConfigValue;
import deadwater.base.config.ConfigValues;
import deadwater.base.device.Button;
import deadwater.hosts.pi.Pinout.ActiveLevel;
import deadwater.hosts.pi.Pinout.SpiDevice;
import deadwater.leds.driver.BusNeeds;
import deadwater.leds.driver.ControlPin;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The keys that say what is wired to the header. A pin that has two jobs is refused. */
public final class PinKeys {
    private static final ConfigKey SPI_DEVICE =
            ConfigKey.of("spi-device", "/dev/spidev0.0", "DEVICE", "The panel's SPI port.");
    private static final ConfigKey BUTTONS_ACTIVE =
            ConfigKey.of("buttons-active", "low", "LEVEL", "A pressed button's level: low (to ground) or high.");
    private static final ConfigKey BUTTONS_INVERTED =
            ConfigKey.of("buttons-inverted", "none", "BUTTONS", "The normally closed buttons, such as a,menu.");
    private static final ConfigKey DISPLAY_ENABLE =
            pin("display-enable", 25, "The switch of the panel's supply, or none.");
    private static final ConfigKey PIEZO = pin("piezo", 12, "The piezo: 12, 13, 18, 19 or none.");
    private static final ConfigKey LOW_BATTERY = pin("low-battery", 17, "The low-battery signal, or none.");

    /** In the order of {@link Button}. */
    private static final List<ConfigKey> BUTTONS = List.of(
            pin("up", 5, "The up button, or none."),
            pin("down", 6, "The down button, or none."),
            pin("left", 16, "The left button, or none."),
            pin("right", 26, "The right button, or none."),
            pin("a", 23, "The A button, or none."),
            pin("b", 24, "The B button, or none."),
            pin("menu", 22, "The menu button, or none."));

    public static final List<ConfigKey> KEYS = keys();

    private final ConfigValues values;
    private final SpiDevice spi;
    private final @Nullable ConfigValue[] owners = new ConfigValue[Pin.MAX_BCM + 1];

    private PinKeys(ConfigValues values, int hertz) {
        this.values = values;
        ConfigValue device = values.get(SPI_DEVICE);
        Matcher name = Pattern.compile("/dev/spidev([0-6])\\.([0-2])").matcher(device.lowerCase());
        if (!name.matches()) {
            throw device.mustBe("a port from /dev/spidev0.0 to /dev/spidev6.2");
        }
        spi = new SpiDevice(Integer.parseInt(name.group(1)), Integer.parseInt(name.group(2)), hertz);
    }

    /** Reads the keys. What the panel needs decides the SPI clock and the control pins. */
    public static Pinout read(ConfigValues values, BusNeeds needs) {
        PinKeys keys = new PinKeys(values, needs.hertz());
        Map<Button, Pin> buttons = new EnumMap<>(Button.class);
        for (Button button : Button.values()) {
            Pin pin = keys.claimIfFitted(BUTTONS.get(button.ordinal()));
            if (pin != null) {
                buttons.put(button, pin);
            }
        }
        ActiveLevel active = values.get(BUTTONS_ACTIVE).oneOf(ActiveLevel.values());
        Pin enable = keys.claimIfFitted(DISPLAY_ENABLE);
        Pin piezo = keys.claimIfFitted(PIEZO);
        if (piezo != null && !piezo.hasPwm()) {
            throw values.get(PIEZO).mustBe("a GPIO with PWM (12, 13, 18 or 19), or none");
        }
        Pin lowBattery = keys.claimIfFitted(LOW_BATTERY);
        Map<ControlPin, Pin> controls = new EnumMap<>(ControlPin.class);
        for (ControlPin control : needs.pins()) {
            Pin pin = control.isOptional() ? keys.claimIfFitted(control.key()) : keys.claim(control.key(), "");
            if (pin != null) {
                controls.put(control, pin);
            }
        }
        return new Pinout(
                keys.spi, buttons, active, inverted(values.get(BUTTONS_INVERTED)), enable, piezo, lowBattery, controls);
    }

    private static Set<Button> inverted(ConfigValue list) {
        Set<Button> buttons = EnumSet.noneOf(Button.class);
        if (!list.isStandard()) {
            for (String name : list.text().split("[,\\h]+", 0)) {
                buttons.add(list.part(name).oneOf(Button.values()));
            }
        }
        return buttons;
    }

    private static ConfigKey pin(String job, int standard, String help) {
        return ConfigKey.of("pin-" + job, Integer.toString(standard), "GPIO", help);
    }

    private static List<ConfigKey> keys() {
        List<ConfigKey> keys = new ArrayList<>(List.of(SPI_DEVICE));
        keys.addAll(BUTTONS);
        keys.addAll(List.of(BUTTONS_ACTIVE, BUTTONS_INVERTED, DISPLAY_ENABLE, PIEZO, LOW_BATTERY));
        return List.copyOf(keys);
    }

    private @Nullable Pin claimIfFitted(ConfigKey key) {
        return values.get(key).is("none") ? null : claim(key, ", or none");
    }

    private Pin claim(ConfigKey key, String orElse) {
        ConfigValue value = values.get(key);
        int bcm = value.number(0, Pin.MAX_BCM, "a GPIO (BCM) number from 0 to " + Pin.MAX_BCM + orElse);
        if (spi.takes(bcm)) {
            throw value.refused("cannot be GPIO " + bcm + ": that is an SPI pin of " + spi.path())
                    .causedBy(values.get(SPI_DEVICE));
        }
        ConfigValue owner = owners[bcm];
        if (owner != null) {
            // Point at the line that the user wrote, not at a default.
            ConfigValue blamed = values.isGiven(key) ? value : owner;
            ConfigKey other = values.isGiven(key) ? owner.key() : key;
            throw blamed.refused("cannot be GPIO " + bcm + ": " + other + " uses it too"
                            + (values.isGiven(other) ? "" : ", by default"))
                    .causedBy(owner);
        }
        owners[bcm] = value;
        return new Pin(key.toString(), bcm);
    }
}
