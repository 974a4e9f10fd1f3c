package deadwater.base.device;

/** Time as the game sees it, so that a script or a test can run it at any speed. */
public interface Clock {
    /** The deadline of something that has nothing to do. */
    long NEVER = Long.MAX_VALUE;

    /** Milliseconds since the clock was made. Never goes back, whatever happens to the date. */
    long millis();

    /** Blocks the game thread for about this long, or until {@link #wake}. */
    void sleep(int millis);

    /** Ends the present sleep, or else the next. Any thread may call it, as an input does when it changes. */
    default void wake() {}

    /** The local date, in days since 1970. It may be wrong or jump: a Pi has no clock while it is offline. */
    long epochDay();

    /** Whether that date can be trusted. */
    default boolean knowsDate() {
        return true;
    }
}
