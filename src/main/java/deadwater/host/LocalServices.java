package deadwater.host;

import deadwater.core.UserText;
import deadwater.device.Clock;
import deadwater.files.FolderStore;
import deadwater.files.ShelfReader;
import deadwater.game.Services;
import deadwater.puzzle.campaign.Shelf;
import deadwater.work.Log;
import deadwater.work.Workers;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.slf4j.LoggerFactory;

/** A game's services on this machine: a data folder, and a log on standard error, which is systemd's journal. */
public final class LocalServices {
    public static final Log LOG = LocalServices::warn;

    private LocalServices() {}

    public static Services threaded(Path dataDir, Clock clock) {
        return in(dataDir, () -> ShelfReader.read(dataDir), new ThreadWorkers(clock, LOG));
    }

    /** For a simulated clock, on which work takes no time. */
    public static Services inline(Path dataDir) {
        return in(dataDir, () -> ShelfReader.read(dataDir), Workers.inline(LOG));
    }

    public static Services in(Path dataDir, Supplier<Shelf> shelf, Workers workers) {
        return new Services(new FolderStore(dataDir), shelf, workers, LOG);
    }

    // The logger is fetched late because setting it up would slow every start.
    private static void warn(String message) {
        LoggerFactory.getLogger("deadwater").warn("{}", UserText.printable(message));
    }
}
