package deadwater.base.store;

import deadwater.base.jobs.Job;
import deadwater.base.jobs.Workers;
import java.io.IOException;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Sees something into the store: one write at a time, always of the newest, and again after a failure
 * until it is there. Called from the game's thread, where it allocates nothing.
 */
public final class StoreWriter {
    /** What is kept. Its methods are called in this order, so it needs no lock of its own. */
    public interface Source {
        /** On the game's thread: sets aside what is to be written. The game leaves that alone until it is back. */
        void pack();

        /** In a job. */
        void write() throws IOException;

        /**
         * On the game's thread again.
         *
         * @param trouble why the write failed, or null if it did not
         */
        void unpack(@Nullable String trouble);
    }

    private static final int RETRY_MILLIS = 5_000;
    private static final Optional<String> BROKEN = Optional.of("the game could not write it");

    private final Workers workers;
    private final Source source;
    private final Job<Optional<String>> write;
    private boolean wanted;
    private boolean underWay;
    private boolean failed;
    private long quietSince;

    public StoreWriter(Workers workers, Source source) {
        this.workers = workers;
        this.source = source;
        write = new Job<>(Job.Lane.SAVING, cancelled -> write(source), BROKEN).then(this::arrive);
    }

    /** Writes now, or else as soon as the write that is under way has ended. */
    public void keep() {
        wanted = underWay;
        if (!underWay) {
            underWay = true;
            source.pack();
            write.startOn(workers);
        }
    }

    public void tick(long now) {
        boolean retrying = failed && !underWay;
        if (!retrying) {
            quietSince = now;
        } else if (now - quietSince >= RETRY_MILLIS) {
            quietSince = now;
            keep();
        }
    }

    /** Whether the last write failed. */
    public boolean hasFailed() {
        return failed;
    }

    /** Whether all that it was asked to keep is in the store. */
    public boolean isKept() {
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

    private void arrive(Optional<String> trouble) {
        failed = trouble.isPresent();
        source.unpack(trouble.orElse(null));
        underWay = false;
        if (wanted) {
            keep();
        }
    }
}
