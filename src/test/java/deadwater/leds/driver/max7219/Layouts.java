package deadwater.leds.driver.max7219;

import deadwater.leds.driver.PanelKeys.Walls;
import deadwater.leds.driver.max7219.Layout.Placement;
import deadwater.leds.driver.max7219.Max7219.Max7219Panel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Layouts for tests, and panels that have them. */
public final class Layouts {
    private Layouts() {}

    /** With the usual clock and current, and plain walls. */
    public static Max7219Panel panel(Layout layout) {
        return new Max7219Panel(layout, new CurrentBudget(350, 40), 1_000_000, Walls.PLAIN);
    }

    /** Modules in any order, each wired in any way. */
    public static Layout scrambled(int columns, int rows, Random random) {
        List<Placement> chips = new ArrayList<>();
        for (int place = 0; place < columns * rows; place++) {
            chips.add(new Placement(place % columns, place / columns, Wiring.values()[random.nextInt(8)]));
        }
        Collections.shuffle(chips, random);
        return new Layout(columns, rows, chips);
    }
}
