package deadwater.hosts.pi.kernel;

import com.sun.jna.Native;
import com.sun.jna.Pointer;

/**
 * A message for systemd, such as {@code WATCHDOG=1}. Its socket is a datagram one, which Java 17 cannot open, and
 * running systemd-notify would fork for every message. Sending allocates nothing.
 */
public final class ServiceMessage {
    private static final int KEEP_ENVIRONMENT = 0;

    static {
        Native.register("libsystemd.so.0");
    }

    private final Block text;

    public ServiceMessage(String ascii) {
        text = new Block(ascii.length() + 1);
        text.putText(0, ascii.length() + 1, ascii);
    }

    public void send() {
        sd_notify(KEEP_ENVIRONMENT, text.address);
    }

    private static native int sd_notify(int unsetEnvironment, Pointer state);
}
