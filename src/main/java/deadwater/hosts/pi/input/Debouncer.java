package deadwater.hosts.pi.input;

/**
 * Tells a button's presses from the noise on its wire. The contact must stay closed for 1 ms to make a press, and stay
 * open for 25 ms to end it. So a spike is no press, and neither chatter nor a dropout makes a second one, yet a clean
 * press is only 1 ms late. Times are in nanoseconds. Not thread-safe; allocates nothing.
 */
final class Debouncer {
    static final long PRESS_NANOS = 1_000_000;
    static final long RELEASE_NANOS = 25_000_000;

    private boolean closed;
    private long lastEdgeAt;
    private boolean pressed;

    /** A contact that is closed from the start is a press already. */
    Debouncer(boolean closed) {
        this.closed = closed;
        pressed = closed;
    }

    /** An edge that leaves the contact as it was stands for a pulse too short to read, and also restarts the wait. */
    void edge(boolean closedNow, long at) {
        settle(at);
        closed = closedNow;
        lastEdgeAt = at;
    }

    /** Updates the state, given that no edge has come since the last one. */
    void settle(long now) {
        if (nanosToSettle(now) <= 0) {
            pressed = closed;
        }
    }

    /** Whether the contact has changed and the debounced state has not yet followed. */
    boolean isUnsettled() {
        return closed != pressed;
    }

    long nanosToSettle(long now) {
        return (closed ? PRESS_NANOS : RELEASE_NANOS) - (now - lastEdgeAt);
    }

    boolean isClosed() {
        return closed;
    }

    boolean isPressed() {
        return pressed;
    }
}
