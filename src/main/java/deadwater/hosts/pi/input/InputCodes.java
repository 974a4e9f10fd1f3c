package deadwater.hosts.pi.input;

import static deadwater.hosts.pads.UsbControl.highEnd;
import static deadwater.hosts.pads.UsbControl.lowEnd;

import deadwater.base.device.Button;
import deadwater.hosts.pads.ControlMap;
import deadwater.hosts.pi.kernel.InputDevice;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Linux's numbers for keys and axes, and the buttons that they usually stand for. {@code src/test/kernel-headers} checks
 * each number against the name beside it.
 */
final class InputCodes {
    // A keyboard
    static final int KEY_ESC = 1; // KEY_ESC
    static final int KEY_1 = 2; // KEY_1
    static final int KEY_BACKSPACE = 14; // KEY_BACKSPACE
    static final int KEY_TAB = 15; // KEY_TAB
    static final int KEY_Q = 16; // KEY_Q
    static final int KEY_W = 17; // KEY_W
    static final int KEY_P = 25; // KEY_P
    static final int KEY_ENTER = 28; // KEY_ENTER
    static final int KEY_LEFTCTRL = 29; // KEY_LEFTCTRL
    static final int KEY_A = 30; // KEY_A
    static final int KEY_S = 31; // KEY_S
    static final int KEY_D = 32; // KEY_D
    static final int KEY_Z = 44; // KEY_Z
    static final int KEY_X = 45; // KEY_X
    static final int KEY_B = 48; // KEY_B
    static final int KEY_M = 50; // KEY_M
    static final int KEY_LEFTALT = 56; // KEY_LEFTALT
    static final int KEY_SPACE = 57; // KEY_SPACE
    static final int KEY_UP = 103; // KEY_UP
    static final int KEY_LEFT = 105; // KEY_LEFT
    static final int KEY_RIGHT = 106; // KEY_RIGHT
    static final int KEY_DOWN = 108; // KEY_DOWN

    // A joystick or an arcade encoder, whose numbered buttons start here
    static final int BTN_JOYSTICK = 288; // BTN_JOYSTICK

    // A gamepad
    static final int BTN_SOUTH = 304; // BTN_SOUTH
    static final int BTN_EAST = 305; // BTN_EAST
    static final int BTN_C = 306; // BTN_C
    static final int BTN_SELECT = 314; // BTN_SELECT
    static final int BTN_START = 315; // BTN_START
    static final int BTN_MODE = 316; // BTN_MODE
    static final int BTN_THUMBR = 318; // BTN_THUMBR
    static final int BTN_DPAD_UP = 544; // BTN_DPAD_UP
    static final int BTN_DPAD_DOWN = 545; // BTN_DPAD_DOWN
    static final int BTN_DPAD_LEFT = 546; // BTN_DPAD_LEFT
    static final int BTN_DPAD_RIGHT = 547; // BTN_DPAD_RIGHT

    // Some Xbox pads report left, right, up and down as these
    static final int BTN_TRIGGER_HAPPY1 = 704; // BTN_TRIGGER_HAPPY1
    static final int BTN_TRIGGER_HAPPY2 = 705; // BTN_TRIGGER_HAPPY2
    static final int BTN_TRIGGER_HAPPY3 = 706; // BTN_TRIGGER_HAPPY3
    static final int BTN_TRIGGER_HAPPY4 = 707; // BTN_TRIGGER_HAPPY4

    // A stick, and a direction pad that reports as two axes
    static final int ABS_X = 0; // ABS_X
    static final int ABS_Y = 1; // ABS_Y
    static final int ABS_HAT0X = 16; // ABS_HAT0X
    static final int ABS_HAT0Y = 17; // ABS_HAT0Y

    /**
     * The usual copies of the Super Nintendo's pad, whose first four buttons are labelled X, A, B and Y. Copies of the
     * older pad have the same ids, and only B and A.
     */
    private static final List<String> SNES_COPIES = List.of("0079:0011", "0810:e501", "081f:e401");

    private InputCodes() {}

    /** Mice, touch screens and a pad's motion sensors have axes too, but none of these buttons. */
    static boolean isPad(InputDevice device) {
        int first = device.keys().nextSetBit(BTN_JOYSTICK);
        return first >= 0 && first <= BTN_THUMBR;
    }

    static boolean isArrow(int key) {
        return key == KEY_UP || key == KEY_DOWN || key == KEY_LEFT || key == KEY_RIGHT;
    }

    /** The keys of the desktop's window, and those that an arcade encoder sends when it poses as a keyboard. */
    static ControlMap keyboardMap() {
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
    static ControlMap padMap(String id) {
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

    /**
     * The buttons of a pad at which {@link #padMap} can only guess. Linux gives a pad that it has no driver for one code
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

    /** A joystick's buttons have no names. They are counted from 1, as on an encoder's sockets. */
    private static int numbered(int button) {
        return BTN_JOYSTICK + button - 1;
    }
}
