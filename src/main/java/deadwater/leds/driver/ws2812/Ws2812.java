package deadwater.leds.driver.ws2812;

import static deadwater.leds.driver.PanelKeys.CHAIN;
import static deadwater.leds.driver.PanelKeys.LAYOUT;
import static deadwater.leds.driver.PanelKeys.SNAKE;

import deadwater.base.config.ConfigKey;
import deadwater.base.config.ConfigValue;
import deadwater.base.config.ConfigValues;
import deadwater.leds.driver.Bus;
import deadwater.leds.driver.BusNeeds;
import deadwater.leds.driver.BusNeeds.Timing;
import deadwater.leds.driver.Chip;
import deadwater.leds.driver.ChipModel;
import deadwater.leds.driver.Corner;
import deadwater.leds.driver.Driver;
import deadwater.leds.driver.Interview;
import deadwater.leds.driver.Panel;
import deadwater.leds.driver.PanelKeys;
import deadwater.leds.driver.PanelKeys.Walls;
import deadwater.leds.driver.PanelKind;
import deadwater.leds.driver.ws2812.Strip.LineDirection;
import java.util.List;
import java.util.Map;

/** The WS2812B as a value of {@code chip}: between its config keys and a {@link Ws2812Panel}. */
public final class Ws2812 implements Chip {
    private static final ConfigKey COLOUR_ORDER = ConfigKey.of(
            "colour-order", "grb", "ORDER", "The order in which a ws2812 takes its colours, such as grb or rgb.");
    private static final ConfigKey STEADY_CLOCK = ConfigKey.yesOrNo(
            "steady-clock",
            "no",
            "For a ws2812: you vouch that the Pi's core clock never changes, and it is not checked.");

    /** The default budget leaves this much for light, beside what the LEDs draw while they are dark. */
    private static final int MILLIAMPS_FOR_LIGHT = 500;

    @Override
    public List<ConfigKey> keys() {
        return List.of(CHAIN, SNAKE, LAYOUT, TilingKeys.TILE, TilingKeys.TILE_ORDER, COLOUR_ORDER, STEADY_CLOCK);
    }

    @Override
    public Ws2812Panel panel(ConfigValues values) {
        Tiling tiling = TilingKeys.read(values);
        int leds = tiling.leds();
        return new Ws2812Panel(
                tiling,
                values.get(COLOUR_ORDER).oneOf(ColourOrder.values()),
                values.get(PanelKeys.SPI_CLOCK, Integer.toString(Waveform.HERTZ))
                        .number(
                                Waveform.SLOWEST_HERTZ,
                                Waveform.FASTEST_HERTZ,
                                "from " + Waveform.SLOWEST_HERTZ + " to " + Waveform.FASTEST_HERTZ
                                        + " for a ws2812, which reads the length of each pulse"),
                PanelKeys.budget(
                        values,
                        (int) Ws2812Panel.milliamps(leds, 0) + MILLIAMPS_FOR_LIGHT,
                        Ws2812Panel.milliamps(leds, leds * Waveform.CHANNELS)),
                PanelKeys.walls(values) == Walls.PLAIN,
                values.get(STEADY_CLOCK).yesOrNo() ? Timing.VOUCHED : Timing.STEADY);
    }

    @Override
    public String toString() {
        return "ws2812";
    }

    /**
     * A matrix of WS2812B LEDs.
     *
     * @param budget the most that it may draw, in mA
     * @param plainWalls whether dim inks are shown as brightly as the others
     */
    record Ws2812Panel(Tiling tiling, ColourOrder order, int hertz, int budget, boolean plainWalls, Timing timing)
            implements Panel {
        /** The largest square whose picture fits the SPI driver's usual buffer. */
        private static final int PROBE_SIDE = 16;

        private static final double MILLIAMPS_PER_DARK_LED = 1;
        private static final double MILLIAMPS_PER_STEP = 20.0 / InkColours.FULL;

        /** An estimate of the draw, given the sum of the red, green and blue of all the LEDs. */
        static double milliamps(int leds, int colourSum) {
            return leds * MILLIAMPS_PER_DARK_LED + colourSum * MILLIAMPS_PER_STEP;
        }

        @Override
        public int width() {
            return tiling.width();
        }

        @Override
        public int height() {
            return tiling.height();
        }

        @Override
        public BusNeeds needs() {
            return new BusNeeds(hertz, Waveform.length(tiling.leds(), hertz), timing, List.of());
        }

        @Override
        public Driver driver(Bus bus, PanelKind host) {
            return new Ws2812Driver(this, bus);
        }

        @Override
        public ChipModel model() {
            return new Ws2812Model(tiling, order, hertz, 0);
        }

        /** The bits for LEDs that are not there fall off the end of the wire. */
        @Override
        public Panel probe() {
            Tiling square = Tiling.of(new Strip(PROBE_SIDE, PROBE_SIDE, Corner.TOP_LEFT, LineDirection.ROWS, true));
            return new Ws2812Panel(tiling.leds() < square.leds() ? square : tiling, order, hertz, budget, true, timing);
        }

        @Override
        public Map<ConfigKey, String> survey(Interview interview) {
            Tiling found = new StripSurvey(interview, tiling).run();
            Map<ConfigKey, String> values = TilingKeys.describe(found).orElseThrow();
            values.put(COLOUR_ORDER, ConfigValue.nameOf(new ColourSurvey(interview, this, found).run()));
            return values;
        }
    }
}
