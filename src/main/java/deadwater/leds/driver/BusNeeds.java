package deadwater.leds.driver;

import java.util.List;

/**
 * What a panel asks of its {@link Bus}. It is all that the Pi's side knows about a chip.
 *
 * @param hertz the SPI clock
 * @param longestSend the most bytes that one call of {@link Bus#send} carries
 * @param pins the output pins to claim
 */
public record BusNeeds(int hertz, int longestSend, Timing timing, List<ControlPin> pins) {
    public BusNeeds {
        pins = List.copyOf(pins);
    }

    /** Whether the chip tolerates a bus that slows down or pauses. */
    public enum Timing {
        /** It has a clock wire, so any timing works. */
        ANY,
        /** It reads the length of each pulse, so nothing may be sent until the clock is known to be steady. */
        STEADY,
        /** The same, but the config says that the clock is steady, so it is not checked. */
        VOUCHED
    }
}
