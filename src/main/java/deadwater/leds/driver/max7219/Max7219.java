package deadwater.leds.driver.max7219;

import static deadwater.leds.driver.PanelKeys.CHAIN;
import static deadwater.leds.driver.PanelKeys.LAYOUT;
import static deadwater.leds.driver.PanelKeys.SNAKE;

import deadwater.base.config.ConfigKey;
import deadwater.base.config.ConfigValues;
import deadwater.leds.driver.Bus;
import deadwater.leds.driver.BusNeeds;
import deadwater.leds.driver.Chip;
import deadwater.leds.driver.Driver;
import deadwater.leds.driver.Interview;
import deadwater.leds.driver.Panel;
import deadwater.leds.driver.PanelKeys;
import deadwater.leds.driver.PanelKeys.Walls;
import deadwater.leds.driver.PanelKind;
import java.util.List;
import java.util.Map;

/** The MAX7219 as a value of {@code chip}: from its config keys to a {@link Max7219Panel}. */
public final class Max7219 implements Chip {
    static final ConfigKey LED_CURRENT = ConfigKey.of(
            "led-current",
            Integer.toString(CurrentBudget.USUAL_LED_MILLIAMPS),
            "MA",
            "The peak current of one LED, which the resistor beside each max7219 sets.");

    private static final int MOST_LED_MILLIAMPS = 100;
    private static final int SLOWEST_HERTZ = 10_000;
    private static final int FASTEST_HERTZ = 10_000_000;

    @Override
    public List<ConfigKey> keys() {
        return List.of(LayoutKeys.WIRING, CHAIN, SNAKE, LAYOUT, LED_CURRENT);
    }

    @Override
    public Max7219Panel panel(ConfigValues values) {
        Layout layout = LayoutKeys.read(values);
        int modules = layout.chips().size();
        Walls walls = PanelKeys.walls(values);
        int hertz =
                values.get(PanelKeys.SPI_CLOCK, standardClock(modules, walls)).number(SLOWEST_HERTZ, FASTEST_HERTZ);
        int hertzForDimWalls = modules * DimWalls.LEAST_HERTZ_PER_MODULE;
        if (hertz < hertzForDimWalls && walls == Walls.DIM) {
            throw values.get(PanelKeys.WALLS)
                    .refused("cannot be dim while spi-clock is under " + hertzForDimWalls
                            + ": the two pictures would take too long to send");
        }
        return new Max7219Panel(layout, budget(values, layout), hertz, hertz < hertzForDimWalls ? Walls.PLAIN : walls);
    }

    /** A chain that is too long for dim walls at the usual clock gets twice or four times that. */
    private static String standardClock(int modules, Walls walls) {
        int hertz = Integer.parseInt(PanelKeys.SPI_CLOCK.standard());
        while (walls != Walls.PLAIN && new DimWalls(modules, hertz).isCycleStretched()) {
            hertz *= 2;
        }
        return Integer.toString(hertz);
    }

    private static CurrentBudget budget(ConfigValues values, Layout layout) {
        int ledMilliamps = values.get(LED_CURRENT).number(1, MOST_LED_MILLIAMPS);
        double dimmest =
                new CurrentBudget(0, ledMilliamps).draw(layout.chips().size(), layout.width() * layout.height(), 0);
        int usual = Integer.parseInt(PanelKeys.CURRENT_BUDGET.standard());
        return new CurrentBudget(PanelKeys.budget(values, usual, dimmest), ledMilliamps);
    }

    @Override
    public String toString() {
        return "max7219";
    }

    /** A chain of 8x8 modules, each with a MAX7219. */
    public record Max7219Panel(Layout layout, CurrentBudget budget, int hertz, Walls walls) implements Panel {
        private static final int PROBE_ROWS = 4;

        @Override
        public int width() {
            return layout.width();
        }

        @Override
        public int height() {
            return layout.height();
        }

        @Override
        public BusNeeds needs() {
            return new BusNeeds(hertz, Encoder.longestSend(layout), BusNeeds.Timing.ANY, List.of());
        }

        @Override
        public Driver driver(Bus bus, PanelKind host) {
            return new Max7219Driver(this, bus, host);
        }

        @Override
        public Max7219Model model() {
            return new Max7219Model(layout, hertz, 0);
        }

        /** The longest chain drives any panel, as the words for chips that are not there fall off its end. */
        @Override
        public Panel probe() {
            return new Max7219Panel(
                    Preset.DEFAULT.layout(Layout.MOST_MODULES / PROBE_ROWS, PROBE_ROWS), budget, hertz, Walls.PLAIN);
        }

        @Override
        public Map<ConfigKey, String> survey(Interview interview) {
            return LayoutKeys.describe(new ModuleSurvey(interview, layout).run());
        }
    }
}
