package deadwater.leds.driver.max7219;

import static deadwater.leds.driver.PanelKeys.MODULE;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.leds.driver.PanelKeys;
import java.util.ArrayList;
import java.util.List;

/**
 * A whole panel: a rectangle of modules, and which chip drives each.
 *
 * @param chips in the order of the chain, starting with the one wired to the Pi
 */
public record Layout(int columns, int rows, List<Placement> chips) {
    /** The longest chain that the game supports. */
    static final int MOST_MODULES = 32;

    /** @throws IllegalArgumentException unless the chips fill the rectangle; the message is fit for a user */
    public Layout {
        chips = List.copyOf(chips);
        if (chips.size() != columns * rows) {
            throw new IllegalArgumentException("the panel has " + columns * rows + " modules, not " + chips.size());
        }
        boolean[] taken = new boolean[chips.size()];
        for (Placement chip : chips) {
            if (chip.column() < 0 || chip.column() >= columns || chip.row() < 0 || chip.row() >= rows) {
                throw new IllegalArgumentException(
                        chip + " is off the panel, whose last module is at " + (columns - 1) + "," + (rows - 1));
            }
            int place = chip.row() * columns + chip.column();
            if (taken[place]) {
                throw new IllegalArgumentException("two modules are at " + chip.column() + "," + chip.row());
            }
            taken[place] = true;
        }
    }

    /** In LEDs. */
    public int width() {
        return columns * PanelKeys.MODULE;
    }

    /** In LEDs. */
    public int height() {
        return rows * PanelKeys.MODULE;
    }

    /** The same panel with the picture turned clockwise on it. An odd number of quarters swaps width and height. */
    public Layout rotated(int quarters) {
        if (quarters == 0) {
            return this;
        }
        // Turning the picture clockwise on the panel is the same as turning the panel anticlockwise under it.
        List<Placement> turned = new ArrayList<>();
        for (Placement chip : chips) {
            turned.add(new Placement(
                    chip.row(), columns - 1 - chip.column(), chip.wiring().turned(-1)));
        }
        return new Layout(rows, columns, turned).rotated(quarters - 1);
    }

    /** Where one chip's module sits, counted in modules from 0,0 at the top left, and how it is wired. */
    public record Placement(int column, int row, Wiring wiring) {
        /** What the chip's digit registers must hold to show its part of the canvas. Allocates nothing. */
        long digits(Canvas canvas, boolean brightOnly) {
            return wiring.digits(canvas.block(column * MODULE, row * MODULE, brightOnly));
        }

        /** Draws the pixels that these digit registers would light. */
        void draw(long digits, Canvas canvas) {
            for (long lit = wiring.block(digits); lit != 0; lit &= lit - 1) {
                int pixel = Long.numberOfTrailingZeros(lit);
                canvas.set(x(pixel), y(pixel), Ink.TEXT);
            }
        }

        /** Where on the panel one of the module's pixels is. They are counted from 0 to 63 in reading order. */
        int x(int pixel) {
            return column * MODULE + pixel % MODULE;
        }

        int y(int pixel) {
            return row * MODULE + pixel / MODULE;
        }

        /** As it is written in a config file. */
        @Override
        public String toString() {
            return column + "," + row + ":" + wiring;
        }
    }
}
