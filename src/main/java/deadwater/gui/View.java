package deadwater.gui;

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
