package deadwater.hosts.pi.kernel;

import com.sun.jna.NativeLong;
import com.sun.jna.Pointer;
import java.lang.ref.Reference;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** An open file descriptor. Once it is closed, calls fail and cannot reach a later file that has its number. */
final class DeviceFile implements AutoCloseable {
    private static final int CLOSED = -1;

    private final String name;
    private int descriptor;
    private volatile @Nullable EventReader reader;

    /** Takes the result of a call that makes a descriptor, and throws a {@link SystemCallFailure} if that call failed. */
    DeviceFile(String name, int descriptor) {
        if (descriptor < 0) {
            throw SystemCallFailure.ofLastCall(name);
        }
        this.name = name;
        this.descriptor = descriptor;
    }

    static DeviceFile open(Path path, int access) {
        return new DeviceFile(path.toString(), LibC.open(path.toString(), access | Abi.CLOSE_ON_EXEC));
    }

    /** An ioctl's number, ready to be passed any number of times. */
    static NativeLong request(int number) {
        return new NativeLong(Integer.toUnsignedLong(number), true);
    }

    /** The same for an ioctl whose number includes the size of its argument. */
    static NativeLong request(int number, int argumentBytes) {
        return request(number | argumentBytes << Abi.REQUEST_SIZE_SHIFT);
    }

    /** Makes an ioctl, and says whether it succeeded. Allocates nothing. */
    synchronized boolean control(NativeLong request, Pointer argument) {
        return LibC.ioctl(descriptor, request, argument) >= 0;
    }

    /** Makes an ioctl that must succeed. */
    void require(NativeLong request, Block argument) {
        try {
            if (!control(request, argument.address)) {
                throw SystemCallFailure.ofLastCall(name);
            }
        } finally {
            // Java frees a block that nothing refers to, even while the kernel is writing to it.
            Reference.reachabilityFence(argument);
        }
    }

    synchronized int descriptor() {
        return descriptor;
    }

    /**
     * Passes the device's events to the handler until it is closed, on a thread that is named after it. Call it at most
     * once.
     */
    void listen(int eventBytes, EventReader.Handler handler) {
        reader = EventReader.start(name.substring(name.lastIndexOf('/') + 1), this, eventBytes, handler);
    }

    @Override
    public void close() {
        // The reader is awaited without the lock, which its handler may need for an ioctl.
        EventReader started = reader;
        if (started != null) {
            started.close();
        }
        synchronized (this) {
            if (descriptor != CLOSED) {
                LibC.close(descriptor);
                descriptor = CLOSED;
            }
        }
    }
}
