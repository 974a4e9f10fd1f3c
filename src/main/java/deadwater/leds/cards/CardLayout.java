package deadwater.leds.cards;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.leds.art.Font;
import deadwater.leds.art.Paragraph;

/** Where a card's picture and its word go on each kind of panel. */
public enum CardLayout {
    /** One module, which shows the picture and the word in turn. */
    TINY,
    /** One row of modules, with the picture at the left. */
    STRIP,
    /** The picture above the word. */
    STACKED,
    /** The same on an OLED, which also has room for sentences and lists. */
    SCREEN;

    /** The side of a picture before it is scaled, and of an LED module. */
    public static final int MODULE = 8;

    private static final int LEAST_SCREEN_SIDE = 64;
    private static final int LEAST_DOUBLED_SIDE = 32;

    public static CardLayout of(Canvas canvas) {
        return of(canvas.width(), canvas.height());
    }

    public static CardLayout of(int width, int height) {
        if (height == MODULE) {
            return width == MODULE ? TINY : STRIP;
        }
        return Math.min(width, height) >= LEAST_SCREEN_SIDE ? SCREEN : STACKED;
    }

    /** The side of the square that each pixel of a picture becomes. */
    public int scale(Canvas canvas) {
        return this == SCREEN ? 4 : Math.min(canvas.width(), canvas.height()) >= LEAST_DOUBLED_SIDE ? 2 : 1;
    }

    public int pictureWidth(Canvas canvas) {
        return this == STRIP ? MODULE : canvas.width();
    }

    public int pictureTop(Canvas canvas) {
        int wordHeight = this == SCREEN ? 2 * Font.LARGE.lineHeight() : Font.SMALL.height();
        return Math.max(0, (canvas.height() - (MODULE + 1) * scale(canvas) - wordHeight - 2) / 2);
    }

    public int wordLeft() {
        return this == STRIP ? MODULE + 1 : 0;
    }

    /** Draws the word, which must come before the picture, as a word that scrolls passes under it. */
    public void word(Canvas canvas, String word, int beat) {
        int top = pictureTop(canvas) + (MODULE + 1) * scale(canvas);
        switch (this) {
            case TINY -> {}
            case STRIP -> {
                Ticker.draw(canvas, word, wordLeft(), 1, beat);
                canvas.fill(0, 0, wordLeft(), MODULE, Ink.DARK);
            }
            case STACKED -> {
                int below = canvas.height() - top - 2;
                if (!Ticker.fits(word, canvas.width()) && Paragraph.fits(word, canvas.width(), below)) {
                    Paragraph.draw(canvas, word, 0, top, canvas.width(), below);
                } else {
                    Ticker.draw(canvas, word, 0, top, beat);
                }
            }
            case SCREEN -> headline(canvas, word, 0, top, 2 * Font.LARGE.lineHeight());
        }
    }

    /** Twice the large font's size if that fits between {@code left} and the right edge, and otherwise wrapped. */
    public static void headline(Canvas canvas, String text, int left, int top, int height) {
        int room = canvas.width() - left;
        int width = 2 * Font.LARGE.width(text);
        if (width <= room) {
            int y = top + height / 2 - Font.LARGE.height();
            Font.LARGE.draw(canvas, text, left + (room - width) / 2, y, 2, Ink.TEXT);
        } else {
            Paragraph.draw(canvas, text, left, top, room, height);
        }
    }
}
