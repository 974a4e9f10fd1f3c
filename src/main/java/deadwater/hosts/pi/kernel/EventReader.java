package deadwater.hosts.pi.kernel;

import com.sun.jna.Native;
import com.sun.jna.NativeLong;
import java.nio.ByteBuffer;

/** A thread that sleeps in the kernel until a device has events, and passes them to a handler. Allocates nothing. */
final class EventReader implements AutoCloseable {
    /** Called on the reader's thread. */
    interface Handler {
        /** The event starts at {@code at}, and is overwritten once this returns. */
        void event(ByteBuffer bytes, int at);

        /** The device is gone, or the reader was closed. */
        default void ended() {}
    }

    private static final int EVENTS_AT_ONCE = 32;
    private static final int NO_TIMEOUT = -1;
    private static final NativeLong BOTH_FILES = new NativeLong(2);

    private final int device;
    private final int eventBytes;
    private final Handler handler;
    private final Block events;
    private final Block files = new Block(2 * Abi.POLL_BYTES);
    // Closing a file does not wake a thread that waits for it, so the thread waits for this one too.
    private final DeviceFile stopSignal = new DeviceFile("eventfd", LibC.eventfd(0, Abi.SIGNAL_CLOSE_ON_EXEC));
    private final Thread thread;

    private EventReader(String name, DeviceFile device, int eventBytes, Handler handler) {
        this.device = device.descriptor();
        this.eventBytes = eventBytes;
        this.handler = handler;
        events = new Block(EVENTS_AT_ONCE * eventBytes);
        watch(0, stopSignal);
        watch(Abi.POLL_BYTES, device);
        thread = new Thread(this::readUntilEnded, name);
    }

    /** The device must stay open until the reader is closed. */
    static EventReader start(String name, DeviceFile device, int eventBytes, Handler handler) {
        EventReader reader = new EventReader(name, device, eventBytes, handler);
        reader.thread.setDaemon(true);
        reader.thread.start();
        return reader;
    }

    /** Waits for the thread to end, so the handler must not call it. */
    @Override
    public void close() {
        LibC.eventfd_write(stopSignal.descriptor(), 1);
        try {
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        stopSignal.close();
    }

    private void watch(int at, DeviceFile file) {
        files.bytes.putInt(at + Abi.POLL_FILE, file.descriptor()).putShort(at + Abi.POLL_WANTED, Abi.READABLE);
    }

    private void readUntilEnded() {
        while (awaitEvents()) {
            int count = LibC.read(device, events.address, events.size);
            if (count <= 0) {
                break;
            }
            for (int at = 0; at + eventBytes <= count; at += eventBytes) {
                handler.event(events.bytes, at);
            }
        }
        handler.ended();
    }

    /** False when it is time to stop. */
    private boolean awaitEvents() {
        while (LibC.poll(files.address, BOTH_FILES, NO_TIMEOUT) < 0) {
            if (Native.getLastError() != Abi.INTERRUPTED) {
                return false;
            }
        }
        return files.bytes.getShort(Abi.POLL_HAPPENED) == 0;
    }
}
