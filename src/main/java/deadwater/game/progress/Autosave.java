package deadwater.game.progress;

import deadwater.base.jobs.Job;
import deadwater.base.jobs.Log;
import deadwater.base.jobs.Workers;
import deadwater.base.store.Store;
import deadwater.base.store.StoreWriter;
import deadwater.base.text.Text;
import deadwater.rules.Attempt;
import deadwater.rules.Trail;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Loads the progress, and decides when to write it: a win at once, and moves once they pause, to spare the SD card. On
 * the game's thread it allocates nothing, unless another game has changed the save.
 */
public final class Autosave implements StoreWriter.Source {
    private static final int PAUSE_MILLIS = 2_000;
    private static final int LEAST_GAP_MILLIS = 5_000;
    // The most play that a power cut can take from someone who never pauses.
    private static final int LONGEST_WAIT_MILLIS = 30_000;

    private final SaveFile file;
    private final Log log;
    private final Workers workers;
    private final StoreWriter writer;
    private final Progress progress;
    private long seen;
    private long requested;
    private long firstChangeAt;
    private long lastChangeAt;
    private long requestedAt = -LEAST_GAP_MILLIS;
    private boolean warned;
    private Runnable onOthersChanges = () -> {};

    // The job owns these from beforeWrite until afterWrite.
    private final StringBuilder moves = new StringBuilder(Attempt.MAX_TURNS);
    private final StringBuilder route = new StringBuilder(Trail.CAPACITY);
    private Saved snapshot = Saved.NOTHING;
    private @Nullable Saved withOthersChanges;

    public Autosave(Store store, Workers workers, Log log) {
        this.log = log;
        this.workers = workers;
        file = new SaveFile(store, log);
        progress = new Progress(file.load());
        writer = new StoreWriter(workers, this);
        if (file.needsRepair()) {
            writer.requestWrite();
        }
    }

    public Progress progress() {
        return progress;
    }

    public void tick(long now) {
        long revision = progress.revision();
        if (revision != seen) {
            firstChangeAt = seen == requested ? now : firstChangeAt;
            lastChangeAt = now;
            seen = revision;
        }
        boolean paused = now - lastChangeAt >= PAUSE_MILLIS && now - requestedAt >= LEAST_GAP_MILLIS;
        boolean due = paused || now - firstChangeAt >= LONGEST_WAIT_MILLIS || progress.urgentRevision() > requested;
        if (seen != requested && due) {
            requested = seen;
            requestedAt = now;
            writer.requestWrite();
        }
        writer.tick(now);
    }

    /** Starts to write whatever is still to be written, without waiting for a pause. */
    public void flush() {
        if (!isUpToDate()) {
            seen = requested = progress.revision();
            writer.requestWrite();
        }
    }

    /** Sets what runs once the progress has gained something that another game or a command stored. */
    public void onOthersChanges(Runnable listener) {
        onOthersChanges = listener;
    }

    /** Takes in what others have stored now, and not only at this game's next write. */
    public void lookForOthersChanges() {
        new Job<>(Job.Lane.SAVING, cancelled -> file.hasChangedElsewhere(), false)
                .then(hasChanged -> {
                    if (hasChanged) {
                        writer.requestWrite();
                    }
                })
                .startOn(workers);
    }

    /** Whether all of the progress is in the store. */
    public boolean isUpToDate() {
        return progress.revision() == requested && writer.isUpToDate();
    }

    /** Whether progress is being lost. */
    public boolean hasFailed() {
        return writer.hasFailed();
    }

    @Override
    public void beforeWrite() {
        snapshot = progress.copyInto(moves, route);
        withOthersChanges = null;
    }

    @Override
    public void write() throws IOException {
        snapshot = snapshot.withMoves(moves, route);
        Saved written = file.write(snapshot);
        withOthersChanges = written.equals(snapshot) ? null : written;
    }

    @Override
    public void afterWrite(@Nullable String error) {
        if (withOthersChanges != null) {
            progress.mergeOthersChanges(snapshot, withOthersChanges);
            onOthersChanges.run();
        }
        if (warned == (error == null)) {
            warned = error != null;
            log.warn(error != null ? Text.LOG_CANNOT_SAVE.with(error) : Text.LOG_SAVED_AGAIN.get());
        }
    }
}
