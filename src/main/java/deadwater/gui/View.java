package deadwater.gui;

import deadwater.base.config.ConfigKey;
import deadwater.base.config.ConfigValues;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** What a window or the page shows. */
public enum View {
    /** Both where there is room and a keyboard, and otherwise the board. */
    AUTO,
    BOARD,
    HANDHELD,
    BOTH;

    public static final ConfigKey KEY =
            ConfigKey.of("view", "auto", "VIEW", "What a window shows: auto, board, handheld or both.");

    /** Throws a {@link deadwater.base.config.ConfigError} for a bad value. */
    public static View read(ConfigValues values) {
        return values.get(KEY).oneOf(values());
    }

    /** The view that a config or a store names, if it names one. */
    public static Optional<View> named(String word) {
        return Arrays.stream(values())
                .filter(view -> view.word().equalsIgnoreCase(word.strip()))
                .findFirst();
    }

    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
