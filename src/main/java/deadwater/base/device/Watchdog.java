package deadwater.base.device;

/** Whoever restarts the game when it hangs. */
public interface Watchdog {
    Watchdog NONE = nowMillis -> {};

    /** Called by the game thread after every frame, and while asleep. The first call means "ready". */
    void feed(long nowMillis);
}
