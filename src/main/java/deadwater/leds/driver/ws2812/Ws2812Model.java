package deadwater.leds.driver.ws2812;

import static deadwater.leds.driver.ws2812.InkColours.blue;
import static deadwater.leds.driver.ws2812.InkColours.green;
import static deadwater.leds.driver.ws2812.InkColours.red;

import deadwater.leds.driver.ChipModel;
import deadwater.leds.driver.Light;
import java.util.Random;

/**
 * A matrix of WS2812B LEDs in software. Like the real ones it knows nothing of SPI, and only times the pulses on its
 * wire, so a clock that is too slow turns it white.
 */
final class Ws2812Model implements ChipModel {
    private static final int SHORTEST_ONE_NANOS = 550;
    private static final int LATCH_NANOS = 280_000;
    private static final int BITS_PER_LED = 24;

    private final Tiling tiling;
    private final ColourOrder order;
    private final double nanosPerBit;
    private final Light light;

    // As the colours came on the wire.
    private final int[] received;
    private final int[] shown;

    private int bitsReceived;
    private boolean high;
    private int bitsAtThisLevel;
    private boolean stale = true;

    /** @param seed picks the colours that the LEDs wake with */
    Ws2812Model(Tiling tiling, ColourOrder order, int hertz, long seed) {
        this.order = order;
        this.tiling = tiling;
        nanosPerBit = 1e9 / hertz;
        light = new Light(Light.Emitter.COLOUR_LED, tiling.width(), tiling.height());
        received = new int[tiling.leds()];
        shown = new Random(seed).ints(tiling.leds(), 0, 1 << BITS_PER_LED).toArray();
    }

    /** The pause between two calls counts for nothing, since a driver cannot rely on its length. */
    @Override
    public boolean send(byte[] bytes, int length, int pulses) {
        for (int i = 0; i < length * pulses; i++) {
            for (int bit = Byte.SIZE - 1; bit >= 0; bit--) {
                sample((bytes[i] >> bit & 1) != 0);
            }
        }
        return true;
    }

    @Override
    public Light light() {
        if (stale) {
            int peak = 1;
            for (int led = 0; led < shown.length; led++) {
                peak = Math.max(peak, InkColours.strongest(colour(led)));
            }
            for (int led = 0; led < shown.length; led++) {
                int colour = colour(led);
                light.set(
                        tiling.x(led),
                        tiling.y(led),
                        red(colour) * Light.FULL / peak,
                        green(colour) * Light.FULL / peak,
                        blue(colour) * Light.FULL / peak);
            }
            light.brightness(InkColours.brightness(peak));
            stale = false;
        }
        return light;
    }

    /** What an LED shows, as 0xRRGGBB. */
    int colour(int led) {
        return order.fromWire(shown[led]);
    }

    private void sample(boolean level) {
        if (level != high) {
            if (high) {
                receive(bitsAtThisLevel * nanosPerBit >= SHORTEST_ONE_NANOS);
            }
            high = level;
            bitsAtThisLevel = 0;
        }
        bitsAtThisLevel++;
        if (!high && bitsReceived > 0 && bitsAtThisLevel * nanosPerBit > LATCH_NANOS) {
            System.arraycopy(received, 0, shown, 0, bitsReceived / BITS_PER_LED);
            bitsReceived = 0;
            stale = true;
        }
    }

    /** Bits that no LED takes fall off the end of the strip. */
    private void receive(boolean one) {
        int led = bitsReceived / BITS_PER_LED;
        if (led < received.length) {
            received[led] = (received[led] << 1 | (one ? 1 : 0)) & ((1 << BITS_PER_LED) - 1);
            bitsReceived++;
        }
    }
}
