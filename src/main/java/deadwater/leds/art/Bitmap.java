package deadwater.leds.art;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;

/** A small immutable picture, written as rows of {@code #} and {@code .} with a blank between rows. */
public final class Bitmap {
    private final int width;
    private final int[] rows;

    private Bitmap(int width, int[] rows) {
        this.width = width;
        this.rows = rows;
    }

    public static Bitmap of(String art) {
        int width = art.indexOf(' ') < 0 ? art.length() : art.indexOf(' ');
        if ((art.length() + 1) % (width + 1) != 0) {
            throw new IllegalArgumentException("rows of unequal length: " + art);
        }
        int[] rows = new int[(art.length() + 1) / (width + 1)];
        for (int i = 0; i < art.length(); i++) {
            if (art.charAt(i) == '#') {
                rows[i / (width + 1)] |= 1 << (i % (width + 1));
            }
        }
        return new Bitmap(width, rows);
    }

    public int width() {
        return width;
    }

    public int height() {
        return rows.length;
    }

    public boolean isLit(int x, int y) {
        return (rows[y] >> x & 1) != 0;
    }

    /** Inks its pixels, and leaves the others as they are. */
    public void draw(Canvas canvas, int left, int top, Ink ink) {
        draw(canvas, left, top, 1, ink);
    }

    /** The same, with each pixel as a square of this side. */
    public void draw(Canvas canvas, int left, int top, int scale, Ink ink) {
        for (int y = 0; y < rows.length; y++) {
            for (int bits = rows[y]; bits != 0; bits &= bits - 1) {
                canvas.fill(left + Integer.numberOfTrailingZeros(bits) * scale, top + y * scale, scale, scale, ink);
            }
        }
    }

    /** This, a blank column, and another of the same height. */
    Bitmap beside(Bitmap right) {
        int[] joined = new int[rows.length];
        for (int y = 0; y < rows.length; y++) {
            joined[y] = rows[y] | right.rows[y] << (width + 1);
        }
        return new Bitmap(width + 1 + right.width, joined);
    }

    /** Left and right swapped. */
    public Bitmap mirrored() {
        int[] mirrored = new int[rows.length];
        for (int y = 0; y < rows.length; y++) {
            mirrored[y] = Integer.reverse(rows[y]) >>> (Integer.SIZE - width);
        }
        return new Bitmap(width, mirrored);
    }

    /** A quarter turn clockwise. */
    public Bitmap turned() {
        int[] turned = new int[width];
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < width; x++) {
                turned[x] |= (rows[y] >> x & 1) << (rows.length - 1 - y);
            }
        }
        return new Bitmap(rows.length, turned);
    }
}
