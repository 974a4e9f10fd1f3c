package deadwater.game;

import deadwater.base.device.Clock;

/** Counts the time since the last press against the configured delays. Allocates nothing. */
final class IdleWatch {
    private static final int WARNING_MILLIS = 10_000;

    private final long aloneAfterMillis;
    private final long sleepAfterMillis;
    private long lastActiveAt;

    IdleWatch(GameOptions options, long now) {
        sleepAfterMillis = millisOrNever(options.sleepAfterSeconds());
        aloneAfterMillis = Math.min(sleepAfterMillis, millisOrNever(options.attractAfterSeconds()));
        lastActiveAt = now;
    }

    private static long millisOrNever(int seconds) {
        return seconds == 0 ? Clock.NEVER : seconds * 1_000L;
    }

    void noteActivity(long now) {
        lastActiveAt = now;
    }

    boolean isTimeToSleep(long now) {
        return now - lastActiveAt >= sleepAfterMillis;
    }

    /** The player is taken to have gone when either the attract loop or sleep is due. */
    boolean isAlone(long now) {
        return now - lastActiveAt >= aloneAfterMillis;
    }

    /** Whether it is time to warn of that. The warning never takes more than a third of a short delay. */
    boolean isNearlyAlone(long now) {
        return now - lastActiveAt >= aloneAfterMillis - Math.min(WARNING_MILLIS, aloneAfterMillis / 3);
    }

    long aloneAt() {
        return lastActiveAt + aloneAfterMillis;
    }
}
