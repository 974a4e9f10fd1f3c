package deadwater.game;

import deadwater.base.jobs.LateWorkers;
import deadwater.base.jobs.Workers;
import deadwater.base.store.FaultyStore;
import deadwater.base.store.MemoryStore;
import deadwater.base.store.Store;
import deadwater.game.progress.Autosave;
import deadwater.game.progress.Progress;
import deadwater.hosts.disk.FolderStore;
import deadwater.hosts.disk.UserFiles;
import deadwater.rules.campaign.UserLevels;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** What a game under test keeps its things on: memory, or a real folder with its levels. */
public final class Disk {
    final FaultyStore store;
    final List<String> log = Collections.synchronizedList(new ArrayList<>());
    int writes;
    boolean full;
    private final Store real;
    private final Supplier<UserLevels> userLevels;

    public Disk() {
        this(new MemoryStore(), () -> UserLevels.EMPTY);
    }

    public Disk(Path folder) {
        this(new FolderStore(folder), () -> UserFiles.levelsIn(folder));
    }

    Disk(Store real, Supplier<UserLevels> userLevels) {
        this.real = real;
        this.userLevels = userLevels;
        store = new FaultyStore(real);
        store.fault = (operation, isDone) -> {
            writes += operation.equals("write deadwater.save") && !isDone ? 1 : 0;
            (full ? FaultyStore.FULL_DISK : FaultyStore.NONE).at(operation, isDone);
        };
    }

    /** With workers that run every job at once. */
    public Services services() {
        return services(new LateWorkers());
    }

    public Services services(Workers workers) {
        return new Services(store, userLevels, workers, log::add);
    }

    /** Changes the save, as an earlier game would have. */
    public Disk given(Consumer<Progress> play) {
        Autosave earlier = new Autosave(real, new LateWorkers(), log::add);
        play.accept(earlier.progress());
        earlier.flush();
        return this;
    }

    /** What a game would find if it started now. */
    Progress saved() {
        return new Autosave(real, job -> {}, log::add).progress();
    }
}
