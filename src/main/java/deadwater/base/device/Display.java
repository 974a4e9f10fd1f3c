package deadwater.base.device;

/** A panel. Called from the game thread only; nothing here allocates. */
public interface Display {
    int MAX_BRIGHTNESS = 15;

    int width();

    int height();

    /** How well the panel tells inks apart at this moment. */
    default Shades shades() {
        return Shades.ONE_BIT;
    }

    default WallChoice wallChoice() {
        return WallChoice.NONE;
    }

    /**
     * Makes the {@link #wallChoice}, if there is one. {@link #shades} follows at once, and the LEDs with the next
     * picture.
     */
    default void dimWalls(boolean dim) {}

    /**
     * Shows a picture, waking the panel if need be. Call it even if nothing has changed, so that the driver can resend it.
     */
    void show(Canvas canvas, long nowMillis);

    /** Does any work that falls between two pictures, and returns when to call it next. */
    default long refresh(long nowMillis) {
        return Clock.NEVER;
    }

    /** Shuts the panel down until the next {@link #show}. Call it again and again to keep it that way. */
    void sleep(long nowMillis);

    /** From 0, which is dim but not dark, to {@link #MAX_BRIGHTNESS}. */
    void brightness(int level);
}
