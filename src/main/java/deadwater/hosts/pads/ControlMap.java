package deadwater.hosts.pads;

import deadwater.base.device.Button;
import java.util.BitSet;
import java.util.List;

/** Which of the game's buttons each {@link UsbControl} of a device presses. */
public final class ControlMap {
    private final byte[] buttons = new byte[UsbControl.COUNT];

    /** Only the controls that were learnt. */
    public static ControlMap of(LearntPad pad) {
        return new ControlMap().with(pad);
    }

    /** The controls that were learnt, and the usual ones for any other button. A stick still works beside a learnt pad. */
    public ControlMap amendedBy(LearntPad pad) {
        List<Button> replaced = pad.controls().keySet().stream()
                .filter(button -> !button.isDirection())
                .toList();
        return without(replaced).with(pad);
    }

    public ControlMap without(List<Button> dropped) {
        for (Button button : dropped) {
            for (int control = 0; control < buttons.length; control++) {
                buttons[control] &= (byte) ~button.bit();
            }
        }
        return this;
    }

    /** The {@link Button#bit} of a control, or 0 if it does nothing. */
    public int button(int control) {
        return buttons[control];
    }

    public boolean usesAnyOf(BitSet keys) {
        return keys.stream().anyMatch(key -> button(key) != 0);
    }

    private ControlMap with(LearntPad pad) {
        pad.controls().forEach((button, control) -> with(button, control));
        return this;
    }

    public ControlMap with(Button button, int... controls) {
        for (int control : controls) {
            buttons[control] = (byte) button.bit();
        }
        return this;
    }
}
