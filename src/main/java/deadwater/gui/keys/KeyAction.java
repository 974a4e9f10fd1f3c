package deadwater.gui.keys;

import deadwater.base.device.Button;
import deadwater.base.text.Text;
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
    UP(Button.UP, 0, "w"),
    DOWN(Button.DOWN, 0, "s"),
    LEFT(Button.LEFT, 0, "a"),
    RIGHT(Button.RIGHT, 0, "d"),
    A(Button.A, 0, ""),
    B(Button.B, 0, "zuxb"),
    MENU(Button.MENU, 0, "m"),
    HINT(null, 2, "h"),
    RESTART(null, 5, "r"),
    LAB(null, 6, "l"),
    // A terminal cannot tell that a key is held, so there these stand for holding a button.
    PEEK(Button.MENU, 3, "p"),
    PLAN_WAIT(Button.A, 4, "."),
    QUIT(null, 0, "q"),
    // Only the window has these.
    HELP(null, 1, "?"),
    PANES(null, 9, "v"),
    FULL_SCREEN(null, 11, "f");

    // The letters that the same keys type on the US, the Russian and the Greek layout.
    private static final String LATIN = "qwrupasdfhlzxvbm";
    private static final String CYRILLIC = "йцкгзфывардячмиь";
    private static final String GREEK = ";ςρθπασδφηλζχωβμ";

    private final @Nullable Button button;
    // From 1 for F1, or 0 if the fixed key is not a function key.
    private final int functionKey;
    private final String letters;

    KeyAction(@Nullable Button button, int functionKey, String letters) {
        this.button = button;
        this.functionKey = functionKey;
        this.letters = letters;
    }

    /** The action that presses a button. */
    public static KeyAction of(Button button) {
        return valueOf(button.name());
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
                .filter(action -> number > 0 && action.functionKey == number)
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
        return switch (this) {
            case UP, DOWN, LEFT, RIGHT -> Text.KEY_ARROWS.get();
            case A -> Text.KEY_SPACE.get();
            case B -> Text.KEY_BACKSPACE.get();
            case MENU -> Text.KEY_ESCAPE.get();
            case QUIT -> Text.KEY_CTRL_C.get();
            default -> "F" + functionKey;
        };
    }

    /** The other keys that do this on a Latin layout, one character for each. */
    public String letters() {
        return letters;
    }
}
