package deadwater.hosts.pi.input;

import deadwater.hosts.pi.kernel.InputDevice;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Numbers the things that can be pressed on a USB device: its keys, and then both ends of each axis. In a config file
 * they are written {@code key288}, {@code axis1-} and {@code axis1+}, with the codes that {@code evtest} prints.
 */
final class UsbControl {
    static final int COUNT = InputDevice.KEYS + 2 * InputDevice.AXES;

    private UsbControl() {}

    static int lowEnd(int axis) {
        return InputDevice.KEYS + 2 * axis;
    }

    static int highEnd(int axis) {
        return lowEnd(axis) + 1;
    }

    static boolean isKey(int control) {
        return control < InputDevice.KEYS;
    }

    static boolean isLowEnd(int control) {
        return !isKey(control) && (control - InputDevice.KEYS) % 2 == 0;
    }

    static String name(int control) {
        int axis = (control - InputDevice.KEYS) / 2;
        return isKey(control) ? "key" + control : "axis" + axis + (isLowEnd(control) ? "-" : "+");
    }

    static OptionalInt named(String name) {
        Matcher parts = Pattern.compile("key(\\d{1,3})|axis(\\d{1,2})([-+])").matcher(name);
        if (!parts.matches()) {
            return OptionalInt.empty();
        }
        if (parts.group(1) != null) {
            int key = Integer.parseInt(parts.group(1));
            return key < InputDevice.KEYS ? OptionalInt.of(key) : OptionalInt.empty();
        }
        int axis = Integer.parseInt(parts.group(2));
        int end = parts.group(3).equals("-") ? lowEnd(axis) : highEnd(axis);
        return axis < InputDevice.AXES ? OptionalInt.of(end) : OptionalInt.empty();
    }
}
