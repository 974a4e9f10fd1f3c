package deadwater.leds.driver.oled;

/**
 * Notices when a picture has been still for so long that it could burn in, and says where to move it to spread the wear.
 *
 * <p>Actors keep moving while the game waits, so a picture hardly ever stays exactly the same. It counts as still for
 * as long as it lights only pixels that were also lit in the last minute or two. Not thread-safe; nothing here
 * allocates.
 */
final class BurnInGuard {
    static final int STILL_AFTER_MILLIS = 3 * 60_000;
    static final int STEP_MILLIS = 20_000;

    private static final int MEMORY_MILLIS = 60_000;

    /** The picture moves this many pixels to either side, and as far up and down. */
    private static final int MAX_SHIFT = 2;

    private static final int PLACES = 2 * MAX_SHIFT + 1;

    private final byte[] litBefore = new byte[Oled.WIDTH * Oled.PAGES];
    private final byte[] litLately = new byte[Oled.WIDTH * Oled.PAGES];
    private long forgetAt;
    private long lastChangeAt;
    private long stillMillis;

    /** Starts the wait afresh, as when the panel wakes. */
    void restart(long nowMillis) {
        lastChangeAt = nowMillis;
    }

    /** @param pages the picture as it was drawn, before any move */
    void watch(byte[] pages, long nowMillis) {
        boolean forgetting = nowMillis >= forgetAt;
        if (forgetting) {
            forgetAt = nowMillis + MEMORY_MILLIS;
        }
        for (int i = 0; i < pages.length; i++) {
            if ((pages[i] & ~litBefore[i] & ~litLately[i]) != 0) {
                lastChangeAt = nowMillis;
            }
            if (forgetting) {
                litBefore[i] = litLately[i];
                litLately[i] = 0;
            }
            litLately[i] |= pages[i];
        }
        stillMillis = nowMillis - lastChangeAt;
    }

    boolean isStill() {
        return stillMillis >= STILL_AFTER_MILLIS;
    }

    /** How far to the right to move a still picture. Together with {@link #down}, it visits 25 places in turn. */
    int across() {
        return (int) (steps() % PLACES) - MAX_SHIFT;
    }

    int down() {
        return (int) ((steps() + steps() / PLACES) % PLACES) - MAX_SHIFT;
    }

    private long steps() {
        return (stillMillis - STILL_AFTER_MILLIS) / STEP_MILLIS;
    }
}
