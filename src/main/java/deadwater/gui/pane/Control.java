package deadwater.gui.pane;

import deadwater.gui.draw.Box;
import deadwater.gui.pane.Targets.Click;

/**
 * Something on the screen that can be clicked.
 *
 * @param label its name for a screen reader, which tells it from the other controls on its screen
 */
public record Control(ControlRole role, String label, ControlState state, Box box, Click click) {
    public enum ControlRole {
        BUTTON,
        SWITCH,
        RADIO,
        /** The frame round one of the host's own text fields. */
        FIELD
    }

    public enum ControlState {
        NORMAL,
        /** The game's cursor is on it. */
        CHOSEN,
        /** A switch that is on, or the selected radio button. */
        ON,
        DISABLED
    }

    public Control at(Box newBox) {
        return new Control(role, label, state, newBox, click);
    }

    public static Control button(String label, Box box, Click click) {
        return button(label, false, box, click);
    }

    static Control button(String label, boolean chosen, Box box, Click click) {
        return new Control(ControlRole.BUTTON, label, chosen ? ControlState.CHOSEN : ControlState.NORMAL, box, click);
    }
}
