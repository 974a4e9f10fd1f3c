package deadwater.leds.driver.ws2812;

/**
 * The WS2812B's one-wire signal, as bytes for SPI's MOSI pin. An LED takes three colours, a byte each with the
 * highest bit first, and passes the rest on. Each of its bits is four bits of SPI: a short pulse, 1000, for a zero, and
 * a long one, 1110, for a one. Not thread-safe; nothing here allocates.
 */
final class Waveform {
    static final int HERTZ = 3_200_000;

    // Between these clocks the long pulse lasts 625 to 1,000 ns and the short one 200 to 500 ns, as the LEDs require.
    static final int SLOWEST_HERTZ = 3_000_000;
    static final int FASTEST_HERTZ = 4_800_000;

    static final int CHANNELS = 3;

    private static final int BYTES_PER_CHANNEL = 4;
    private static final int BYTES_PER_LED = CHANNELS * BYTES_PER_CHANNEL;
    private static final byte[] PULSES_BY_BIT_PAIR = {(byte) 0x88, (byte) 0x8E, (byte) 0xE8, (byte) 0xEE};

    /** The LEDs show their new colours once the wire has been low for 280 us. This leaves a margin. */
    private static final int LATCH_MICROS = 320;

    private final byte[] bytes;
    private final int latchBytes;

    /** All LEDs are dark at first. */
    Waveform(int leds, int hertz) {
        bytes = new byte[length(leds, hertz)];
        latchBytes = latchBytes(hertz);
        for (int led = 0; led < leds; led++) {
            set(led, 0);
        }
    }

    /** The wire is held low before the colours too, so that a stray pulse is not taken for their first bit. */
    static int length(int leds, int hertz) {
        return leds * BYTES_PER_LED + 2 * latchBytes(hertz);
    }

    /** @param colours in the {@link ColourOrder} of the LEDs */
    void set(int led, int colours) {
        int first = latchBytes + led * BYTES_PER_LED;
        for (int pair = 0; pair < BYTES_PER_LED; pair++) {
            bytes[first + pair] = PULSES_BY_BIT_PAIR[(colours >> (2 * (BYTES_PER_LED - 1 - pair))) & 0b11];
        }
    }

    /** It must go out as one transfer: a gap would latch half a picture. */
    byte[] bytes() {
        return bytes;
    }

    private static int latchBytes(int hertz) {
        return (int) ((long) hertz * LATCH_MICROS / 1_000_000 / Byte.SIZE);
    }
}
