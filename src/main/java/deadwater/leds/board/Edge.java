package deadwater.leds.board;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;

/**
 * One of a board's four edges: the line of pixels that its border takes, or the panel's last if the border is out of view.
 *
 * @param isHorizontal whether it is the top or the bottom
 * @param isFar whether it is the bottom or the right
 */
record Edge(BoardLayout layout, WallPainter walls, boolean isHorizontal, boolean isFar) {
    Axis along() {
        return isHorizontal ? layout.across() : layout.down();
    }

    Axis crossing() {
        return isHorizontal ? layout.down() : layout.across();
    }

    /** Its row or column of pixels. */
    int line() {
        Axis axis = crossing();
        return isFar
                ? Math.min(axis.view() - 1, axis.start(0) + axis.board() - 1 + walls.borderMargin(axis))
                : Math.max(0, axis.start(0) - walls.borderMargin(axis));
    }

    int start() {
        return Math.max(0, along().start(0) - walls.borderMargin(along()));
    }

    int end() {
        return Math.min(along().view(), along().start(0) + along().board() + walls.borderMargin(along()));
    }

    boolean isOutsideBoard() {
        return distanceFromBoard() >= crossing().margin();
    }

    boolean isOnBorder() {
        return distanceFromBoard() == walls.borderMargin(crossing());
    }

    private int distanceFromBoard() {
        int fromStart = line() - crossing().start(0);
        return isFar ? fromStart - crossing().board() + 1 : -fromStart;
    }

    /** @param inwards how many pixels nearer to the middle of the board to look */
    Ink ink(Canvas canvas, int position, int inwards) {
        int line = line() + (isFar ? -inwards : inwards);
        return isHorizontal ? canvas.ink(position, line) : canvas.ink(line, position);
    }

    void set(Canvas canvas, int position, Ink ink) {
        canvas.set(isHorizontal ? position : line(), isHorizontal ? line() : position, ink);
    }
}
