package deadwater.hosts.web;

import deadwater.gui.GuiInput;
import deadwater.gui.keys.KeyAction;
import deadwater.gui.keys.Keystroke;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLDocument;

/** Reads the browser's key events. The keys are the window's, except that Tab moves the focus as on any page. */
final class PageKeys {
    private final GuiInput input;
    private final PageControls controls;
    private final Narrator narrator;
    private final Messages messages;
    // What each key that is down meant when it was pressed, whatever Shift has done since.
    private final Map<String, Keystroke> down = new HashMap<>();

    PageKeys(GuiInput input, PageControls controls, Narrator narrator, Messages messages) {
        this.narrator = narrator;
        this.controls = controls;
        this.input = input;
        this.messages = messages;
    }

    void listen() {
        HTMLDocument.current().addEventListener("keydown", (KeyboardEvent event) -> press(event));
        HTMLDocument.current().addEventListener("keyup", (KeyboardEvent event) -> release(event));
        Window.current().addEventListener("blur", (Event event) -> releaseAll());
    }

    private void press(KeyboardEvent event) {
        boolean isShortcut = event.isCtrlKey() || event.isMetaKey() || event.isAltKey();
        if (event.isMetaKey()) {
            // macOS tells of no key that is released while Command is down.
            releaseAll();
        }
        // A held Enter would go on to click the next screen's button.
        boolean repeatsAClick =
                event.isRepeat() && isOnAButton(event) && event.getKey().equals("Enter");
        if (repeatsAClick || (isShortcut ? shortcut(event) : !belongsToThePage(event) && play(event))) {
            event.preventDefault();
        }
    }

    private void release(KeyboardEvent event) {
        Keystroke key = down.remove(event.getCode());
        if (key != null) {
            input.keyUp(key);
        }
    }

    private void releaseAll() {
        down.clear();
        input.releaseAll();
    }

    /** A browser keeps Ctrl+N and Ctrl+W for itself, so Alt works too. */
    private boolean shortcut(KeyboardEvent event) {
        char letter = latinLetter(event);
        boolean withAlt = event.isAltKey();
        // The browser follows Ctrl+V with an event that brings the text. AltGr is reported as Ctrl and Alt.
        if (withAlt ? event.isCtrlKey() : letter == 'V') {
            return false;
        }
        // In a text field, selecting, copying, undo and redo are the field's own.
        boolean isTyping = Dom.isInAForm(event) && (withAlt || "ACXYZ".indexOf(letter) >= 0);
        return !isTyping && !Dom.hasOpenDialog() && input.shortcut(letter, event.isShiftKey());
    }

    private static boolean belongsToThePage(KeyboardEvent event) {
        String key = event.getKey();
        if (Dom.isInAForm(event)) {
            return Dom.hasOpenDialog() || functionKey(key) == 0;
        }
        return isOnAButton(event) && (key.equals("Enter") || key.equals(" "));
    }

    private boolean play(KeyboardEvent event) {
        if (event.getKey().equals("F8") || latinLetter(event) == 'I') {
            narrator.describeBoard();
            return true;
        }
        if (event.getKey().startsWith("Arrow") && controls.moveFocus(action(event))) {
            return true;
        }
        boolean onKeypad = event.getLocation() == KeyboardEvent.DOM_KEY_LOCATION_NUMPAD;
        Keystroke key = down.getOrDefault(event.getCode(), new Keystroke(action(event), digit(event), onKeypad));
        if (key.action() == null && key.digit() == Keystroke.NO_DIGIT) {
            return false;
        }
        down.put(event.getCode(), key);
        messages.clear();
        if (isOnAButton(event)) {
            Dom.focusGui();
        }
        input.keyDown(key);
        return true;
    }

    private static @Nullable KeyAction action(KeyboardEvent event) {
        String key = event.getKey();
        if (event.getCode().matches("Numpad[0-9]")) {
            return KeyAction.ofKeypad(lastOf(event.getCode()) - '0');
        }
        return switch (key) {
            case "ArrowUp" -> KeyAction.UP;
            case "ArrowDown" -> KeyAction.DOWN;
            case "ArrowLeft" -> KeyAction.LEFT;
            case "ArrowRight" -> KeyAction.RIGHT;
            case " ", "Enter" -> KeyAction.A;
            case "Backspace", "Insert" -> KeyAction.B;
            case "Escape" -> KeyAction.MENU;
            default -> functionKey(key) > 0 ? KeyAction.ofFunctionKey(functionKey(key)) : letter(event);
        };
    }

    private static @Nullable KeyAction letter(KeyboardEvent event) {
        return event.getKey().equals("?") ? KeyAction.HELP : KeyAction.ofLetter(latinLetter(event));
    }

    /** On AZERTY the top row types digits only with Shift, so its keys count by their places too. */
    private static int digit(KeyboardEvent event) {
        String name = event.getCode().startsWith("Digit") ? event.getCode() : event.getKey();
        return name.matches("(Digit)?[0-9]") ? lastOf(name) - '0' : Keystroke.NO_DIGIT;
    }

    /** The capital that a key types, or in another alphabet the one in its place on a US keyboard, or else a blank. */
    private static char latinLetter(KeyboardEvent event) {
        String key = event.getKey();
        if (key.matches("[a-zA-Z]")) {
            return Character.toUpperCase(key.charAt(0));
        }
        boolean isForeign = key.equals("Dead") || (key.length() == 1 && key.charAt(0) > '~');
        return isForeign && event.getCode().startsWith("Key") ? lastOf(event.getCode()) : ' ';
    }

    /** From 1 for F1, or 0 for any other key. */
    private static int functionKey(String key) {
        return key.matches("F[0-9]{1,2}") ? Integer.parseInt(key.substring(1)) : 0;
    }

    private static char lastOf(String name) {
        return name.charAt(name.length() - 1);
    }

    @JSBody(params = "event", script = "return event.target.tagName === 'BUTTON';")
    private static native boolean isOnAButton(Event event);
}
