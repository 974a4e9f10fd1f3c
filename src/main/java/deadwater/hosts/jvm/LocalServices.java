package deadwater.hosts.jvm;

import deadwater.base.UserText;
import deadwater.base.device.Clock;
import deadwater.base.jobs.Log;
import deadwater.base.jobs.Workers;
import deadwater.base.store.Store;
import deadwater.game.Services;
import deadwater.game.transfer.PlacedFiles;
import deadwater.hosts.disk.DiskEntry;
import deadwater.hosts.disk.FolderStore;
import deadwater.hosts.disk.UserFiles;
import deadwater.rules.campaign.UserLevels;
import java.nio.file.Path;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** A game's services on this machine: a data folder, and a log on standard error, which is systemd's journal. */
public final class LocalServices {
    public static final Log LOG = LocalServices::warn;

    private LocalServices() {}

    public static Services threaded(Path dataDir, Clock clock) {
        return in(dataDir, () -> UserFiles.levelsIn(dataDir), new ThreadWorkers(clock, LOG));
    }

    /** For a simulated clock, on which work takes no time. */
    public static Services inline(Path dataDir) {
        return in(dataDir, () -> UserFiles.levelsIn(dataDir), Workers.inline(LOG));
    }

    public static Services in(Path dataDir, Supplier<UserLevels> userLevels, Workers workers) {
        return in(dataDir, null, userLevels, workers);
    }

    /** Each reading of the levels first takes in the backups, saves and drafts that have been put in the two folders. */
    public static Services in(
            Path dataDir, @Nullable Path levelsDir, Supplier<UserLevels> userLevels, Workers workers) {
        Store store = new FolderStore(dataDir);
        Supplier<UserLevels> withPlacedFiles = () -> {
            PlacedFiles placed = new PlacedFiles(store, userLevels, LOG);
            placed.takeFromDataFolder();
            if (levelsDir != null) {
                placed.takeFrom(new DiskEntry(levelsDir));
            }
            return userLevels.get();
        };
        return new Services(store, withPlacedFiles, workers, LOG);
    }

    // The logger is fetched late because setting it up would slow every start.
    private static void warn(String message) {
        LoggerFactory.getLogger("deadwater").warn("{}", UserText.printable(message));
    }
}
