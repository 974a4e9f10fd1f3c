package deadwater.leds.driver.ws2812;

import deadwater.base.device.Ink;

/**
 * The colour of each ink, as amounts of red, green and blue light in the form 0xRRGGBB.
 *
 * <p>A colour-blind player has lightness and one axis of hue to go by, so the inks of a board differ in both. {@code
 * InkColoursTest} simulates the three kinds of dichromacy at every brightness; run it after changing a colour.
 */
final class InkColours {
    static final int FULL = 255;

    /** What full red, green or blue is sent as at each brightness. Each step is a fifth more than the one before. */
    private static final int[] PEAKS = {16, 19, 23, 28, 33, 40, 48, 58, 70, 84, 101, 122, 147, 176, 212, FULL};

    private InkColours() {}

    static int peak(int brightness) {
        return PEAKS[brightness];
    }

    /** The highest brightness whose peak is no more than this, or 0 if there is none. */
    static int brightness(int peak) {
        int brightness = PEAKS.length - 1;
        while (brightness > 0 && PEAKS[brightness] > peak) {
            brightness--;
        }
        return brightness;
    }

    /** @param peak what full red, green or blue is sent as, from 1 to {@link #FULL} */
    static int of(Ink ink, int peak) {
        return scaled(full(ink), peak, FULL);
    }

    /** The same hue, as strong as a bright ink. */
    static int undimmed(Ink ink, int peak) {
        return ink.isDim() ? scaled(full(ink), peak, strongest(full(ink))) : of(ink, peak);
    }

    static int sum(int colour) {
        return red(colour) + green(colour) + blue(colour);
    }

    static int strongest(int colour) {
        return Math.max(red(colour), Math.max(green(colour), blue(colour)));
    }

    static int red(int colour) {
        return colour >> (2 * Byte.SIZE);
    }

    static int green(int colour) {
        return colour >> Byte.SIZE & FULL;
    }

    static int blue(int colour) {
        return colour & FULL;
    }

    private static int full(Ink ink) {
        return switch (ink) {
            case DARK -> 0x000000;
            case WALL -> 0x001020; // Dim blue.
            case ROUTE -> 0x280000; // Dim red, after the shark.
            case FAINT -> 0x181818; // Grey.
            case PLAYER, TEXT, MARK -> 0xFFFFFF;
            case EXIT, STAR -> 0xFFB000; // Yellow.
            case SHARK, BRIGHT_ROUTE -> 0xFF0000;
            case ZOMBIE -> 0x00FF40; // Green, with enough blue to part it from the exit.
            case PLATE, GATE -> 0x6000FF; // Violet: the two belong together, and differ in shape.
            case DIM_GATE -> 0x100028;
            case DIM_EXIT -> 0x281C00;
            case DIM_ZOMBIE -> 0x002800;
            case TRAIL, ICE -> 0x0060FF; // Sky blue.
        };
    }

    private static int scaled(int colour, int peak, int outOf) {
        int strongest = strongest(colour);
        return scaled(red(colour), strongest, peak, outOf) << (2 * Byte.SIZE)
                | scaled(green(colour), strongest, peak, outOf) << Byte.SIZE
                | scaled(blue(colour), strongest, peak, outOf);
    }

    /** The strongest channel is never rounded down to nothing, so no ink vanishes however far the panel is dimmed. */
    private static int scaled(int channel, int strongest, int peak, int outOf) {
        int rounded = (channel * peak + outOf / 2) / outOf;
        return channel > 0 && channel == strongest ? Math.max(1, rounded) : rounded;
    }
}
