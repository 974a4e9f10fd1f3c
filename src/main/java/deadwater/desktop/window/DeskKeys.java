package deadwater.desktop.window;

import deadwater.desktop.keys.KeyAction;
import deadwater.device.Button;
import deadwater.view.model.Request;
import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.awt.event.KeyEvent;
import java.awt.event.KeyListener;
import java.util.EnumMap;
import java.util.Map;

/** The window's keyboard. A guest pane that is up has the first call on every key. */
final class DeskKeys implements KeyListener, FocusListener {
    private final Desk desk;
    private final WindowButtons buttons;
    // For each key that is down, what it meant on the screen on which it was pressed.
    private final Map<KeyAction, KeyAction> down = new EnumMap<>(KeyAction.class);

    DeskKeys(Desk desk, WindowButtons buttons) {
        this.desk = desk;
        this.buttons = buttons;
    }

    @Override
    public void keyPressed(KeyEvent event) {
        if (desk.offerToGuest(event) || event.isAltDown() || event.isControlDown() || event.isMetaDown()) {
            return;
        }
        KeyAction action = KeyCodes.action(event);
        int digit = KeyCodes.digit(event);
        if (digit != KeyCodes.NO_DIGIT && (action == null || desk.screen().takesDigits())) {
            desk.clearMessages();
            buttons.ask(new Request.TypeDigit(digit));
        } else if (action != null && !down.containsKey(action)) {
            // Auto-repeat sends more presses, which must not restart a level or change the panes again.
            KeyAction meant = action.on(desk.screen());
            down.put(action, meant);
            desk.forgetPointer();
            if (meant != KeyAction.FULL_SCREEN) {
                desk.perform(meant, buttons::keyDown);
            }
        }
    }

    @Override
    public void keyReleased(KeyEvent event) {
        KeyAction action = KeyCodes.action(event);
        KeyAction meant = action == null ? null : down.remove(action);
        Button button = meant == null || meant.standsForHold() ? null : meant.button();
        if (button != null) {
            buttons.keyUp(button);
            desk.repaintButtons();
        } else if (meant == KeyAction.FULL_SCREEN) {
            // On the release, since the window is made anew, and the new one would take a held key for a fresh press.
            desk.perform(meant, buttons::keyDown);
        }
    }

    @Override
    public void keyTyped(KeyEvent event) {
        desk.offerToGuest(event);
    }

    @Override
    public void focusGained(FocusEvent event) {}

    @Override
    public void focusLost(FocusEvent event) {
        down.clear();
        buttons.releaseAll();
        desk.repaintButtons();
    }
}
