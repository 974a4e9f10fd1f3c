package deadwater.base.jobs;

/** Where the host keeps messages for the owner. Jobs may call it too. */
public interface Log {
    /** The message may quote users' text, so the host makes it safe to print. */
    void warn(String message);
}
