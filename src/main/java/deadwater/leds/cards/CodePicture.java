package deadwater.leds.cards;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.leds.art.Font;
import deadwater.rules.generate.PuzzleCode;

/** A puzzle's code: in one line, in two, or on the smallest panels a digit at a time. Allocates nothing. */
public final class CodePicture {
    public static final int NO_CURSOR = -1;

    private static final int BEATS_PER_DIGIT = 6;
    // Under each line there is a gap, the cursor and another gap.
    private static final int ROWS_UNDER_LINE = 3;

    private CodePicture() {}

    /** Takes an even number of digits. The cursor is a blinking line under one of them. */
    public static void draw(Canvas canvas, int[] digits, int cursor, int beat) {
        boolean onScreen = CardLayout.of(canvas) == CardLayout.SCREEN;
        Font font = onScreen ? Font.LARGE : Font.SMALL;
        int scale = onScreen ? 2 : 1;
        int digitWidth = font.width(0) * scale;
        int lineHeight = (font.height() + ROWS_UNDER_LINE) * scale;
        boolean fitsOneLine = digits.length * (digitWidth + 2 * scale) <= canvas.width() + 2 * scale;
        int lines = fitsOneLine || canvas.height() < 2 * lineHeight ? 1 : 2;
        int perLine = digits.length / lines;
        int pitch = Math.min(digitWidth + 2 * scale, (canvas.width() - digitWidth) / (perLine - 1));
        if (pitch <= digitWidth) {
            oneDigit(canvas, digits, cursor == NO_CURSOR ? beat / BEATS_PER_DIGIT % digits.length : cursor);
            return;
        }
        int left = (canvas.width() - (perLine - 1) * pitch - digitWidth) / 2;
        int top = (canvas.height() - lines * lineHeight) / 2 + scale;
        for (int i = 0; i < digits.length; i++) {
            int x = left + i % perLine * pitch;
            int y = top + i / perLine * lineHeight;
            font.draw(canvas, (char) ('0' + digits[i]), x, y, scale, Ink.TEXT);
            if (i == cursor && beat % 4 < 3) {
                canvas.fill(x, y + (font.height() + 1) * scale, digitWidth, scale, Ink.MARK);
                // A dot past the end of a short code says that the cursor can go on, to make it a long one.
                if (i == digits.length - 1 && digits.length < PuzzleCode.LONG_DIGITS) {
                    canvas.fill(x + digitWidth + scale, y + (font.height() + 1) * scale, scale, scale, Ink.MARK);
                }
            }
        }
    }

    /** A bar under the digit grows by a pixel with each place. */
    private static void oneDigit(Canvas canvas, int[] digits, int index) {
        Font.SMALL.draw(canvas, digits[index], (canvas.width() - Font.SMALL.width(0)) / 2, 0);
        canvas.fill((canvas.width() - digits.length) / 2, CardLayout.MODULE - 1, index + 1, 1, Ink.TEXT);
    }
}
