package deadwater.hosts.web;

import deadwater.base.UserText;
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
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** The config keys in the address, as in {@code ?kiosk=yes&chip=ws2812}. Other parameters are passed over. */
final class PageConfig {
    static final List<ConfigKey> PANEL_KEYS =
            Stream.concat(Stream.of(Builds.KEY), Chips.KEYS.stream()).toList();

    private static final int LONGEST_PARAMETER = 60;
    private static final List<ConfigKey> KEYS = Stream.of(PANEL_KEYS, GameOptions.KEYS, List.of(View.KEY))
            .flatMap(List::stream)
            .toList();

    private final ConfigValues values = new ConfigValues();
    private final List<ConfigError> mistakes = new ArrayList<>();

    PageConfig(Address address) {
        ConfigOrigin origin = new ConfigOrigin(ConfigLayer.FLAG, "", 0);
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

    /** A sentence for each bad value that has been read. Ask once the game has chosen its language. */
    List<String> mistakes() {
        return mistakes.stream().map(PageConfig::sentence).toList();
    }

    private static String sentence(ConfigError error) {
        ConfigKey key = error.key();
        String parameter = key == null ? error.text() : key.name() + "=" + error.text();
        return Text.TOOLBAR_BAD_PARAMETER.with(
                UserText.shortened(parameter, LONGEST_PARAMETER, "…"), String.valueOf(error.getMessage()));
    }

    /** A bad value is noted and left out, so that one slip does not unlock a kiosk. */
    private <T> T read(Function<ConfigValues, T> reader) {
        while (true) {
            try {
                return reader.apply(values);
            } catch (ConfigError error) {
                mistakes.add(error);
                ConfigKey key = error.key();
                if (key == null || !values.remove(key, ConfigLayer.FLAG)) {
                    return reader.apply(new ConfigValues());
                }
            }
        }
    }
}
