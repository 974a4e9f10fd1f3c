package deadwater.gui.keys;

import org.jspecify.annotations.Nullable;

/** A key, as a host has read it. If it has both an action and a digit, the screen on show decides which counts. */
public record Keystroke(@Nullable KeyAction action, int digit, boolean onKeypad) {
    public static final int NO_DIGIT = -1;

    public static Keystroke of(KeyAction action) {
        return new Keystroke(action, NO_DIGIT, false);
    }

    public static Keystroke ofKeypad(int digit) {
        return new Keystroke(KeyAction.ofKeypad(digit), digit, true);
    }
}
