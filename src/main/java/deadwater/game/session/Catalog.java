package deadwater.game.session;

import deadwater.base.jobs.Job;
import deadwater.base.jobs.Log;
import deadwater.base.jobs.Workers;
import deadwater.base.text.Text;
import deadwater.game.progress.Progress;
import deadwater.rules.campaign.Campaign;
import deadwater.rules.campaign.UserLevels;
import deadwater.rules.campaign.World;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The worlds on offer: the campaign and those of the data folder as it was last read, or a playlist's choice of them. */
public final class Catalog {
    private final Supplier<UserLevels> reader;
    private final String playlist;
    private final Workers workers;
    private final Log log;
    private final Progress saved;
    private UserLevels userLevels = UserLevels.EMPTY;
    private List<World> offered = Campaign.worlds();
    private List<String> missing = List.of();
    private boolean isRead;
    private Runnable onRead = () -> {};
    private Job<UserLevels> reading;

    /**
     * Starts to read the data folder.
     *
     * @param reader is called in jobs
     * @param playlist the names of the only worlds to offer, or empty for all
     */
    public Catalog(Supplier<UserLevels> reader, String playlist, Workers workers, Log log, Progress saved) {
        this.reader = reader;
        this.playlist = playlist;
        this.workers = workers;
        this.log = log;
        this.saved = saved;
        reading = read();
    }

    /** Sets what runs after each reading. If one has ended already, it runs at once. */
    public void onRead(Runnable listener) {
        onRead = listener;
        if (isRead) {
            listener.run();
        }
    }

    /** Once {@link #isDone}, the catalog has what the folder holds now. */
    public Catalog readAgain() {
        reading.cancel();
        reading = read();
        return this;
    }

    /** Whether the latest reading has ended. */
    public boolean isDone() {
        return reading.isDone();
    }

    /** For a new visitor: looks for whatever the playlist lacks, such as a disk that was plugged in late. */
    public void lookForMissing() {
        if (!missing.isEmpty() && reading.isDone()) {
            readAgain();
        }
    }

    /** Whether it is known which worlds to offer. A playlist's are not until the folder has been read. */
    public boolean isReady() {
        return isRead || !hasPlaylist();
    }

    private Job<UserLevels> read() {
        return new Job<>(Job.Lane.READING, cancelled -> reader.get(), userLevels)
                .then(this::take)
                .startOn(workers);
    }

    private void take(UserLevels found) {
        logNews(userLevels.passedOver(), found.passedOver(), Text.LOG_SKIPPED);
        userLevels = found;
        isRead = true;
        saved.moveResultsToPuzzles(found.worlds());
        offered = Stream.concat(Campaign.worlds().stream(), found.worlds().stream())
                .toList();
        if (hasPlaylist()) {
            Playlist listed = Playlist.find(playlist, found);
            logNews(missing, listed.missing(), Text.LOG_PLAYLIST_LACKS);
            missing = listed.missing();
            // An exhibit with the wrong levels is better than a dark one.
            offered = listed.worlds().isEmpty() ? Campaign.worlds() : listed.worlds();
        }
        onRead.run();
    }

    private void logNews(List<String> before, List<String> now, Text sentence) {
        Set<String> known = new HashSet<>(before);
        now.stream().filter(known::add).forEach(news -> log.warn(sentence.with(news)));
    }

    public boolean isRead() {
        return isRead;
    }

    boolean hasPlaylist() {
        return !playlist.isEmpty();
    }

    List<World> offered() {
        return offered;
    }

    /** Those of the data folder, whether or not they are on offer. */
    List<World> worlds() {
        return userLevels.worlds();
    }
}
