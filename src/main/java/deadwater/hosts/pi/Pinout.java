package deadwater.hosts.pi;

import deadwater.base.device.Button;
import deadwater.leds.driver.ControlPin;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What is wired to the header. A null pin is a part that is not fitted.
 *
 * @param buttons those that are fitted
 * @param inverted the buttons that rest at the active level, as a normally closed switch does
 * @param controls those of the panel's control pins that are wired
 */
public record Pinout(
        SpiDevice spi,
        Map<Button, Pin> buttons,
        ActiveLevel buttonsActive,
        Set<Button> inverted,
        @Nullable Pin displayEnable,
        @Nullable Pin piezo,
        @Nullable Pin lowBattery,
        Map<ControlPin, Pin> controls) {
    public Pinout {
        buttons = Map.copyOf(buttons);
        inverted = Set.copyOf(inverted);
        controls = Map.copyOf(controls);
    }

    /** The pins that the game claims. The piezo's is not among them: it belongs to the kernel's PWM. */
    public List<Pin> claimed() {
        List<@Nullable Pin> pins = new ArrayList<>(new TreeMap<>(buttons).values());
        pins.addAll(Arrays.asList(displayEnable, lowBattery));
        pins.addAll(new TreeMap<>(controls).values());
        return pins.stream().filter(Objects::nonNull).toList();
    }

    /** The SPI port of the panel, and its clock. */
    public record SpiDevice(int bus, int chipSelect, int hertz) {
        public String path() {
            return "/dev/spidev" + bus + "." + chipSelect;
        }

        /** Whether the port takes this GPIO. The pins of buses above 1 depend on the board, and show up as busy. */
        public boolean takes(int bcm) {
            return switch (bus) {
                case 0 -> bcm >= 7 && bcm <= 11;
                case 1 -> (bcm >= 19 && bcm <= 21) || (bcm >= 18 - chipSelect && bcm <= 18);
                default -> false;
            };
        }
    }

    /** The level of an input's pin while its button is pressed. */
    public enum ActiveLevel {
        LOW,
        HIGH;

        /** What the button's other leg is wired to. */
        public String rail() {
            return this == LOW ? "ground" : "3.3 V";
        }
    }
}
