package deadwater.hosts.desktop.window;

import deadwater.game.editor.LevelLabel;
import deadwater.gui.GuiInput;
import deadwater.gui.editor.EditorPane;
import deadwater.gui.keys.KeyAction;
import deadwater.gui.keys.Keystroke;
import java.awt.Component;
import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import org.jspecify.annotations.Nullable;

/** Reads the window system's key events. A key's release always means the same as its press, whatever Shift does. */
sealed class WindowKeys extends KeyAdapter implements FocusListener {
    // A letter that has no VK_ constant has this added to its code point.
    private static final int UNICODE_KEYS = 0x01000000;

    private final GuiInput input;

    WindowKeys(GuiInput input) {
        this.input = input;
    }

    final void listenTo(Component component) {
        component.setFocusTraversalKeysEnabled(false);
        component.addKeyListener(this);
        component.addFocusListener(this);
    }

    @Override
    public void keyPressed(KeyEvent event) {
        // Windows reports AltGr, which types letters, as Ctrl and Alt.
        if (event.isAltDown()) {
            return;
        }
        if (!isShortcut(event)) {
            input.keyDown(key(event));
        } else if (input.shortcut(latinLetter(event), event.isShiftDown())) {
            event.consume();
        }
    }

    @Override
    public void keyReleased(KeyEvent event) {
        input.keyUp(key(event));
    }

    @Override
    public void focusGained(FocusEvent event) {}

    @Override
    public void focusLost(FocusEvent event) {
        input.releaseAll();
    }

    /** In a text field, only the function keys and those shortcuts that are not about text reach the game. */
    static final class InField extends WindowKeys {
        private static final String TEXT_SHORTCUTS = "ACVXYZ";

        private final EditorPane editor;
        private final LevelLabel label;

        InField(GuiInput input, EditorPane editor, LevelLabel label) {
            super(input);
            this.editor = editor;
            this.label = label;
        }

        @Override
        public void keyPressed(KeyEvent event) {
            int code = event.getKeyCode();
            if (code == KeyEvent.VK_ENTER || code == KeyEvent.VK_ESCAPE) {
                editor.stopTyping();
            } else if (code == KeyEvent.VK_TAB) {
                editor.typeInNext(label);
            } else if (isShortcut(event) ? TEXT_SHORTCUTS.indexOf(latinLetter(event)) < 0 : isFunctionKey(code)) {
                super.keyPressed(event);
            }
        }

        @Override
        public void focusGained(FocusEvent event) {
            editor.typingIn(label);
        }

        @Override
        public void focusLost(FocusEvent event) {
            editor.typingIn(null);
            super.focusLost(event);
        }
    }

    private static Keystroke key(KeyEvent event) {
        return new Keystroke(action(event), digit(event), event.getKeyLocation() == KeyEvent.KEY_LOCATION_NUMPAD);
    }

    private static @Nullable KeyAction action(KeyEvent event) {
        int code = event.getKeyCode();
        if (code >= KeyEvent.VK_NUMPAD0 && code <= KeyEvent.VK_NUMPAD9) {
            return KeyAction.ofKeypad(code - KeyEvent.VK_NUMPAD0);
        }
        if (isFunctionKey(code)) {
            return KeyAction.ofFunctionKey(code - KeyEvent.VK_F1 + 1);
        }
        return switch (code) {
            case KeyEvent.VK_UP, KeyEvent.VK_KP_UP -> KeyAction.UP;
            case KeyEvent.VK_DOWN, KeyEvent.VK_KP_DOWN -> KeyAction.DOWN;
            case KeyEvent.VK_LEFT, KeyEvent.VK_KP_LEFT -> KeyAction.LEFT;
            case KeyEvent.VK_RIGHT, KeyEvent.VK_KP_RIGHT -> KeyAction.RIGHT;
            // With Num Lock off, the keypad's 5 is Begin or Clear, and its 0 is Insert.
            case KeyEvent.VK_SPACE, KeyEvent.VK_ENTER, KeyEvent.VK_BEGIN, KeyEvent.VK_CLEAR -> KeyAction.A;
            case KeyEvent.VK_BACK_SPACE, KeyEvent.VK_INSERT -> KeyAction.B;
            case KeyEvent.VK_ESCAPE, KeyEvent.VK_TAB -> KeyAction.MENU;
            default -> letter(event);
        };
    }

    /** The digit that a key types, on the keypad or the top row, or {@link Keystroke#NO_DIGIT}. */
    private static int digit(KeyEvent event) {
        int code = event.getKeyCode();
        // On AZERTY the top row types digits only with Shift, but some systems give its keys the digits' codes.
        return code >= KeyEvent.VK_0 && code <= KeyEvent.VK_9
                ? code - KeyEvent.VK_0
                : Character.digit(event.getKeyChar(), 10);
    }

    private static @Nullable KeyAction letter(KeyEvent event) {
        int extended = event.getExtendedKeyCode();
        KeyAction action = extended > UNICODE_KEYS ? KeyAction.ofLetter(extended - UNICODE_KEYS) : null;
        return action == null ? KeyAction.ofLetter(latinLetter(event)) : action;
    }

    /** The capital that a key stands for, or a blank. */
    private static char latinLetter(KeyEvent event) {
        // The extended code is that of the layout in use, and the plain one that of the first Latin layout installed.
        int code = isLatin(event.getExtendedKeyCode()) ? event.getExtendedKeyCode() : event.getKeyCode();
        return isLatin(code) ? (char) code : ' ';
    }

    private static boolean isShortcut(KeyEvent event) {
        return event.isControlDown() || event.isMetaDown();
    }

    private static boolean isFunctionKey(int code) {
        return code >= KeyEvent.VK_F1 && code <= KeyEvent.VK_F12;
    }

    private static boolean isLatin(int code) {
        return code >= KeyEvent.VK_A && code <= KeyEvent.VK_Z;
    }
}
