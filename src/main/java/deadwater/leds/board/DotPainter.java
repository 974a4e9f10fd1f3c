package deadwater.leds.board;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;

/**
 * Places the dots of a route or a search where they have the walls' tone and little room. A dim dot that touched a wall, or another dot,
 * would look like more wall, and a bright one that touched an actor would change its shape.
 *
 * <p>Each dot takes the given place in its cell, or else another corner of a square cell.
 */
record DotPainter(BoardLayout layout) {
    /** A dim dot, if there is room for one to stand alone. */
    void dim(Canvas canvas, int cell, int dotX, int dotY, Ink ink) {
        for (int place = 0; place < places(); place++) {
            int x = layout.left(cell) + (dotX ^ (place % 2));
            int y = layout.top(cell) + (dotY ^ (place / 2));
            if (isAlone(canvas, x, y, ink)) {
                canvas.set(x, y, ink);
                return;
            }
        }
    }

    /** A bright dot in place of any dim one, which must come after the actors. False if there is no room for it. */
    boolean bright(Canvas canvas, int cell, int dotX, int dotY) {
        int left = layout.left(cell);
        int top = layout.top(cell);
        for (int place = 0; place < places(); place++) {
            int x = dotX ^ (place % 2);
            int y = dotY ^ (place / 2);
            if (isClearOfActors(canvas, left, top, x, y)) {
                removeDimDots(canvas, left, top);
                canvas.set(left + x, top + y, Ink.BRIGHT_ROUTE);
                return true;
            }
        }
        return false;
    }

    /** The same for an end, which must be seen, and so is dim after all if the actors hem it in. */
    void end(Canvas canvas, int cell, int dotX, int dotY) {
        if (!bright(canvas, cell, dotX, dotY) && layout.isDark(canvas, cell)) {
            canvas.set(layout.left(cell) + dotX, layout.top(cell) + dotY, Ink.ROUTE);
        }
    }

    /** Anything else in the cell stays, such as a wall that a draft has on its route. */
    private void removeDimDots(Canvas canvas, int left, int top) {
        for (int y = top; y < top + layout.spriteHeight(); y++) {
            for (int x = left; x < left + layout.spriteWidth(); x++) {
                if (canvas.ink(x, y) == Ink.ROUTE) {
                    canvas.set(x, y, Ink.DARK);
                }
            }
        }
    }

    private int places() {
        return layout.shape() == CellShape.SQUARE ? 4 : 1;
    }

    private static boolean isAlone(Canvas canvas, int x, int y, Ink dot) {
        for (int pixel = 0; pixel < 9; pixel++) {
            Ink ink = canvas.ink(x - 1 + pixel % 3, y - 1 + pixel / 3);
            boolean isAtCorner = pixel % 2 == 0 && pixel != 4;
            if (ink == dot || (ink == Ink.WALL && !isAtCorner)) {
                return false;
            }
        }
        return true;
    }

    /** Goes by whole cells, its own included, so that the dot stays still while an actor beside it wriggles. */
    private boolean isClearOfActors(Canvas canvas, int left, int top, int x, int y) {
        int width = layout.spriteWidth();
        int height = layout.spriteHeight();
        for (int down = y == 0 ? -1 : 0; down <= (y == height - 1 ? 1 : 0); down++) {
            for (int across = x == 0 ? -1 : 0; across <= (x == width - 1 ? 1 : 0); across++) {
                if (hasBrightShape(canvas, left + across * width, top + down * height)) {
                    return false;
                }
            }
        }
        return true;
    }

    private boolean hasBrightShape(Canvas canvas, int left, int top) {
        for (int y = top; y < top + layout.spriteHeight(); y++) {
            for (int x = left; x < left + layout.spriteWidth(); x++) {
                Ink ink = canvas.ink(x, y);
                // Dots in thin cells may touch, because they then lie across the cells, as no actor does.
                boolean mayTouch = ink == Ink.BRIGHT_ROUTE && layout.shape().isOnePixelThin();
                if (ink != Ink.DARK && !ink.isDim() && !mayTouch) {
                    return true;
                }
            }
        }
        return false;
    }
}
