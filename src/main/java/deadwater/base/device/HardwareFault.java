package deadwater.base.device;

/** A device is missing, forbidden or unsupported. The message says how to fix that, and is all that the user sees. */
public final class HardwareFault extends RuntimeException {
    private static final long serialVersionUID = 1;

    public HardwareFault(String causeAndFix) {
        super(causeAndFix);
    }

    public HardwareFault(String causeAndFix, Throwable cause) {
        super(causeAndFix, cause);
    }
}
