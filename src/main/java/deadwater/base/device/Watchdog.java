package deadwater.base.device;

/** Restarts the game if it is not fed in time. */
public interface Watchdog {
    Watchdog NONE = nowMillis -> {};

    /** Called by the game thread after every frame, and while asleep. The first call means "ready". */
    void feed(long nowMillis);
}
