package deadwater.session;

import deadwater.puzzle.campaign.Shelf;
import deadwater.puzzle.campaign.World;
import deadwater.work.Job;
import deadwater.work.Log;
import deadwater.work.Workers;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The worlds of the data folder as they were last read. */
public final class Library {
    private final Supplier<Shelf> reader;
    private final Workers workers;
    private final Log log;
    private Shelf shelf = Shelf.EMPTY;
    private boolean isRead;
    private @Nullable Job<Shelf> reading;

    /** The reader is called in jobs. */
    public Library(Supplier<Shelf> reader, Workers workers, Log log) {
        this.reader = reader;
        this.workers = workers;
        this.log = log;
    }

    /** When the job is done, {@link #worlds} has what the folder holds now. It is not for the caller to cancel. */
    public Job<Shelf> readAgain() {
        if (reading != null) {
            reading.cancel();
        }
        reading = new Job<>(Job.Lane.READING, cancelled -> reader.get(), shelf)
                .then(this::take)
                .startOn(workers);
        return reading;
    }

    private void take(Shelf found) {
        Set<String> named = new HashSet<>(shelf.passedOver());
        found.passedOver().stream().filter(named::add).forEach(reason -> log.warn("skipped " + reason));
        shelf = found;
        isRead = true;
    }

    boolean isRead() {
        return isRead;
    }

    List<World> worlds() {
        return shelf.worlds();
    }
}
