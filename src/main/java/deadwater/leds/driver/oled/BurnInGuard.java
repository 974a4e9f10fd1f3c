package deadwater.leds.driver.oled;

/**
 * Notices when a picture has stood for so long that it could burn in, and says where to move it to spread the wear.
 *
 * <p>Actors keep moving while the game waits, so a picture is hardly ever quite still. It counts as standing for as long
 * as it lights only pixels that were also lit in the last minute or two. Not thread-safe; nothing here allocates.
 */
final class BurnInGuard {
    static final int PATIENCE_MILLIS = 3 * 60_000;
    static final int STEP_MILLIS = 20_000;

    private static final int MEMORY_MILLIS = 60_000;

    /** The picture strays this many pixels to either side, and as far up and down. */
    private static final int REACH = 2;

    private static final int PLACES = 2 * REACH + 1;

    private final byte[] litBefore = new byte[Oled.WIDTH * Oled.PAGES];
    private final byte[] litLately = new byte[Oled.WIDTH * Oled.PAGES];
    private long forgetAt;
    private long lastNews;
    private long standingMillis;

    /** Starts the wait afresh, as when the panel wakes. */
    void restart(long nowMillis) {
        lastNews = nowMillis;
    }

    /** @param pages the picture as it was drawn, before any move */
    void watch(byte[] pages, long nowMillis) {
        boolean forgetting = nowMillis >= forgetAt;
        if (forgetting) {
            forgetAt = nowMillis + MEMORY_MILLIS;
        }
        for (int i = 0; i < pages.length; i++) {
            if ((pages[i] & ~litBefore[i] & ~litLately[i]) != 0) {
                lastNews = nowMillis;
            }
            if (forgetting) {
                litBefore[i] = litLately[i];
                litLately[i] = 0;
            }
            litLately[i] |= pages[i];
        }
        standingMillis = nowMillis - lastNews;
    }

    boolean isStanding() {
        return standingMillis >= PATIENCE_MILLIS;
    }

    /** How far to the right to move a standing picture. Together with {@link #down}, it visits 25 places in turn. */
    int across() {
        return (int) (steps() % PLACES) - REACH;
    }

    int down() {
        return (int) ((steps() + steps() / PLACES) % PLACES) - REACH;
    }

    private long steps() {
        return (standingMillis - PATIENCE_MILLIS) / STEP_MILLIS;
    }
}
