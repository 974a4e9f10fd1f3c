package deadwater.commands;

import deadwater.base.BadInput;
import deadwater.base.config.Builds;
import deadwater.base.config.ConfigError;
import deadwater.base.config.ConfigKey;
import deadwater.base.config.ConfigOrigin;
import deadwater.base.config.ConfigOrigin.ConfigLayer;
import deadwater.base.config.ConfigText;
import deadwater.base.config.ConfigValue;
import deadwater.base.config.ConfigValues;
import deadwater.hosts.config.ConfigFile;
import deadwater.hosts.pi.RaspberryPi;
import deadwater.hosts.pi.input.UsbOptions;
import deadwater.hosts.sdcard.SdCard;
import deadwater.leds.driver.PanelKeys;
import deadwater.leds.driver.chips.Chips;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Loads every command's config from its {@linkplain ConfigLayer layers}. An error is thrown as a {@link BadInput},
 * except that a bad line of the card's file is skipped: only a running game can tell the card's owner about it.
 *
 * @param mayBeMissing whether a file that does not exist counts as empty
 * @param card null unless the file is that of Deadwater's own card
 */
record ConfigLoader(
        Path file, boolean mayBeMissing, @Nullable SdCard card, ConfigValues flags) {
    private static final int MOST_SKIPPED = 20;
    private static final String NAMES_NONE = "names no build, so no panel is driven. Add";

    /** The package's postinst leaves a file with this ending beside the config at a new install, and not at an upgrade. */
    private static final String NEEDS_BUILD = ".needs-build";

    /** These suit any panel, so they do not say which one is wired. */
    private static final List<ConfigKey> FOR_ANY_PANEL =
            List.of(PanelKeys.WALLS, PanelKeys.SPI_CLOCK, PanelKeys.CURRENT_BUDGET);

    LoadedConfig load() {
        return load(false);
    }

    /** Also checks that the languages and the playlist's worlds exist, which takes reading the user's levels. */
    LoadedConfig loadForPlay() {
        return load(true);
    }

    /** The config without the file and the flags. */
    Config defaults() {
        return Config.of(cardLayer());
    }

    private LoadedConfig load(boolean checkPlaylist) {
        List<ConfigError> skipped = new ArrayList<>();
        ConfigValues values = text().read(Config.KEYS, ConfigLayer.FILE, skipped);
        if (card == null && !skipped.isEmpty()) {
            throw skipped.get(0);
        }
        values.putAll(cardLayer());
        values.putAll(flags);
        Builds.addLayer(values, Config.KEYS);
        while (true) {
            if (card != null) {
                requireKnownPanel(values, skipped);
            }
            try {
                String panelDoubt = waitsForBuild(values) ? noBuild(NAMES_NONE) : null;
                LoadedConfig config = new LoadedConfig(values, skipped, panelDoubt, RaspberryPi.local());
                if (checkPlaylist) {
                    config.inForce().game().requireWhatIsNamed();
                }
                return config;
            } catch (ConfigError error) {
                ConfigKey key = error.key();
                boolean isCardLine = card != null && error.origin().layer() == ConfigLayer.FILE;
                if (!isCardLine || key == null || !values.remove(key, ConfigLayer.FILE)) {
                    throw error;
                }
                skipped.add(error);
            }
        }
    }

    private ConfigText text() {
        if (card != null && Files.notExists(file)) {
            throw new BadInput(noBuild("is missing. Make a text file of that name with"));
        }
        return mayBeMissing ? ConfigFile.readIfPresent(file) : ConfigFile.read(file);
    }

    /** The card has one place for each of these, and no console. */
    private ConfigValues cardLayer() {
        ConfigValues values = new ConfigValues();
        if (card != null) {
            ConfigOrigin origin = new ConfigOrigin(ConfigLayer.CARD, "the card's ", 0);
            values.put(new ConfigValue(DisplayKind.KEY, "pi", origin));
            values.put(new ConfigValue(GameKeys.DATA_DIR, GameKeys.DATA_DIR.standard(), origin));
            values.put(new ConfigValue(GameKeys.LEVELS_DIR, card.levels().toString(), origin));
            values.put(new ConfigValue(UsbOptions.KEYBOARD, "game", origin));
        }
        return values;
    }

    /** One chip's commands can overload another's supply, so no panel is driven while its kind is in doubt. */
    private void requireKnownPanel(ConfigValues values, List<ConfigError> skipped) {
        for (ConfigError error : skipped) {
            if (isAboutThePanelsKind(error, values)) {
                throw error;
            }
        }
        if (skipped.size() > MOST_SKIPPED) {
            throw skipped.get(0);
        }
        if (!values.isGiven(Builds.KEY) && !values.isGiven(Chips.CHIP)) {
            throw new BadInput(noBuild(NAMES_NONE));
        }
    }

    /** Whether the line sets the build or the chip, or has the name of another, as {@code chp = ws2812} does. */
    private static boolean isAboutThePanelsKind(ConfigError error, ConfigValues values) {
        ConfigKey key = error.key();
        if (Builds.KEY.equals(key) || Chips.CHIP.equals(key)) {
            return true;
        }
        List<String> others = new ArrayList<>(Chips.NAMES);
        others.addAll(Builds.NAMES);
        others.remove(values.get(Chips.CHIP).lowerCase());
        others.remove(values.get(Builds.KEY).lowerCase());
        boolean isFreeText = key != null && key.kind() == ConfigKey.KeyKind.TEXT;
        return !isFreeText && others.stream().anyMatch(error.text().toLowerCase(Locale.ROOT)::contains);
    }

    /** A new install has no default panel. Released configs describe a MAX7219 by its layout alone, so that counts. */
    private boolean waitsForBuild(ConfigValues values) {
        for (ConfigKey key : Chips.KEYS) {
            if (values.isGiven(key) && !FOR_ANY_PANEL.contains(key)) {
                return false;
            }
        }
        return values.get(Builds.KEY).isStandard() && Files.exists(Path.of(file + NEEDS_BUILD));
    }

    private String noBuild(String cause) {
        return file + " " + cause + " the line build = NAME, where NAME is one of " + String.join(", ", Builds.NAMES);
    }
}
