package deadwater.leds.driver;

import deadwater.base.config.ConfigError;
import deadwater.base.config.ConfigKey;
import deadwater.base.config.ConfigValue;
import deadwater.base.config.ConfigValues;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The keys that several chips share. The standard values are the MAX7219's, and another chip may have its own. */
public final class PanelKeys {
    public static final ConfigKey PANEL =
            ConfigKey.of("panel", "16x16", "WxH", "The panel's size in LEDs, in steps of 8. An OLED is 128x64.");
    public static final ConfigKey ROTATE =
            ConfigKey.of("rotate", "0", "DEGREES", "Turn the picture clockwise: 0, 90, 180 or 270.");
    public static final ConfigKey WALLS =
            ConfigKey.of("walls", "auto", "HOW", "dim, plain, or auto: dim unless the menu says plain.");
    public static final ConfigKey SPI_CLOCK =
            ConfigKey.of("spi-clock", "1000000", "HZ", "The SPI clock. Other chips have defaults of their own.");
    public static final ConfigKey CURRENT_BUDGET = ConfigKey.of(
            "current-budget",
            "350",
            "MA",
            "The panel is dimmed to draw no more than this. Other chips have defaults of their own.");
    public static final ConfigKey CHAIN = ConfigKey.of(
            "chain",
            "bottom-right",
            "CORNER",
            "The corner that is wired to the Pi; for a ws2812, top-left unless given.");
    public static final ConfigKey SNAKE = ConfigKey.of(
            "snake",
            "no",
            "HOW",
            "Whether every second row runs back: no, yes or upright; for a ws2812, yes unless given.");
    public static final ConfigKey LAYOUT = ConfigKey.of(
            "layout",
            "rows",
            "LAYOUT",
            "rows; or columns, for a ws2812; or COLUMN,ROW:WIRING for each max7219 in the order of the chain.");

    /** The keys that every chip takes. */
    public static final List<ConfigKey> COMMON = List.of(PANEL, ROTATE, WALLS, SPI_CLOCK, CURRENT_BUDGET);

    /** LED matrices come in squares of this many LEDs on a side. */
    public static final int MODULE = 8;

    public static final int LONGEST_SIDE = 96;

    private static final int MOST_MILLIAMPS = 10_000;
    private static final String[] DEGREES = {"0", "90", "180", "270"};
    private static final Pattern SIZE = Pattern.compile("(\\d{1,4})\\s*[x×]\\s*(\\d{1,4})");

    /** In LEDs. */
    public record Size(int width, int height) {
        /** As the value of {@code panel}. */
        @Override
        public String toString() {
            return width + "x" + height;
        }
    }

    private PanelKeys() {}

    /** Reads any WIDTHxHEIGHT. Other text is refused with {@code expected}, which says what sizes the chip takes. */
    public static Size size(ConfigValue panel, String expected) {
        Matcher size = SIZE.matcher(panel.lowerCase());
        if (!size.matches()) {
            throw panel.mustBe(expected);
        }
        return new Size(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)));
    }

    /** The size of an LED matrix that is made of no more than this many 8x8 modules. */
    public static Size matrixSize(ConfigValues values, int mostModules) {
        ConfigValue panel = values.get(PANEL);
        String expected =
                "WIDTHxHEIGHT with sides of 8, 16, 24 and so on up to " + LONGEST_SIDE + ", such as 16x16 or 32x8";
        Size size = size(panel, expected);
        if (!isSide(size.width()) || !isSide(size.height())) {
            throw panel.mustBe(expected);
        }
        int modules = size.width() / MODULE * (size.height() / MODULE);
        if (modules > mostModules) {
            throw panel.refused("is too large: " + size + " is " + modules + " modules of 8x8, and this chip can have "
                    + mostModules);
        }
        return size;
    }

    /** The quarter turns of {@code rotate}. */
    public static int quarters(ConfigValues values) {
        return List.of(DEGREES).indexOf(values.get(ROTATE).oneOf(DEGREES));
    }

    /** The value of {@code rotate} for this many quarter turns. */
    public static String degrees(int quarters) {
        return DEGREES[quarters];
    }

    public static Walls walls(ConfigValues values) {
        return values.get(WALLS).oneOf(Walls.values());
    }

    /**
     * The current budget, in mA.
     *
     * @param dimmest what the panel draws with every LED lit as dimly as possible. No lower budget could be kept.
     */
    public static int budget(ConfigValues values, int standard, double dimmest) {
        int least = (int) Math.ceil(dimmest);
        String expected =
                "a number of mA from " + least + " (what this panel can draw at its dimmest) to " + MOST_MILLIAMPS;
        try {
            return values.get(CURRENT_BUDGET, Integer.toString(Math.max(standard, least)))
                    .number(least, MOST_MILLIAMPS, expected);
        } catch (ConfigError tooLow) {
            throw tooLow.causedBy(values.get(PANEL));
        }
    }

    private static boolean isSide(int leds) {
        return leds >= MODULE && leds <= LONGEST_SIDE && leds % MODULE == 0;
    }

    /** The values of the {@code walls} key. */
    public enum Walls {
        AUTO,
        DIM,
        PLAIN
    }
}
