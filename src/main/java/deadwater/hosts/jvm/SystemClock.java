package deadwater.hosts.jvm;

import deadwater.base.device.Clock;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Real time. */
public final class SystemClock implements Clock {
    private static final long NANOS_PER_MILLI = 1_000_000;

    private final long startNanos = System.nanoTime();
    private final AtomicBoolean woken = new AtomicBoolean();
    private volatile @Nullable Thread sleeper;

    private final BooleanSupplier knowsDate;

    /** For a desktop, which knows the date. */
    public SystemClock() {
        this(() -> true);
    }

    public SystemClock(BooleanSupplier knowsDate) {
        this.knowsDate = knowsDate;
    }

    @Override
    public boolean knowsDate() {
        return knowsDate.getAsBoolean();
    }

    @Override
    public long millis() {
        return (System.nanoTime() - startNanos) / NANOS_PER_MILLI;
    }

    @Override
    public void sleep(int millis) {
        sleeper = Thread.currentThread();
        // A lock taken since the wake-up may have used the thread's permit, so a flag keeps it.
        if (!woken.get()) {
            LockSupport.parkNanos(millis * NANOS_PER_MILLI);
        }
        woken.set(false);
    }

    @Override
    public void wake() {
        woken.set(true);
        LockSupport.unpark(sleeper);
    }

    @Override
    public long epochDay() {
        return LocalDate.now(ZoneId.systemDefault()).toEpochDay();
    }
}
