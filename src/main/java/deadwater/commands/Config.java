package deadwater.commands;

import deadwater.base.BadInput;
import deadwater.base.config.Builds;
import deadwater.base.config.ConfigKey;
import deadwater.base.config.ConfigValues;
import deadwater.game.GameOptions;
import deadwater.gui.View;
import deadwater.hosts.pi.PinKeys;
import deadwater.hosts.pi.Pinout;
import deadwater.hosts.pi.input.UsbOptions;
import deadwater.hosts.pi.input.UsbOptions.KeyboardOwner;
import deadwater.leds.driver.Panel;
import deadwater.leds.driver.chips.Chips;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The whole config, checked and typed. Each part declares and reads its own keys.
 *
 * @param panelDoubt why the real panel must not be driven, or null if it may be
 */
record Config(
        DisplayKind display,
        Panel panel,
        Pinout pinout,
        UsbOptions usb,
        GameKeys game,
        View view,
        @Nullable String panelDoubt) {
    /** In the order of {@code --help}. */
    static final List<ConfigKey> KEYS = keys();

    /** @throws BadInput naming the first key whose value cannot be used */
    static Config of(ConfigValues values) {
        return of(values, null);
    }

    static Config of(ConfigValues values, @Nullable String panelDoubt) {
        Panel panel = Chips.panel(values);
        DisplayKind display = DisplayKind.read(values);
        Pinout pinout = PinKeys.read(values, panel.needs());
        GameKeys game = GameKeys.read(values);
        return new Config(
                display, panel, pinout, UsbOptions.read(values, game.kiosk()), game, View.read(values), panelDoubt);
    }

    /** Call it before the real panel or its pins are opened. */
    void requireKnownPanel() {
        if (panelDoubt != null) {
            throw new BadInput(panelDoubt);
        }
    }

    /** The same, but with this panel on the Pi, and with the keyboard left to the person who types the answers. */
    Config forCalibrating(Panel other) {
        return new Config(
                DisplayKind.PI, other, pinout, usb.withKeyboardFor(KeyboardOwner.CONSOLE), game, view, panelDoubt);
    }

    private static List<ConfigKey> keys() {
        List<ConfigKey> keys = new ArrayList<>(List.of(Builds.KEY, DisplayKind.KEY, View.KEY));
        keys.addAll(Chips.KEYS);
        keys.addAll(PinKeys.KEYS);
        keys.addAll(UsbOptions.KEYS);
        keys.addAll(GameOptions.KEYS);
        keys.addAll(GameKeys.FOLDER_KEYS);
        return List.copyOf(keys);
    }
}
