package deadwater.hosts.pi.input;

/** Linux's numbers for keys and axes. {@code src/test/kernel-headers} checks each against the name beside it. */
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

    private InputCodes() {}
}
