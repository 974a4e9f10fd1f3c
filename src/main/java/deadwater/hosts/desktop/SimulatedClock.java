package deadwater.hosts.desktop;

import deadwater.base.device.Clock;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/** Time that passes only in {@link #sleep}, and costs none. */
final class SimulatedClock implements Clock {
    private static final long MILLIS_PER_DAY = 86_400_000;

    private final long startEpochMillis;
    private long now;
    private long alarm = Long.MAX_VALUE;
    // Looked up on first use: reading the zone database would delay the first frame.
    private @Nullable TimeZone zone;

    SimulatedClock(long startEpochMillis) {
        this.startEpochMillis = startEpochMillis;
    }

    /** Ends the next sleep no later than this, so that a script's times are exact whatever the game's pace. */
    void wakeBy(long millis) {
        alarm = Math.max(now, millis);
    }

    @Override
    public long millis() {
        return now;
    }

    @Override
    public void sleep(int millis) {
        now = Math.min(now + millis, alarm);
        alarm = Long.MAX_VALUE;
    }

    @Override
    public long epochDay() {
        if (zone == null) {
            zone = TimeZone.getDefault();
        }
        long instant = startEpochMillis + now;
        return Math.floorDiv(instant + zone.getOffset(instant), MILLIS_PER_DAY);
    }
}
