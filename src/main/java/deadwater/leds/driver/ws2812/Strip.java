package deadwater.leds.driver.ws2812;

import deadwater.leds.driver.Corner;

/**
 * How one strip of LEDs is folded into a board, seen from the front. An LED's index is its place on the strip,
 * counted from 0 at DIN.
 *
 * @param snakes whether every second line runs back
 */
record Strip(int width, int height, Corner start, LineDirection lines, boolean snakes) {
    /** What the strip runs along. */
    enum LineDirection {
        ROWS,
        COLUMNS
    }

    int leds() {
        return width * height;
    }

    int x(int index) {
        int fromStart = lines == LineDirection.ROWS ? placeInLine(index) : index / lineLength();
        return start.isRight() ? width - 1 - fromStart : fromStart;
    }

    int y(int index) {
        int fromStart = lines == LineDirection.ROWS ? index / lineLength() : placeInLine(index);
        return start.isBottom() ? height - 1 - fromStart : fromStart;
    }

    /** The same panel with the picture turned clockwise on it. An odd number of quarters swaps width and height. */
    Strip rotated(int quarters) {
        if (quarters == 0) {
            return this;
        }
        LineDirection across = lines == LineDirection.ROWS ? LineDirection.COLUMNS : LineDirection.ROWS;
        return new Strip(height, width, start.turnedBack(), across, snakes).rotated(quarters - 1);
    }

    private int lineLength() {
        return lines == LineDirection.ROWS ? width : height;
    }

    private int placeInLine(int index) {
        boolean runsBack = snakes && index / lineLength() % 2 == 1;
        return runsBack ? lineLength() - 1 - index % lineLength() : index % lineLength();
    }
}
