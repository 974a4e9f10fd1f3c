package deadwater.commands;

import deadwater.base.config.ConfigKey;
import deadwater.base.config.ConfigValue;
import deadwater.base.config.ConfigValues;
import deadwater.hosts.pi.RaspberryPi;

/** The values of the {@code display} key. */
enum DisplayKind {
    AUTO,
    WINDOW,
    TERMINAL,
    /** The real panel, whatever its chip. */
    PI,
    MOCK;

    static final ConfigKey KEY = ConfigKey.of("display", "auto", "KIND", "auto, window, terminal, pi or mock.");

    /** {@code max7219} is another name for {@code pi}, which released config files use. */
    static DisplayKind read(ConfigValues values) {
        ConfigValue display = values.get(KEY);
        return display.is("max7219") ? PI : display.oneOf(values());
    }

    /** The commands that exist for the hardware take auto to mean the real panel. */
    boolean mayBePi() {
        return this == AUTO || this == PI;
    }

    /** Whether it comes to the real panel on this computer. */
    boolean isPiHere() {
        return this == PI || (this == AUTO && RaspberryPi.local().model().isPresent());
    }

    @Override
    public String toString() {
        return ConfigValue.nameOf(name());
    }
}
