package deadwater.leds.driver.oled;

import static deadwater.leds.driver.oled.Oled.HEIGHT;
import static deadwater.leds.driver.oled.Oled.WIDTH;

import deadwater.base.config.ConfigKey;
import deadwater.leds.driver.Bus;
import deadwater.leds.driver.BusNeeds;
import deadwater.leds.driver.ChipModel;
import deadwater.leds.driver.ControlPin;
import deadwater.leds.driver.Driver;
import deadwater.leds.driver.Interview;
import deadwater.leds.driver.Panel;
import deadwater.leds.driver.PanelKeys;
import deadwater.leds.driver.PanelKind;
import java.util.List;
import java.util.Map;

/**
 * A 128x64 OLED on SPI.
 *
 * @param budget the most that it may draw, in mA
 */
record OledPanel(Oled chip, Rotation rotation, int hertz, int budget) implements Panel {
    static final int CONTRAST_STEPS = 256;

    private static final double MILLIAMPS_DARK = 2;
    private static final double MILLIAMPS_ALL_LIT = 40;

    /** A rough estimate of the draw from 3.3 V, for a contrast from 0 to 255. */
    static double milliamps(int litPixels, int contrast) {
        return MILLIAMPS_DARK + MILLIAMPS_ALL_LIT * litPixels / (WIDTH * HEIGHT) * (contrast + 1) / CONTRAST_STEPS;
    }

    @Override
    public int width() {
        return rotation.width();
    }

    @Override
    public int height() {
        return rotation.height();
    }

    @Override
    public BusNeeds needs() {
        return new BusNeeds(hertz, WIDTH, BusNeeds.Timing.ANY, List.of(ControlPin.DATA_COMMAND, ControlPin.RESET));
    }

    @Override
    public Driver driver(Bus bus, PanelKind host) {
        return new OledDriver(this, bus);
    }

    @Override
    public ChipModel model() {
        return new OledModel(chip, rotation, 0);
    }

    @Override
    public Map<ConfigKey, String> survey(Interview interview) {
        return Map.of(
                PanelKeys.ROTATE,
                PanelKeys.degrees(new OledSurvey(interview, this).run().quarters()));
    }

    /** A picture turned clockwise on the glass: which of its pixels is at each column and row of the glass. */
    record Rotation(int quarters) {
        int width() {
            return quarters % 2 == 0 ? WIDTH : HEIGHT;
        }

        int height() {
            return quarters % 2 == 0 ? HEIGHT : WIDTH;
        }

        int x(int column, int row) {
            return switch (quarters) {
                case 0 -> column;
                case 1 -> row;
                case 2 -> WIDTH - 1 - column;
                default -> HEIGHT - 1 - row;
            };
        }

        int y(int column, int row) {
            return switch (quarters) {
                case 0 -> row;
                case 1 -> WIDTH - 1 - column;
                case 2 -> HEIGHT - 1 - row;
                default -> column;
            };
        }
    }
}
