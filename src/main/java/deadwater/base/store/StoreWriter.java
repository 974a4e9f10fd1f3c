package deadwater.base.store;

import deadwater.base.jobs.Job;
import deadwater.base.jobs.Workers;
import deadwater.base.text.Text;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Writes something to the store in the background. It runs one write at a time, always of the latest state, and retries
 * after a failure. Called from the game's thread, where it allocates nothing.
 */
public final class StoreWriter {
    /** What is written. Its methods are called in this order, so it needs no lock of its own. */
    public interface Source {
        /** On the game's thread: takes a snapshot, which the game must not touch until {@link #afterWrite}. */
        void beforeWrite();

        /** In a job. */
        void write() throws IOException;

        /**
         * On the game's thread again.
         *
         * @param error why the write failed, or null if it did not
         */
        void afterWrite(@Nullable String error);
    }

    private static final int RETRY_MILLIS = 5_000;
    // The result of a job that threw an unchecked exception.
    private static final Optional<String> CRASHED = Optional.of("");

    private final Workers workers;
    private final Source source;
    private final Job<Optional<String>> write;
    private boolean requestedAgain;
    private boolean underWay;
    private boolean failed;
    private long waitingSince;

    public StoreWriter(Workers workers, Source source) {
        this.workers = workers;
        this.source = source;
        write = new Job<>(Job.Lane.SAVING, cancelled -> write(source), CRASHED).then(this::finish);
    }

    /** Writes now, or else as soon as the write that is under way has ended. */
    public void requestWrite() {
        requestedAgain = underWay;
        if (!underWay) {
            underWay = true;
            source.beforeWrite();
            write.startOn(workers);
        }
    }

    public void tick(long now) {
        boolean retrying = failed && !underWay;
        if (!retrying) {
            waitingSince = now;
        } else if (now - waitingSince >= RETRY_MILLIS) {
            waitingSince = now;
            requestWrite();
        }
    }

    /** Whether the last write failed. */
    public boolean hasFailed() {
        return failed;
    }

    /** Whether every requested write has succeeded. */
    public boolean isUpToDate() {
        return !failed && !underWay;
    }

    private static Optional<String> write(Source source) {
        try {
            source.write();
            return Optional.empty();
        } catch (IOException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    private void finish(Optional<String> error) {
        failed = error.isPresent();
        source.afterWrite(error.equals(CRASHED) ? Text.STORE_WRITE_FAILED.get() : error.orElse(null));
        underWay = false;
        if (requestedAgain) {
            requestWrite();
        }
    }
}
