package deadwater.leds.driver.oled;

import deadwater.base.config.ConfigKey;
import deadwater.base.config.ConfigValue;
import deadwater.base.config.ConfigValues;
import deadwater.leds.driver.Chip;
import deadwater.leds.driver.ControlPin;
import deadwater.leds.driver.Panel;
import deadwater.leds.driver.PanelKeys;
import deadwater.leds.driver.oled.OledPanel.Rotation;
import java.util.List;

/** The two OLED controllers as values of {@code chip}, and how they differ. */
public enum Oled implements Chip {
    SH1106,
    SSD1306;

    static final int WIDTH = 128;
    static final int HEIGHT = 64;

    /** Memory is divided into pages, each a band of eight rows. A byte is one column of a page, with bit 0 at the top. */
    static final int PAGES = HEIGHT / Byte.SIZE;

    /** The SH1106's limit at 3.3 V. The SSD1306's is the fastest. */
    private static final int STANDARD_HERTZ = 4_000_000;

    private static final int SLOWEST_HERTZ = 100_000;
    private static final int FASTEST_HERTZ = 10_000_000;
    private static final int STANDARD_MILLIAMPS = 50;

    @Override
    public List<ConfigKey> keys() {
        return List.of(ControlPin.DATA_COMMAND.key(), ControlPin.RESET.key());
    }

    @Override
    public Panel panel(ConfigValues values) {
        String only = WIDTH + "x" + HEIGHT;
        String expected = only + " for an " + this;
        ConfigValue panel = values.get(PanelKeys.PANEL, only);
        PanelKeys.Size size = PanelKeys.size(panel, expected);
        if (size.width() != WIDTH || size.height() != HEIGHT) {
            throw panel.mustBe(expected);
        }
        return new OledPanel(
                this,
                new Rotation(PanelKeys.quarters(values)),
                values.get(PanelKeys.SPI_CLOCK, Integer.toString(STANDARD_HERTZ))
                        .number(SLOWEST_HERTZ, FASTEST_HERTZ),
                PanelKeys.budget(values, STANDARD_MILLIAMPS, OledPanel.milliamps(WIDTH * HEIGHT, 0)));
    }

    /** The glass shows the middle 128 of these. */
    int memoryColumns() {
        return this == SH1106 ? 132 : WIDTH;
    }

    /** The column of memory that is at the left edge of the glass. */
    int firstColumn() {
        return (memoryColumns() - WIDTH) / 2;
    }

    @Override
    public String toString() {
        return ConfigValue.nameOf(name());
    }
}
