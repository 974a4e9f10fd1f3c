package deadwater.gui.picture;

import deadwater.base.device.Display;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Surface.Pixels;
import deadwater.leds.driver.Light;
import java.util.Arrays;

/**
 * Draws the light of a panel as round, glowing LEDs, or as the square pixels of an OLED.
 */
public final class LedPainter {
    /** The colour around and between dark LEDs. */
    public static final Colour BACKGROUND = new Colour(LedColours.BACKGROUND);

    // In pitches. A lit LED's glow reaches across its neighbours and no further.
    private static final double LENS_RADIUS = 0.39;
    private static final int GLOW_SPAN = 3;

    /** From this pitch on, an OLED's pixels are drawn with gaps between them. */
    private static final int PITCH_WITH_GAPS = 8;

    private static final int CHANNELS = 3;

    private final int pitch;

    // For each pixel of a square round one LED: how much of it shows while the LED is dark, and how much it lights it.
    private final float[] lens;
    private final float[] glow;

    /** @param pitch the pixels from one LED to the next */
    public LedPainter(int pitch) {
        this.pitch = pitch;
        int side = GLOW_SPAN * pitch;
        lens = new float[side * side];
        glow = new float[side * side];
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                double distance = Math.hypot(x + 0.5 - side / 2.0, y + 0.5 - side / 2.0) / pitch;
                double covered = Math.max(0, Math.min(1, (LENS_RADIUS - distance) * pitch + 0.5));
                double core = 0.48 + 0.3 * Math.exp(-distance * distance / 0.05);
                double halo = 0.17 * Math.pow(Math.max(0, 1 - distance / 1.25), 1.6);
                lens[y * side + x] = (float) (0.075 * covered);
                glow[y * side + x] = (float) (core * covered + halo);
            }
        }
    }

    /** An image of the panel, with half a pitch of margin all round. */
    public Pixels paint(Light light) {
        int width = (light.width() + 1) * pitch;
        int height = (light.height() + 1) * pitch;
        Pixels image = new Pixels(width, height, new int[width * height]);
        // The eye sees the first few steps of brightness far more than the last.
        float strength = (float) (0.72 + 0.4 * Math.cbrt((double) light.brightness() / Display.MAX_BRIGHTNESS));
        if (light.emitter() == Light.Emitter.OLED_PIXEL) {
            paintSquares(light, LedColours.oled(strength), image);
        } else {
            paintLenses(light, strength, image);
        }
        return image;
    }

    private void paintSquares(Light light, int colour, Pixels image) {
        int[] pixels = image.rgb();
        Arrays.fill(pixels, LedColours.BACKGROUND);
        int side = pitch < PITCH_WITH_GAPS ? pitch : pitch - 1;
        for (int row = 0; row < light.height(); row++) {
            for (int column = 0; column < light.width(); column++) {
                for (int line = 0; line < side && light.isLit(column, row); line++) {
                    int left = (row * pitch + pitch / 2 + line) * image.width() + column * pitch + pitch / 2;
                    Arrays.fill(pixels, left, left + side, colour);
                }
            }
        }
    }

    private void paintLenses(Light light, float strength, Pixels image) {
        int[] pixels = image.rgb();
        int width = image.width();
        boolean red = light.emitter() == Light.Emitter.RED_LED;
        int channels = red ? 1 : CHANNELS;
        // One line for each channel, end to end.
        float[] sums = new float[channels * width];
        for (int y = 0; y < image.height(); y++) {
            Arrays.fill(sums, 0);
            for (int channel = 0; channel < channels; channel++) {
                addUpLine(light, channel, y, strength, sums);
            }
            for (int x = 0; x < width; x++) {
                pixels[y * width + x] =
                        red ? LedColours.red(sums[x]) : LedColours.mixed(sums[x], sums[width + x], sums[2 * width + x]);
            }
        }
    }

    /** Adds up one channel's light on one line of pixels, from the three rows of LEDs that reach it. */
    private void addUpLine(Light light, int channel, int y, float strength, float[] sums) {
        int width = (light.width() + 1) * pitch;
        int side = GLOW_SPAN * pitch;
        int nearestRow = (y + pitch - pitch / 2) / pitch - 1;
        for (int row = Math.max(0, nearestRow - 1); row <= Math.min(nearestRow + 1, light.height() - 1); row++) {
            int line = (y - squareStart(row)) * side;
            for (int column = 0; column < light.width(); column++) {
                float lit = strength * LedColours.perceived(light.colour(column, row), channel);
                int left = squareStart(column);
                int end = Math.min(width, left + side);
                for (int x = Math.max(0, left); x < end; x++) {
                    sums[channel * width + x] += lens[line + x - left] + lit * glow[line + x - left];
                }
            }
        }
    }

    /** The first pixel of the square round an LED, across or down. */
    private int squareStart(int led) {
        return (led - 1) * pitch + pitch / 2;
    }
}
