package deadwater.hosts.pi.kernel;

import com.sun.jna.NativeLong;
import com.sun.jna.Pointer;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.HexFormat;
import java.util.Optional;

/** An input device of the kernel's evdev driver, opened for reading alone. Its events allocate nothing. */
public final class Evdev implements InputDevice {
    private static final int NAME_BYTES = 80;
    private static final int KEY_REPEATED = 2;
    private static final NativeLong GRAB = DeviceFile.request(Abi.GRAB);
    // This one ioctl takes a number in the place of an address.
    private static final Pointer YES = Pointer.createConstant(1);
    private static final Pointer NO = Pointer.createConstant(0);

    private final DeviceFile file;
    private final Block id = new Block(Abi.ID_BYTES);
    private final Block name = new Block(NAME_BYTES + 1);
    private final Block keys = new Block(KEYS / Byte.SIZE);
    private final long[] lowest = new long[AXES];
    private final long[] highest = new long[AXES];

    /** Empty if the device is forbidden or gone. */
    public static Optional<InputDevice> open(Path path) {
        try {
            return Optional.of(new Evdev(path));
        } catch (SystemCallFailure refused) {
            return Optional.empty();
        }
    }

    private Evdev(Path path) {
        file = DeviceFile.open(path, Abi.READ_ONLY);
        // A device need not have a name or axes. Whatever it does not report stays zero.
        file.control(DeviceFile.request(Abi.GET_ID), id.address);
        file.control(DeviceFile.request(Abi.GET_NAME, NAME_BYTES), name.address);
        file.control(DeviceFile.request(Abi.GET_KEYS, keys.bytes.capacity()), keys.address);
        Block range = new Block(Abi.AXIS_BYTES);
        for (int axis = 0; axis < AXES; axis++) {
            if (file.control(DeviceFile.request(Abi.GET_FIRST_AXIS + axis), range.address)) {
                lowest[axis] = range.bytes.getInt(Abi.AXIS_LOWEST);
                highest[axis] = range.bytes.getInt(Abi.AXIS_HIGHEST);
            }
        }
    }

    @Override
    public String name() {
        return name.text(0).strip();
    }

    @Override
    public String id() {
        HexFormat hex = HexFormat.of();
        return hex.toHexDigits(id.bytes.getShort(Abi.ID_VENDOR)) + ":"
                + hex.toHexDigits(id.bytes.getShort(Abi.ID_PRODUCT));
    }

    @Override
    public BitSet keys() {
        return BitSet.valueOf(keys.bytes);
    }

    @Override
    public boolean hasAxis(int code) {
        return highest[code] > lowest[code];
    }

    @Override
    public boolean isTvRemote() {
        return id.bytes.getShort(Abi.ID_BUS) == Abi.BUS_TV_REMOTE;
    }

    @Override
    public void listen(Listener listener) {
        file.listen(Abi.EVENT_BYTES, new EventReader.Handler() {
            @Override
            public void event(ByteBuffer bytes, int at) {
                int type = bytes.getShort(at + Abi.EVENT_TYPE);
                int code = bytes.getShort(at + Abi.EVENT_CODE);
                report(type, code, bytes.getInt(at + Abi.EVENT_VALUE), listener);
            }

            @Override
            public void ended() {
                listener.gone();
            }
        });
    }

    @Override
    public void grab(boolean grabbed) {
        file.control(GRAB, grabbed ? YES : NO);
    }

    @Override
    public void close() {
        file.close();
    }

    private void report(int type, int code, int value, Listener listener) {
        if (type == Abi.TYPE_KEY && value != KEY_REPEATED) {
            listener.key(code, value != 0);
        } else if (type == Abi.TYPE_AXIS && hasAxis(code)) {
            listener.axis(code, (int) (200 * (value - lowest[code]) / (highest[code] - lowest[code]) - 100));
        } else if (type == Abi.TYPE_SYNC && code == Abi.EVENTS_LOST) {
            listener.eventsLost();
        }
    }
}
