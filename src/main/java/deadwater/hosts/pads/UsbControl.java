package deadwater.hosts.pads;

import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Numbers the things that can be pressed on a USB device: its keys, and then both ends of each axis. In a config file
 * they are written {@code key288}, {@code axis1-} and {@code axis1+}, with the codes that {@code evtest} prints.
 */
public final class UsbControl {
    // As many as Linux has codes for.
    private static final int KEYS = 768;
    private static final int AXES = 64;

    public static final int COUNT = KEYS + 2 * AXES;

    private UsbControl() {}

    public static int lowEnd(int axis) {
        return KEYS + 2 * axis;
    }

    public static int highEnd(int axis) {
        return lowEnd(axis) + 1;
    }

    public static boolean isKey(int control) {
        return control < KEYS;
    }

    static boolean isLowEnd(int control) {
        return !isKey(control) && (control - KEYS) % 2 == 0;
    }

    static String name(int control) {
        int axis = (control - KEYS) / 2;
        return isKey(control) ? "key" + control : "axis" + axis + (isLowEnd(control) ? "-" : "+");
    }

    static OptionalInt named(String name) {
        Matcher parts = Pattern.compile("key(\\d{1,3})|axis(\\d{1,2})([-+])").matcher(name);
        if (!parts.matches()) {
            return OptionalInt.empty();
        }
        if (parts.group(1) != null) {
            int key = Integer.parseInt(parts.group(1));
            return key < KEYS ? OptionalInt.of(key) : OptionalInt.empty();
        }
        int axis = Integer.parseInt(parts.group(2));
        int end = parts.group(3).equals("-") ? lowEnd(axis) : highEnd(axis);
        return axis < AXES ? OptionalInt.of(end) : OptionalInt.empty();
    }
}
