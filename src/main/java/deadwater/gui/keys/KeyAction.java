package deadwater.gui.keys;

import deadwater.base.device.Button;
import deadwater.game.model.Content;
import deadwater.game.model.Request;
import deadwater.gui.picture.ScreenCopy;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Something that a key does. Letters move about from one keyboard layout to the next, so they are only shortcuts. Every
 * action also has a key that no layout moves, and that is the one which the help names.
 */
public enum KeyAction {
    UP(Button.UP, "↑", "w"),
    DOWN(Button.DOWN, "↓", "s"),
    LEFT(Button.LEFT, "←", "a"),
    RIGHT(Button.RIGHT, "→", "d"),
    A(Button.A, "Space", ""),
    B(Button.B, "Backspace", "zuxb"),
    MENU(Button.MENU, "Esc", "m"),
    HINT(null, "F2", "h"),
    RESTART(null, "F5", "r"),
    LAB(null, "F6", "l"),

    // A terminal cannot tell that a key is held, so there these stand for holding a button.
    PEEK(Button.MENU, "F3", "p"),
    PLAN_WAIT(Button.A, "F4", "."),
    QUIT(null, "Ctrl-C", "q"),

    // Only the window has these.
    HELP(null, "F1", "?"),
    PANES(null, "F9", "v"),
    FULL_SCREEN(null, "F11", "f");

    // The letters that the same keys type on the US, the Russian and the Greek layout.
    private static final String LATIN = "qwrupasdfhlzxvbm";
    private static final String CYRILLIC = "йцкгзфывардячмиь";
    private static final String GREEK = ";ςρθπασδφηλζχωβμ";

    private final @Nullable Button button;
    private final String keyName;
    private final String letters;

    KeyAction(@Nullable Button button, String keyName, String letters) {
        this.button = button;
        this.keyName = keyName;
        this.letters = letters;
    }

    /** What a letter does, in either case. A Cyrillic or Greek letter does what the Latin one on its key does. */
    public static @Nullable KeyAction ofLetter(int typed) {
        int lower = Character.toLowerCase(typed);
        int key = Character.isLetter(lower) ? Math.max(CYRILLIC.indexOf(lower), GREEK.indexOf(lower)) : -1;
        int latin = key < 0 ? lower : LATIN.charAt(key);
        return Arrays.stream(values())
                .filter(action -> action.letters.indexOf(latin) >= 0)
                .findFirst()
                .orElse(null);
    }

    /** What a digit of the keypad does while no code is being typed. */
    public static @Nullable KeyAction ofKeypad(int digit) {
        return switch (digit) {
            case 8 -> UP;
            case 2 -> DOWN;
            case 4 -> LEFT;
            case 6 -> RIGHT;
            case 5 -> A;
            case 0 -> B;
            default -> null;
        };
    }

    /** What a function key does, from 1 for F1. */
    public static @Nullable KeyAction ofFunctionKey(int number) {
        return Arrays.stream(values())
                .filter(action -> action.keyName.equals("F" + number))
                .findFirst()
                .orElse(null);
    }

    /** The button of the handheld that this presses, if it presses one. */
    public @Nullable Button button() {
        return button;
    }

    /** What this asks of the game, if it asks for something that no button does. */
    public @Nullable Request request() {
        return switch (this) {
            case HINT -> Request.Shortcut.HINT;
            case LAB -> Request.Shortcut.LAB;
            case RESTART -> Request.Shortcut.RESTART;
            default -> null;
        };
    }

    /** What this does on a screen. While a code is typed, Backspace goes back a digit and does not throw it all away. */
    public KeyAction on(ScreenCopy screen) {
        boolean hasTyped = screen.content() instanceof Content.Digits code && code.cursor() > 0;
        return this == B && hasTyped ? LEFT : this;
    }

    /** Whether this stands for holding its button, and not for tapping it. */
    public boolean standsForHold() {
        return this == PEEK || this == PLAN_WAIT;
    }

    /** The key that does this on every layout. */
    public String keyName() {
        return keyName;
    }

    /** The other keys that do this on a Latin layout, one character for each. */
    public String letters() {
        return letters;
    }
}
