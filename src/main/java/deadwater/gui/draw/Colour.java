package deadwater.gui.draw;

/**
 * A colour. Those that more than one drawing uses are named here.
 *
 * @param rgb as 0xRRGGBB
 * @param alpha from 0 for clear to 255 for opaque
 */
public record Colour(int rgb, int alpha) implements Paint {
    public static final Colour BLACK = new Colour(0x000000);
    public static final Colour WHITE = new Colour(0xffffff);
    public static final Colour TEXT = new Colour(0xeaf6fa);
    public static final Colour QUIET_TEXT = new Colour(0x8fb0c0);
    public static final Colour INK = new Colour(0x10202e);
    public static final Colour GOLD = new Colour(0xffd45e);
    public static final Colour DANGER = new Colour(0xff6b6b);
    public static final Colour SLIME = new Colour(0x9be06a);
    public static final Colour GATE = new Colour(0xff8fd4);
    public static final Colour FOAM = new Colour(0xb8f0ff);

    private static final int FULL = 0xFF;
    private static final double SHADE = 0.7;

    public Colour(int rgb) {
        this(rgb, FULL);
    }

    public Colour faded(double opacity) {
        return new Colour(rgb, (int) (FULL * opacity));
    }

    public Colour darker() {
        return times(SHADE);
    }

    public Colour brighter() {
        return times(1 / SHADE);
    }

    boolean isOpaque() {
        return alpha == FULL;
    }

    /** How light it looks, from 0 to 1. */
    double lightness() {
        return (0.3 * (rgb >> 16) + 0.59 * (rgb >> 8 & FULL) + 0.11 * (rgb & FULL)) / FULL;
    }

    private Colour times(double factor) {
        int scaled = 0;
        for (int shift = 0; shift <= 2 * Byte.SIZE; shift += Byte.SIZE) {
            scaled |= Math.min(FULL, (int) ((rgb >> shift & FULL) * factor)) << shift;
        }
        return new Colour(scaled, alpha);
    }
}
