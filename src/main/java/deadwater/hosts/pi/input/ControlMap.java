package deadwater.hosts.pi.input;

import static deadwater.hosts.pi.input.InputCodes.ABS_HAT0X;
import static deadwater.hosts.pi.input.InputCodes.ABS_HAT0Y;
import static deadwater.hosts.pi.input.InputCodes.ABS_X;
import static deadwater.hosts.pi.input.InputCodes.ABS_Y;
import static deadwater.hosts.pi.input.InputCodes.BTN_C;
import static deadwater.hosts.pi.input.InputCodes.BTN_DPAD_DOWN;
import static deadwater.hosts.pi.input.InputCodes.BTN_DPAD_LEFT;
import static deadwater.hosts.pi.input.InputCodes.BTN_DPAD_RIGHT;
import static deadwater.hosts.pi.input.InputCodes.BTN_DPAD_UP;
import static deadwater.hosts.pi.input.InputCodes.BTN_EAST;
import static deadwater.hosts.pi.input.InputCodes.BTN_JOYSTICK;
import static deadwater.hosts.pi.input.InputCodes.BTN_MODE;
import static deadwater.hosts.pi.input.InputCodes.BTN_SELECT;
import static deadwater.hosts.pi.input.InputCodes.BTN_SOUTH;
import static deadwater.hosts.pi.input.InputCodes.BTN_START;
import static deadwater.hosts.pi.input.InputCodes.BTN_TRIGGER_HAPPY1;
import static deadwater.hosts.pi.input.InputCodes.BTN_TRIGGER_HAPPY2;
import static deadwater.hosts.pi.input.InputCodes.BTN_TRIGGER_HAPPY3;
import static deadwater.hosts.pi.input.InputCodes.BTN_TRIGGER_HAPPY4;
import static deadwater.hosts.pi.input.InputCodes.KEY_1;
import static deadwater.hosts.pi.input.InputCodes.KEY_A;
import static deadwater.hosts.pi.input.InputCodes.KEY_B;
import static deadwater.hosts.pi.input.InputCodes.KEY_BACKSPACE;
import static deadwater.hosts.pi.input.InputCodes.KEY_D;
import static deadwater.hosts.pi.input.InputCodes.KEY_DOWN;
import static deadwater.hosts.pi.input.InputCodes.KEY_ENTER;
import static deadwater.hosts.pi.input.InputCodes.KEY_ESC;
import static deadwater.hosts.pi.input.InputCodes.KEY_LEFT;
import static deadwater.hosts.pi.input.InputCodes.KEY_LEFTALT;
import static deadwater.hosts.pi.input.InputCodes.KEY_LEFTCTRL;
import static deadwater.hosts.pi.input.InputCodes.KEY_M;
import static deadwater.hosts.pi.input.InputCodes.KEY_RIGHT;
import static deadwater.hosts.pi.input.InputCodes.KEY_S;
import static deadwater.hosts.pi.input.InputCodes.KEY_SPACE;
import static deadwater.hosts.pi.input.InputCodes.KEY_TAB;
import static deadwater.hosts.pi.input.InputCodes.KEY_UP;
import static deadwater.hosts.pi.input.InputCodes.KEY_W;
import static deadwater.hosts.pi.input.InputCodes.KEY_X;
import static deadwater.hosts.pi.input.InputCodes.KEY_Z;
import static deadwater.hosts.pi.input.UsbControl.highEnd;
import static deadwater.hosts.pi.input.UsbControl.lowEnd;

import deadwater.base.device.Button;
import deadwater.hosts.pi.kernel.InputDevice;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Which of the game's buttons each {@link UsbControl} of a device presses. */
final class ControlMap {
    /**
     * The usual copies of the Super Nintendo's pad, whose first four buttons are labelled X, A, B and Y. Copies of the
     * older pad have the same ids, and only B and A.
     */
    private static final List<String> SNES_COPIES = List.of("0079:0011", "0810:e501", "081f:e401");

    private final byte[] buttons = new byte[UsbControl.COUNT];

    private ControlMap() {}

    /** The keys of the desktop's window, and those that an arcade encoder sends when it poses as a keyboard. */
    static ControlMap forKeyboard() {
        return new ControlMap()
                .with(Button.UP, KEY_UP, KEY_W)
                .with(Button.DOWN, KEY_DOWN, KEY_S)
                .with(Button.LEFT, KEY_LEFT, KEY_A)
                .with(Button.RIGHT, KEY_RIGHT, KEY_D)
                .with(Button.A, KEY_SPACE, KEY_ENTER, KEY_Z, KEY_LEFTCTRL)
                .with(Button.B, KEY_X, KEY_B, KEY_BACKSPACE, KEY_LEFTALT)
                .with(Button.MENU, KEY_M, KEY_ESC, KEY_TAB, KEY_1);
    }

