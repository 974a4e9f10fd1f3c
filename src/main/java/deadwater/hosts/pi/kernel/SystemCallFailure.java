package deadwater.hosts.pi.kernel;

import com.sun.jna.Native;

/** A system call has failed. The message ends with the C library's text for the error. */
public final class SystemCallFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int error;

    private SystemCallFailure(String subject, int error) {
        super(subject + ": " + LibC.strerror(error));
        this.error = error;
    }

    /** For the call that this thread has just made. */
    static SystemCallFailure ofLastCall(String subject) {
        return new SystemCallFailure(subject, Native.getLastError());
    }

    /** Whether the reason is that somebody else has the device or the line. */
    public boolean isBusy() {
        return error == Abi.BUSY;
    }
}
