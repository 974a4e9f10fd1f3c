package deadwater.leds.board;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;

/** Draws the rings and lines that point something out. */
record MarkPainter(BoardLayout layout) {
    private static final int RING_MILLIS_PER_PIXEL = 45;
    private static final int RESTING_RING = 2;
    private static final int WIDEST_RING = 7;
    // Far enough apart that a pixel is passed fewer than three times a second.
    private static final int RIPPLE_SPACING = 8;

    /** A ring that closes in on a sprite and then rests around it. */
    void spotlight(Canvas canvas, float column, float row, int elapsedMillis) {
        int radius = Math.max(RESTING_RING, WIDEST_RING - elapsedMillis / RING_MILLIS_PER_PIXEL);
        ring(canvas, layout.x(column), layout.y(row), radius, Ink.MARK);
    }

    /** Rings that spread out from a sprite. */
    void ripples(Canvas canvas, float column, float row, int elapsedMillis) {
        for (int radius = elapsedMillis / RING_MILLIS_PER_PIXEL + 1; radius > 0; radius -= RIPPLE_SPACING) {
            ring(canvas, layout.x(column), layout.y(row), radius, Ink.EXIT);
        }
    }

    /** A box without corners, this many pixels outside the sprite that starts at x and y. */
    void ring(Canvas canvas, int x, int y, int radius, Ink ink) {
        int left = x - radius;
        int top = y - radius;
        int width = layout.spriteWidth() + 2 * radius;
        int height = layout.spriteHeight() + 2 * radius;
        canvas.fill(left + 1, top, width - 2, 1, ink);
        canvas.fill(left + 1, top + height - 1, width - 2, 1, ink);
        canvas.fill(left, top + 1, 1, height - 2, ink);
        canvas.fill(left + width - 1, top + 1, 1, height - 2, ink);
    }

    /**
     * One straight leg of a line, from the middle of a cell to the middle of any other. Its gaps move on with the beat.
     *
     * @param travelled the pixels in the legs before this one
     * @return the same, with this leg's pixels added
     */
    int line(Canvas canvas, int from, int to, int travelled, int beat) {
        // Short dashes would look like sprites of four pixels, and long ones like walls where a cell is one pixel.
        int dashPixels = layout.shape() == CellShape.POINT ? 3 : 6;
        int x = layout.centreX(from);
        int y = layout.centreY(from);
        int across = layout.centreX(to) - x;
        int down = layout.centreY(to) - y;
        int length = Math.max(Math.abs(across), Math.abs(down));
        for (int i = 1; i <= length; i++) {
            boolean isGap = Math.floorMod(travelled + i - beat, dashPixels) == 0;
            canvas.set(x + across * i / length, y + down * i / length, isGap ? Ink.DARK : Ink.TRAIL);
        }
        return travelled + length;
    }
}
