package deadwater.hosts.desktop.terminal;

import deadwater.gui.picture.LedColours;
import deadwater.leds.driver.Light;
import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** The LEDs as lines of text, in one of several sizes. A character is about twice as tall as it is wide. */
final class LedText {
    // Colours of the 256-colour palette. The background is set, since the terminal's own may be white.
    private static final int BLACK = 16;
    private static final int UNLIT = 236;
    private static final int DIM_RED = 52;
    private static final int[] RED_BY_BRIGHTNESS = {160, 196, 196, 196, 196, 196, 196, 196, 202};
    private static final int OLED = 195;

    /** The palette holds a cube of colours, starting at black, with this many levels of red, green and blue. */
    private static final int CUBE_LEVELS = 6;

    private static final AttributedStyle PANEL = AttributedStyle.DEFAULT.background(BLACK);

    private static final char EMPTY_BRAILLE = '\u2800';

    /** The bit of each dot of a Braille character, in reading order. */
    private static final int[] BRAILLE_DOTS = {0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80};

    /** From the largest to the smallest. */
    private enum Style {
        /** A round LED in every second character. */
        DOTS(1, 1),
        /** Two square LEDs in a character, one above the other. */
        BLOCKS(1, 2),
        /** Two narrow LEDs in a character, side by side. It is for a strip that is wider than the terminal. */
        SLIVERS(2, 1),
        /** Eight pixels in a character, all of one colour. It is for an OLED. */
        BRAILLE(2, 4);

        final int across;
        final int down;

        Style(int across, int down) {
            this.across = across;
            this.down = down;
        }

        int columns(Light light) {
            return this == DOTS ? 2 * light.width() + 1 : light.width() / across;
        }
    }

    private LedText() {}

    /** The largest drawing that fits in this many characters. If none fits, one that needs little room. */
    static List<AttributedString> largest(Light light, int columns, int rows) {
        boolean oled = light.emitter() == Light.Emitter.OLED_PIXEL;
        for (Style style : List.of(Style.DOTS, Style.BLOCKS, oled ? Style.BRAILLE : Style.SLIVERS)) {
            if (style.columns(light) <= columns && light.height() / style.down <= rows) {
                return lines(light, style);
            }
        }
        return lines(light, oled ? Style.BRAILLE : Style.BLOCKS);
    }

    private static List<AttributedString> lines(Light light, Style style) {
        List<AttributedString> lines = new ArrayList<>();
        for (int y = 0; y < light.height(); y += style.down) {
            AttributedStringBuilder line = new AttributedStringBuilder().append(style == Style.DOTS ? " " : "", PANEL);
            for (int x = 0; x < light.width(); x += style.across) {
                switch (style) {
                    case DOTS -> addDot(line, light, x, y);
                    case BLOCKS -> addPair(line, "▀▄", colour(light, x, y), colour(light, x, y + 1));
                    case SLIVERS -> addPair(line, "▌▐", colour(light, x, y), colour(light, x + 1, y));
                    case BRAILLE -> addBraille(line, light, x, y);
                }
            }
            lines.add(line.toAttributedString());
        }
        return lines;
    }

    private static void addDot(AttributedStringBuilder line, Light light, int x, int y) {
        boolean lit = light.isLit(x, y);
        line.append(lit ? "● " : "· ", PANEL.foreground(lit ? colour(light, x, y) : UNLIT));
    }

    /** @param halves the characters that fill the first half of a cell, and the second */
    private static void addPair(AttributedStringBuilder line, String halves, int first, int second) {
        if (first == second) {
            line.append(first == BLACK ? " " : "█", PANEL.foreground(first));
        } else if (first == BLACK) {
            line.append(halves.substring(1), PANEL.foreground(second));
        } else {
            line.append(halves.substring(0, 1), PANEL.foreground(first).background(second));
        }
    }

    private static void addBraille(AttributedStringBuilder line, Light light, int left, int top) {
        int dots = 0;
        for (int dot = 0; dot < BRAILLE_DOTS.length; dot++) {
            dots |= light.isLit(left + dot % 2, top + dot / 2) ? BRAILLE_DOTS[dot] : 0;
        }
        line.append(dots == 0 ? " " : Character.toString(EMPTY_BRAILLE + dots), PANEL.foreground(OLED));
    }

    private static int colour(Light light, int x, int y) {
        if (!light.isLit(x, y)) {
            return BLACK;
        }
        return switch (light.emitter()) {
            case RED_LED ->
                light.isDim(x, y)
                        ? DIM_RED
                        : RED_BY_BRIGHTNESS[Math.min(light.brightness(), RED_BY_BRIGHTNESS.length - 1)];
            case COLOUR_LED -> inCube(light.colour(x, y));
            case OLED_PIXEL -> OLED;
        };
    }

    private static int inCube(int colour) {
        int index = 0;
        for (int channel = 0; channel < 3; channel++) {
            // The cube's levels are 0, 95, 135, 175, 215 and 255.
            float value = 255 * LedColours.perceived(colour, channel);
            index = index * CUBE_LEVELS + (value == 0 ? 0 : Math.max(1, Math.round((value - 55) / 40)));
        }
        return BLACK + index;
    }
}
