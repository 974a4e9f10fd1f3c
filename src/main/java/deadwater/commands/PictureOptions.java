package deadwater.commands;

import deadwater.base.config.ConfigKey;
import deadwater.base.config.ConfigValue;
import deadwater.base.config.ConfigValues;
import deadwater.leds.driver.EmulatedPanel;
import deadwater.leds.driver.Panel;
import deadwater.leds.driver.PanelKeys;
import deadwater.leds.driver.PanelKind;
import deadwater.leds.driver.chips.Chips;
import deadwater.rules.Grid;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/**
 * A picocli mixin: the panel on which a command draws a picture or a GIF. The config file is not read, so the same
 * command gives the same picture on every machine.
 */
final class PictureOptions {
    /** The largest board whose cells are 2x2 on a 16x16 panel. */
    private static final int SMALL_BOARD = 7;

    private static final int LARGE_SIDE = 32;
    private static final int BRIGHTNESS = 2;

    @Option(names = "--chip", paramLabel = "CHIP", description = "Draw the LEDs of this chip. Default: max7219.")
    private @Nullable String chip;

    @Option(names = "--panel", paramLabel = "WxH", description = "The panel's size. Default: one that fits the board.")
    private @Nullable String size;

    @Option(names = "--walls", paramLabel = "HOW", description = "dim or plain. Default: dim.")
    private @Nullable String walls;

    /** @throws deadwater.base.BadInput if a flag cannot be used */
    EmulatedPanel panelFor(Grid board) {
        ConfigValues values = new ConfigValues();
        put(values, Chips.CHIP, chip);
        put(values, PanelKeys.PANEL, size);
        put(values, PanelKeys.WALLS, walls);
        Panel panel = Chips.panel(values);
        if (size == null && panel.width() < LARGE_SIDE && Math.max(board.columns(), board.rows()) > SMALL_BOARD) {
            put(values, PanelKeys.PANEL, LARGE_SIDE + "x" + LARGE_SIDE);
            panel = Chips.panel(values);
        }
        EmulatedPanel emulated = new EmulatedPanel(panel, PanelKind.SCREEN);
        emulated.brightness(BRIGHTNESS);
        return emulated;
    }

    private static void put(ConfigValues values, ConfigKey key, @Nullable String flag) {
        if (flag != null) {
            values.put(ConfigValue.ofFlag(key, flag));
        }
    }
}
