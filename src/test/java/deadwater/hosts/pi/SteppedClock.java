package deadwater.hosts.pi;

import deadwater.base.device.Clock;
import java.util.function.LongConsumer;

/** Time that passes only in {@link #sleep}. */
public final class SteppedClock implements Clock {
    public int wakes;
    public LongConsumer afterSleep = now -> {};
    private long now;

    @Override
    public long millis() {
        return now;
    }

    @Override
    public void sleep(int millis) {
        now += millis;
        afterSleep.accept(now);
    }

    @Override
    public void wake() {
        wakes++;
    }

    @Override
    public long epochDay() {
        return 0;
    }
}
