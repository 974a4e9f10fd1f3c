package deadwater.leds.driver.max7219;

import deadwater.leds.driver.Corner;
import deadwater.leds.driver.max7219.Layout.Placement;
import java.util.ArrayList;
import java.util.List;

/**
 * Shorthand for the usual layouts: modules of one kind, chained along the rows from a corner.
 *
 * @param start the corner of chip 0, the one wired to the Pi
 */
public record Preset(Wiring wiring, Corner start, Snake snake) {
    /** FC-16 modules, with DIN at the right and the bottom row first. */
    public static final Preset DEFAULT = new Preset(Wiring.FC16, Corner.BOTTOM_RIGHT, Snake.NO);

    /** What every second row of modules does. */
    public enum Snake {
        /** It runs the same way as the first. */
        NO,
        /** It runs back, with its modules upside down, as when a strip is turned round to keep the wires short. */
        YES,
        /** It runs back, with its modules the same way up. */
        UPRIGHT
    }

    /** The layout of a panel of this many modules across and down. */
    public Layout layout(int columns, int rows) {

        List<Placement> chips = new ArrayList<>();
        for (int lap = 0; lap < rows; lap++) {
            boolean runsBack = snake != Snake.NO && lap % 2 == 1;
            for (int step = 0; step < columns; step++) {
                chips.add(new Placement(
                        start.isRight() == runsBack ? step : columns - 1 - step,
                        start.isBottom() ? rows - 1 - lap : lap,
                        runsBack && snake == Snake.YES ? wiring.turned(2) : wiring));
            }
        }
        return new Layout(columns, rows, chips);
    }
}
