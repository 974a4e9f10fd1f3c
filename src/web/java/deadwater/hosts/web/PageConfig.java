package deadwater.hosts.web;

import deadwater.base.config.Builds;
import deadwater.base.config.ConfigError;
import deadwater.base.config.ConfigKey;
import deadwater.base.config.ConfigOrigin;
import deadwater.base.config.ConfigOrigin.ConfigLayer;
import deadwater.base.config.ConfigValue;
import deadwater.base.config.ConfigValues;
import deadwater.base.text.Text;
import deadwater.game.GameOptions;
import deadwater.gui.View;
import deadwater.leds.driver.Panel;
import deadwater.leds.driver.chips.Chips;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** The config keys in the address, as in {@code ?kiosk=yes&chip=ws2812}. Other parameters are passed over. */
final class PageConfig {
    static final List<ConfigKey> PANEL_KEYS =
            Stream.concat(Stream.of(Builds.KEY), Chips.KEYS.stream()).toList();

    private static final List<ConfigKey> KEYS = Stream.of(PANEL_KEYS, GameOptions.KEYS, List.of(View.KEY))
            .flatMap(List::stream)
            .toList();

    private final ConfigValues values = new ConfigValues();
    private final Consumer<String> complaints;

    PageConfig(Address address, Consumer<String> complaints) {
        this.complaints = complaints;
        ConfigOrigin origin = new ConfigOrigin(ConfigLayer.FLAG, Text.TOOLBAR_IN_ADDRESS.get() + " ", 0);
        for (ConfigKey key : KEYS) {
            String text = address.parameter(key.name());
            if (text != null) {
                values.put(new ConfigValue(key, text.strip(), origin));
            }
        }
    }

    Panel panel() {
        return read(given -> {
            ConfigValues withBuild = new ConfigValues();
            withBuild.putAll(given);
            Builds.addLayer(withBuild, Chips.KEYS);
            return Chips.panel(withBuild);
        });
    }

    GameOptions options() {
        return read(GameOptions::read);
    }

    View view() {
        return read(View::read);
    }

    /** A bad value is told of and left out, so that one slip does not unlock a kiosk. */
    private <T> T read(Function<ConfigValues, T> reader) {
        while (true) {
            try {
                return reader.apply(values);
            } catch (ConfigError error) {
                complaints.accept(String.valueOf(error.getMessage()));
                ConfigKey key = error.key();
                if (key == null || !values.remove(key, ConfigLayer.FLAG)) {
                    return reader.apply(new ConfigValues());
                }
            }
        }
    }
}
