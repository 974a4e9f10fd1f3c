package deadwater.hosts.desktop.terminal;

import deadwater.gui.keys.KeyAction;
import deadwater.gui.keys.Keystroke;
import java.io.IOException;
import org.jline.utils.NonBlockingReader;
import org.jspecify.annotations.Nullable;

/**
 * Turns what is typed into keys. Unknown escape sequences are skipped whole, so that their letters make no moves. Ctrl-L
 * runs {@code redraw}, and Ctrl-Z {@code suspend}.
 */
record KeyReader(NonBlockingReader in, Runnable redraw, Runnable suspend) {
    private static final int CONTROL_C = 3;
    private static final int CONTROL_D = 4;
    private static final int CONTROL_L = 12;
    private static final int CONTROL_Z = 26;
    private static final int ESCAPE = 27;
    private static final int CONTROL_BACKSLASH = 28;
    private static final int DELETE = 127;
    // Long enough for the rest of an arrow key to cross a network.
    private static final int ESCAPE_MILLIS = 100;
    // A read with no time limit holds a lock that closing the terminal needs, and SIGTERM would hang on it.
    private static final int IDLE_MILLIS = 1000;

    /** Blocks until a key is typed; null when the player interrupts the game or the input ends. */
    @Nullable
    Keystroke next() throws IOException {
        while (true) {
            int typed = in.read(IDLE_MILLIS);
            if (typed == NonBlockingReader.EOF
                    || typed == CONTROL_C
                    || typed == CONTROL_D
                    || typed == CONTROL_BACKSLASH) {
                return null;
            }
            if (typed >= '0' && typed <= '9') {
                // A terminal cannot tell the top row from the keypad.
                return Keystroke.ofKeypad(typed - '0');
            }
            if (typed == CONTROL_L) {
                redraw.run();
            } else if (typed == CONTROL_Z) {
                suspend.run();
            }
            KeyAction action = typed == ESCAPE ? afterEscape() : plain(typed);
            if (action != null) {
                return Keystroke.of(action);
            }
        }
    }

    private static @Nullable KeyAction plain(int typed) {
        return switch (typed) {
            case ' ', '\r', '\n' -> KeyAction.A;
            case '\b', DELETE -> KeyAction.B;
            case '\t' -> KeyAction.MENU;
            default -> KeyAction.ofLetter(typed);
        };
    }

    private @Nullable KeyAction afterEscape() throws IOException {
        int introducer = in.peek(ESCAPE_MILLIS);
        if (introducer != '[' && introducer != 'O') {
            return KeyAction.MENU;
        }
        in.read(ESCAPE_MILLIS);
        int last = nextInSequence();
        if (last == '[') {
            // The Linux console's F1 to F5 end in the arrows' letters.
            return KeyAction.ofFunctionKey(nextInSequence() - 'A' + 1);
        }
        StringBuilder numbers = new StringBuilder();
        for (; last >= ' ' && last < '@'; last = nextInSequence()) {
            numbers.append((char) last);
        }
        return switch (last) {
            case 'A' -> KeyAction.UP;
            case 'B' -> KeyAction.DOWN;
            case 'C' -> KeyAction.RIGHT;
            case 'D' -> KeyAction.LEFT;
            case 'E', 'G' -> KeyAction.ofKeypad(5);
            case 'P', 'Q', 'R', 'S' -> KeyAction.ofFunctionKey(last - 'P' + 1);
            case '~' -> numbered(numbers.toString());
            default -> null;
        };
    }

    private static @Nullable KeyAction numbered(String number) {
        return switch (number) {
            case "2" -> KeyAction.ofKeypad(0);
            case "11", "12", "13", "14", "15" -> KeyAction.ofFunctionKey(number.charAt(1) - '0');
            case "17" -> KeyAction.ofFunctionKey(6);
            default -> null;
        };
    }

    /** A control character ends a sequence and is left unread, so that a Ctrl-C is never swallowed. */
    private int nextInSequence() throws IOException {
        return in.peek(ESCAPE_MILLIS) < ' ' ? 0 : in.read(ESCAPE_MILLIS);
    }
}
