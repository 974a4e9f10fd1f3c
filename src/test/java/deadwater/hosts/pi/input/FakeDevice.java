package deadwater.hosts.pi.input;

import deadwater.hosts.pi.kernel.InputDevice;
import java.util.Arrays;
import java.util.BitSet;

/** A USB device whose events a test makes. */
public final class FakeDevice implements InputDevice {
    public volatile Listener listener;
    volatile boolean grabbed;
    volatile boolean closed;

    private final String id;
    private final BitSet keys = new BitSet();
    private final BitSet axes = new BitSet();
    private boolean tvRemote;

    public FakeDevice(String id, int firstKey, int lastKey) {
        this.id = id;
        keys.set(firstKey, lastKey + 1);
    }

    public static FakeDevice encoder() {
        return new FakeDevice("0079:0006", 288, 299).withAxes(0, 1, 16, 17);
    }

    public static FakeDevice keyboard() {
        return new FakeDevice("046d:c31c", 1, 127);
    }

    public static FakeDevice powerButton() {
        return new FakeDevice("0001:0001", 116, 116);
    }

    /** The {@code vc4-hdmi} of every stock Pi, which has the arrows, Enter and the digits among its keys. */
    public static FakeDevice hdmiSocket() {
        FakeDevice socket = new FakeDevice("0000:0000", 2, 11).withKeys(28, 103, 105, 106, 108, 352);
        socket.tvRemote = true;
        return socket;
    }

    public FakeDevice withKeys(int... codes) {
        Arrays.stream(codes).forEach(keys::set);
        return this;
    }

    public FakeDevice withAxes(int... codes) {
        Arrays.stream(codes).forEach(axes::set);
        return this;
    }

    public void tap(int key) {
        listener.key(key, true);
        listener.key(key, false);
    }

    @Override
    public String name() {
        return "Test";
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public BitSet keys() {
        return keys;
    }

    @Override
    public boolean hasAxis(int code) {
        return axes.get(code);
    }

    @Override
    public boolean isTvRemote() {
        return tvRemote;
    }

    @Override
    public void listen(Listener added) {
        listener = added;
    }

    @Override
    public void grab(boolean grab) {
        grabbed = grab;
    }

    @Override
    public void close() {
        closed = true;
    }
}
