package deadwater.leds.art;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;

/** Wraps a text and centres it in a box, in the largest font in which it fits. Allocates nothing. */
public final class Paragraph {
    // In a smaller box, the large font would put only a word or so on show.
    private static final int LEAST_WIDTH_FOR_LARGE = 48;
    private static final int LEAST_HEIGHT_FOR_LARGE = 17;

    private Paragraph() {}

    /** Whether all of the text can be shown without breaking a word. */
    public static boolean fits(String text, int width, int height) {
        return fits(Font.SMALL, text, width, height);
    }

    /** A text that does not fit has its long words broken, and its end is left out. */
    public static void draw(Canvas canvas, String text, int left, int top, int width, int height) {
        boolean isRoomy = width >= LEAST_WIDTH_FOR_LARGE && height >= LEAST_HEIGHT_FOR_LARGE;
        Font font = isRoomy && fits(Font.LARGE, text, width, height) ? Font.LARGE : Font.SMALL;
        if (font == Font.SMALL && !fits(text, width, height)) {
            canvas.noteCut(text);
        }
        int lines = 0;
        for (int start = 0; start < text.length() && lines < linesIn(font, height); lines++) {
            start = nextStart(text, lineEnd(font, text, start, width));
        }
        int y = top + (height - (lines - 1) * font.lineHeight() - font.height()) / 2;
        for (int start = 0; lines > 0; lines--, y += font.lineHeight()) {
            int end = lineEnd(font, text, start, width);
            int x = left + (width - font.width(text, start, end)) / 2;
            for (int i = start; i < end; i++) {
                x += font.draw(canvas, text.charAt(i), x, y, 1, Ink.TEXT);
            }
            start = nextStart(text, end);
        }
    }

    private static boolean fits(Font font, String text, int width, int height) {
        int start = 0;
        for (int line = 0; line < linesIn(font, height) && start < text.length(); line++) {
            int end = lineEnd(font, text, start, width);
            if (end < text.length() && text.charAt(end) != ' ') {
                return false;
            }
            start = nextStart(text, end);
        }
        return start >= text.length();
    }

    private static int linesIn(Font font, int height) {
        return (height + 1) / font.lineHeight();
    }

    /** The index after the last whole word that fits, or if none does, after the last letter that does. */
    private static int lineEnd(Font font, String text, int start, int width) {
        int end = start + 1;
        while (end < text.length() && font.width(text, start, end + 1) <= width) {
            end++;
        }
        int blank = text.lastIndexOf(' ', end);
        return end < text.length() && blank > start ? blank : end;
    }

    private static int nextStart(String text, int lineEnd) {
        return lineEnd < text.length() && text.charAt(lineEnd) == ' ' ? lineEnd + 1 : lineEnd;
    }
}
