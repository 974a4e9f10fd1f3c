package deadwater.leds.driver;

import java.util.Arrays;

/**
 * What a panel gives off, LED by LED, to an eye that has adapted to it. An LED's red, green and blue are amounts of
 * light from 0 to {@link #FULL}, the light of a bright LED. Not thread-safe; only copying and printing allocate.
 */
public final class Light {
    public static final int FULL = 255;

    /** What the light comes from, which a picture of the panel imitates. */
    public enum Emitter {
        RED_LED,
        COLOUR_LED,
        OLED_PIXEL
    }

    private static final int RED = 16;
    private static final int GREEN = 8;

    private final Emitter emitter;
    private final int width;
    private final int[] colours;
    private int brightness;

    /** A dark panel. */
    public Light(Emitter emitter, int width, int height) {
        this.emitter = emitter;
        this.width = width;
        colours = new int[width * height];
    }

    public Emitter emitter() {
        return emitter;
    }

    public int width() {
        return width;
    }

    public int height() {
        return colours.length / width;
    }

    /** How much light {@link #FULL} is, on the scale of the brightness setting: 0 to 15. */
    public int brightness() {
        return brightness;
    }

    public void brightness(int level) {
        brightness = level;
    }

    public void set(int x, int y, int red, int green, int blue) {
        colours[y * width + x] = red << RED | green << GREEN | blue;
    }

    /** As 0xRRGGBB. The amounts are linear, so they need a screen's gamma before they are shown on one. */
    public int colour(int x, int y) {
        return colours[y * width + x];
    }

    /** The strongest of an LED's red, green and blue. */
    public int level(int x, int y) {
        int colour = colour(x, y);
        return Math.max(colour >> RED, Math.max(colour >> GREEN & FULL, colour & FULL));
    }

    public boolean isLit(int x, int y) {
        return colour(x, y) != 0;
    }

    /** Whether an LED is lit, but clearly less than a bright one. */
    public boolean isDim(int x, int y) {
        return isLit(x, y) && level(x, y) <= FULL * 2 / 3;
    }

    public int litCount() {
        int count = 0;
        for (int colour : colours) {
            count += colour == 0 ? 0 : 1;
        }
        return count;
    }

    public boolean looksLike(Light other) {
        return brightness == other.brightness && width == other.width && Arrays.equals(colours, other.colours);
    }

    /** Copies the light of a panel of the same size. */
    public void copyFrom(Light other) {
        System.arraycopy(other.colours, 0, colours, 0, colours.length);
        brightness = other.brightness;
    }

    public Light copy() {
        Light copy = new Light(emitter, width, height());
        copy.copyFrom(this);
        return copy;
    }

    /** {@code #} for a bright LED, {@code +} for a dim one and {@code .} for a dark one. */
    public char tone(int x, int y) {
        return isDim(x, y) ? '+' : isLit(x, y) ? '#' : '.';
    }

    /** Rows of {@link #tone}s, each ended by a line feed. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < height(); y++) {
            for (int x = 0; x < width; x++) {
                text.append(tone(x, y));
            }
            text.append('\n');
        }
        return text.toString();
    }
}
