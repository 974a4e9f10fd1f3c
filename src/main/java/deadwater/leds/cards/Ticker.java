package deadwater.leds.cards;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.leds.art.Font;

/** One line of text that is centred if it fits, and otherwise scrolls on the beat, with a pause at each end. */
public final class Ticker {
    private static final int PAUSE_BEATS = 3;
    // A line that overhangs by more than this moves two pixels a beat, or a name would take too long.
    private static final int SHORT_OVERHANG = 8;

    private Ticker() {}

    /** Draws between {@code left} and the right edge. Text that has scrolled out is drawn to the left of that. */
    public static void draw(Canvas canvas, String text, int left, int top, int beat) {
        int room = canvas.width() - left;
        Font font = fontFor(text, room);
        int spare = room - font.width(text);
        font.draw(canvas, text, left + (spare >= 0 ? (spare + 1) / 2 : -scrolled(-spare, beat)), top, 1, Ink.TEXT);
    }

    public static boolean fits(String text, int room) {
        return Font.NARROW.width(text) <= room;
    }

    /** The beats that it takes to show all of a text once. */
    public static int beatsToShow(String text, int room) {
        return fits(text, room) ? 2 * PAUSE_BEATS : cycle(Font.SMALL.width(text) - room);
    }

    /** How far a line that is this much too long has moved. */
    public static int scrolled(int overhang, int beat) {
        return Math.max(0, Math.min(overhang, (beat % cycle(overhang) - PAUSE_BEATS + 1) * step(overhang)));
    }

    private static int cycle(int overhang) {
        return 2 * PAUSE_BEATS - 1 + (overhang + step(overhang) - 1) / step(overhang);
    }

    private static int step(int overhang) {
        return overhang > SHORT_OVERHANG ? 2 : 1;
    }

    private static Font fontFor(String text, int room) {
        return Font.SMALL.width(text) > room && fits(text, room) ? Font.NARROW : Font.SMALL;
    }
}
