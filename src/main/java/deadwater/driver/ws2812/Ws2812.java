package deadwater.driver.ws2812;

import static deadwater.driver.PanelKeys.CHAIN;
import static deadwater.driver.PanelKeys.LAYOUT;
import static deadwater.driver.PanelKeys.SNAKE;

import deadwater.config.ConfigKey;
import deadwater.config.ConfigValue;
import deadwater.config.ConfigValues;
import deadwater.driver.Bus;
import deadwater.driver.BusNeeds;
import deadwater.driver.BusNeeds.Timing;
import deadwater.driver.Chip;
import deadwater.driver.ChipModel;
import deadwater.driver.Corner;
import deadwater.driver.Driver;
import deadwater.driver.Host;
import deadwater.driver.Interview;
import deadwater.driver.Panel;
import deadwater.driver.PanelKeys;
import deadwater.driver.PanelKeys.Walls;
import deadwater.driver.ws2812.Strip.Lines;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The WS2812B as a value of {@code chip}: between its config keys and a {@link Ws2812Panel}. */
public final class Ws2812 implements Chip {
    private static final ConfigKey STEADY_CLOCK = ConfigKey.yesOrNo(
            "steady-clock",
            "no",
            "For a ws2812: you vouch that the Pi's core clock never changes, and it is not checked.");

    /** That is 1,024 LEDs, whose picture takes 31 ms to send. */
    private static final int MOST_MODULES = 16;

    /** The default budget leaves this much for light, beside what the LEDs draw while they are dark. */
    private static final int MILLIAMPS_FOR_LIGHT = 500;

    @Override
    public List<ConfigKey> keys() {
        return List.of(CHAIN, SNAKE, LAYOUT, STEADY_CLOCK);
    }

    @Override
    public Ws2812Panel panel(ConfigValues values) {
        PanelKeys.Size size = PanelKeys.matrixSize(values, MOST_MODULES);
        Strip strip = new Strip(
                size.width(),
                size.height(),
                values.get(CHAIN, "top-left").oneOf(Corner.values()),
                values.get(LAYOUT).oneOf(Lines.values()),
                values.get(SNAKE, "yes").yesOrNo());
        int leds = strip.leds();
        return new Ws2812Panel(
                strip.rotated(PanelKeys.quarters(values)),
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

    /** The values from which {@link #panel} makes this strip. */
    private static Map<ConfigKey, String> describe(Strip strip) {
        Map<ConfigKey, String> values = new LinkedHashMap<>();
        values.put(PanelKeys.PANEL, strip.width() + "x" + strip.height());
        values.put(CHAIN, ConfigValue.nameOf(strip.start()));
        values.put(SNAKE, strip.snakes() ? "yes" : "no");
        values.put(PanelKeys.ROTATE, PanelKeys.degrees(0));
        values.put(LAYOUT, ConfigValue.nameOf(strip.lines()));
        return values;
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
    record Ws2812Panel(Strip strip, int hertz, int budget, boolean plainWalls, Timing timing) implements Panel {
        private static final double MILLIAMPS_PER_DARK_LED = 1;
        private static final double MILLIAMPS_PER_STEP = 20.0 / InkColours.FULL;

        /** An estimate of the draw, given the sum of the red, green and blue of all the LEDs. */
        static double milliamps(int leds, int colourSum) {
            return leds * MILLIAMPS_PER_DARK_LED + colourSum * MILLIAMPS_PER_STEP;
        }

        @Override
        public int width() {
            return strip.width();
        }

        @Override
        public int height() {
            return strip.height();
        }

        @Override
        public BusNeeds needs() {
            return new BusNeeds(hertz, Waveform.length(strip.leds(), hertz), timing, List.of());
        }

        @Override
        public Driver driver(Bus bus, Host host) {
            return new Ws2812Driver(this, bus);
        }

        @Override
        public ChipModel model() {
            return new Ws2812Model(strip, hertz, 0);
        }

        @Override
        public Map<ConfigKey, String> survey(Interview interview) {
            return describe(new StripSurvey(interview, strip).run());
        }
    }
}
