package deadwater.leds.driver;

import static deadwater.leds.driver.PanelKeys.MODULE;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.leds.art.Font;

/** A picture that looks wrong if any module is turned, mirrored or out of place. */
public final class TestPicture {
    private static final int NUMBER_TOP = 2;

    /** The longest chain has this many. A panel with more squares of 8x8 is a fine one, and gets the picture enlarged. */
    private static final int MOST_MODULES = 32;

    private TestPicture() {}

    public static Canvas of(int width, int height) {
        Canvas picture = new Canvas(width, height);
        draw(picture);
        return picture;
    }

    /** One 8x8 module of the picture, with this number. */
    public static Canvas module(int number) {
        Canvas module = new Canvas(MODULE, MODULE);
        drawModule(module, number, 0, 0);
        return module;
    }

    /** Numbers the modules from 1 in reading order. */
    public static void draw(Canvas canvas) {
        int scale = canvas.width() * canvas.height() > MOST_MODULES * MODULE * MODULE ? 2 : 1;
        Canvas small = new Canvas(canvas.width() / scale, canvas.height() / scale);
        int number = 1;
        for (int top = 0; top < small.height(); top += MODULE) {
            for (int left = 0; left < small.width(); left += MODULE) {
                drawModule(small, number++, left, top);
            }
        }
        enlarge(small, canvas);
    }

    /** A number, and a hook in the top left corner: an 8 alone would look the same upside down. */
    public static void drawModule(Canvas canvas, int number, int left, int top) {
        canvas.fill(left, top, 3, 1, Ink.TEXT);
        canvas.set(left, top + 1, Ink.TEXT);
        Font.SMALL.draw(canvas, number, left + (MODULE + 1 - Font.SMALL.width(number)) / 2, top + NUMBER_TOP);
    }

    public static Canvas letter(char letter, int width, int height) {
        Canvas picture = new Canvas(width, height);
        String text = String.valueOf(letter);
        Font.SMALL.draw(picture, text, (width - Font.SMALL.width(text)) / 2, (height - Font.SMALL.height()) / 2);
        return picture;
    }

    /** Copies a small picture to a canvas, as many whole times larger as fit. */
    public static void enlarge(Canvas small, Canvas canvas) {
        int scale = canvas.width() / small.width();
        for (int y = 0; y < canvas.height(); y++) {
            for (int x = 0; x < canvas.width(); x++) {
                canvas.set(x, y, small.ink(x / scale, y / scale));
            }
        }
    }
}