    /** A pad's standard codes, and a guess at the rest. The guess holds until a lesson, which a kiosk never gives. */
    static ControlMap forPad(String id) {
        ControlMap map = new ControlMap()
                .with(Button.UP, lowEnd(ABS_Y), lowEnd(ABS_HAT0Y), BTN_DPAD_UP, BTN_TRIGGER_HAPPY3, KEY_UP)
                .with(Button.DOWN, highEnd(ABS_Y), highEnd(ABS_HAT0Y), BTN_DPAD_DOWN, BTN_TRIGGER_HAPPY4, KEY_DOWN)
                .with(Button.LEFT, lowEnd(ABS_X), lowEnd(ABS_HAT0X), BTN_DPAD_LEFT, BTN_TRIGGER_HAPPY1, KEY_LEFT)
                .with(Button.RIGHT, highEnd(ABS_X), highEnd(ABS_HAT0X), BTN_DPAD_RIGHT, BTN_TRIGGER_HAPPY2, KEY_RIGHT)
                .with(Button.A, BTN_SOUTH)
                .with(Button.B, BTN_EAST)
                .with(Button.MENU, BTN_START, BTN_SELECT, BTN_MODE, numbered(9), numbered(10));
        return SNES_COPIES.contains(id)
                ? map.with(Button.A, numbered(2)).with(Button.B, numbered(3), numbered(1))
                : map.with(Button.A, numbered(1)).with(Button.B, numbered(2)).with(Button.MENU, numbered(3));
    }

    static ControlMap empty() {
        return new ControlMap();
    }

    /** Only the controls that were learnt. */
    static ControlMap of(LearntPad pad) {
        return empty().with(pad);
    }

    /** The controls that were learnt, and the usual ones for any other button. A stick still works beside a learnt pad. */
    static ControlMap amendedBy(LearntPad pad) {
        List<Button> replaced = pad.controls().keySet().stream()
                .filter(button -> !button.isDirection())
                .toList();
        return forPad(pad.id()).without(replaced).with(pad);
    }

    /**
     * The buttons of a pad at which {@link #forPad} can only guess. Linux gives a pad that it has no driver for one code
     * after another, from BTN_JOYSTICK or from BTN_SOUTH. Those look like names, but a driver would have left BTN_C out.
     * Two axes alone may be a direction pad, or a stick beside one that reports as buttons.
     */
    static List<Button> unnamedOn(InputDevice pad) {
        BitSet keys = pad.keys();
        boolean named = keys.nextSetBit(BTN_JOYSTICK) == BTN_SOUTH && keys.get(BTN_EAST) && !keys.get(BTN_C);
        boolean hasDirections = pad.hasAxis(ABS_HAT0Y)
                || keys.get(BTN_DPAD_UP)
                || keys.get(KEY_UP)
                || (named && keys.get(BTN_TRIGGER_HAPPY3));
        boolean hasMenu = named && (keys.get(BTN_START) || keys.get(BTN_SELECT) || keys.get(BTN_MODE));
        List<Button> unnamed = new ArrayList<>();
        if (!hasDirections) {
            unnamed.addAll(List.of(Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT));
        }
        if (!named) {
            unnamed.addAll(List.of(Button.A, Button.B));
        }
        if (!hasMenu) {
            unnamed.add(Button.MENU);
        }
        return unnamed;
    }

    ControlMap without(List<Button> dropped) {
        for (Button button : dropped) {
            for (int control = 0; control < buttons.length; control++) {
                buttons[control] &= (byte) ~button.bit();
            }
        }
        return this;
    }

    /** The {@link Button#bit} of a control, or 0 if it does nothing. */
    int button(int control) {
        return buttons[control];
    }

    boolean usesAnyOf(BitSet keys) {
        return keys.stream().anyMatch(key -> button(key) != 0);
    }

    /** A joystick's buttons have no names. They are counted from 1, as on an encoder's sockets. */
    private static int numbered(int button) {
        return BTN_JOYSTICK + button - 1;
    }

    private ControlMap with(LearntPad pad) {
        pad.controls().forEach((button, control) -> with(button, control));
        return this;
    }

    private ControlMap with(Button button, int... controls) {
        for (int control : controls) {
            buttons[control] = (byte) button.bit();
        }
        return this;
    }
}
