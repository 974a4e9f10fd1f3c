package deadwater.leds.driver;

import deadwater.base.config.ConfigKey;

/** An output pin that some displays need beside SPI. It is low when it is claimed, and is left low. */
public enum ControlPin {
    /** Low while a command is sent, and high for a picture's bytes. */
    DATA_COMMAND(ConfigKey.of("pin-data-command", "27", "GPIO", "An OLED's DC pin.")),
    /** The chip is held in reset while this is low. */
    RESET(ConfigKey.of("pin-reset", "4", "GPIO", "An OLED's reset pin, or none."));

    @SuppressWarnings("ImmutableEnumChecker") // A ConfigKey is a record of immutable parts.
    private final ConfigKey key;

    ControlPin(ConfigKey key) {
        this.key = key;
    }

    public ConfigKey key() {
        return key;
    }

    /** Whether the key may be {@code none}. Some modules reset themselves, and have no such pin. */
    public boolean isOptional() {
        return this == RESET;
    }
}
