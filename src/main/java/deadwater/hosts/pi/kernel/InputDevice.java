package deadwater.hosts.pi.kernel;

import java.util.BitSet;

/** A gamepad, a keyboard or anything else under {@code /dev/input}. Codes are those of linux/input-event-codes.h. */
public interface InputDevice extends AutoCloseable {
    int KEYS = Abi.KEYS;
    int AXES = Abi.AXES;

    /** Called on a thread of the device's own. */
    interface Listener {
        /** A key's automatic repeats are left out. */
        void key(int code, boolean down);

        /** The position is from -100 at one end of the axis to 100 at the other. */
        void axis(int code, int percent);

        /** Events came faster than they were read, so any release may have been missed. */
        void eventsLost();

        /** The device was unplugged or closed. This is the last call. */
        void gone();
    }

    String name();

    /** The vendor and product, as {@code lsusb} prints them: {@code 0079:0006}. */
    String id();

    /** The codes of the keys and buttons that it has. */
    BitSet keys();

    boolean hasAxis(int code);

    /** Whether it stands for the remote control of a TV. Each HDMI socket has one, with or without a TV. */
    boolean isTvRemote();

    /** Call it at most once. */
    void listen(Listener listener);

    /** While a device is grabbed, the console and other programs hear nothing from it. */
    void grab(boolean grabbed);

    /** Not to be called by the listener. */
    @Override
    void close();
}
