package deadwater.gui;

/**
 * The clock of all that bobs and blinks. It runs for a while after an input or a change, and then stops on a whole
 * second, at which every figure is in a natural pose.
 */
final class IdleMotion {
    // Calm motion runs at half speed, so reaching a whole second takes up to two more.
    private static final int FREE_MILLIS = 2_700;
    private static final int SECOND = 1_000;

    private long millis;
    private long gameMillis;
    private long freeUntil;
    private boolean moving;

    void wake(long now) {
        freeUntil = now + FREE_MILLIS;
        moving = true;
    }

    /** Follows the game's clock for idle motion, and says whether the picture has changed. */
    boolean advance(long motionMillis, long now) {
        long step = moving ? Math.max(0, Math.min(SECOND, motionMillis - gameMillis)) : 0;
        gameMillis = motionMillis;
        if (now >= freeUntil) {
            step = Math.min(step, Math.floorMod(-millis, (long) SECOND));
        }
        millis += step;
        moving &= now < freeUntil || millis % SECOND != 0;
        return step > 0;
    }

    boolean isMoving() {
        return moving;
    }

    double seconds() {
        return (double) millis / SECOND;
    }
}
