package deadwater.gui.picture;

import deadwater.leds.driver.Light;

/** Turns amounts of light into the colours of a screen, as 0xRRGGBB. */
public final class LedColours {
    static final int BACKGROUND = 0x0b0809;

    private static final double GAMMA = 2.2;
    private static final int FULL = 0xFF;
    private static final int OLED = 0xd8ecff;

    /** A red LED as a camera sees it: the more light there is, the nearer to white. */
    private static final int[] RED_RAMP = {BACKGROUND, 0x3a1214, 0x7c1412, 0xc81e14, 0xff3a1c, 0xff8050, 0xffd8b0};

    /** Few shades keep a GIF small. */
    private static final int SHADES_PER_STEP = 5;

    private static final int[] REDS = new int[(RED_RAMP.length - 1) * SHADES_PER_STEP + 1];
    private static final float[] PERCEIVED = new float[Light.FULL + 1];

    /** A colour LED cannot turn white in the middle to look bright, as a red one does, so all of it is raised. */
    private static final float COLOUR_GAIN = 1.2f;

    static {
        for (int shade = 0; shade < REDS.length; shade++) {
            int step = shade / SHADES_PER_STEP;
            float share = (float) (shade % SHADES_PER_STEP) / SHADES_PER_STEP;
            REDS[shade] = blend(RED_RAMP[step], RED_RAMP[Math.min(step + 1, RED_RAMP.length - 1)], share);
        }
        for (int amount = 0; amount < PERCEIVED.length; amount++) {
            PERCEIVED[amount] = (float) Math.pow((double) amount / Light.FULL, 1 / GAMMA);
        }
    }

    private LedColours() {}

    /**
     * How bright one channel of a {@link Light#colour} looks, from 0 to 1.
     *
     * @param channel 0 for red, 1 for green or 2 for blue
     */
    public static float perceived(int colour, int channel) {
        return PERCEIVED[(colour >> ((2 - channel) * Byte.SIZE)) & FULL];
    }

    static int red(float light) {
        return REDS[Math.min(REDS.length - 1, Math.round(light * REDS.length))];
    }

    static int mixed(float red, float green, float blue) {
        return overBackground(red, 2 * Byte.SIZE) | overBackground(green, Byte.SIZE) | overBackground(blue, 0);
    }

    static int oled(float strength) {
        return blend(BACKGROUND, OLED, Math.min(1, strength));
    }

    private static int overBackground(float light, int shift) {
        return Math.min(FULL, (BACKGROUND >> shift & FULL) + Math.round(light * COLOUR_GAIN * FULL)) << shift;
    }

    private static int blend(int from, int to, float share) {
        int colour = 0;
        for (int shift = 0; shift <= 2 * Byte.SIZE; shift += Byte.SIZE) {
            int low = from >> shift & FULL;
            int high = to >> shift & FULL;
            colour |= Math.round(low + (high - low) * share) << shift;
        }
        return colour;
    }
}
