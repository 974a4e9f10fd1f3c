package deadwater.hosts.pi.kernel;

import com.sun.jna.Native;
import com.sun.jna.NativeLong;
import com.sun.jna.Pointer;

/**
 * The C library, by JNA's direct mapping, which allocates nothing for a call whose arguments were made beforehand. A
 * {@link NativeLong} is as wide as C's {@code long} and {@code size_t}. A call that fails returns -1.
 */
final class LibC {
    static {
        Native.register("c");
    }

    private LibC() {}

    static native int open(String path, int flags);

    static native int close(int file);

    static native int ioctl(int file, NativeLong request, Pointer argument);

    // An ssize_t comes back in one register, and no count here needs its upper half.
    static native int read(int file, Pointer buffer, NativeLong size);

    static native int poll(Pointer files, NativeLong count, int timeoutMillis);

    static native int eventfd(int count, int flags);

    static native int eventfd_write(int file, long count);

    static native String strerror(int error);
}
