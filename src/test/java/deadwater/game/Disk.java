package deadwater.game;

import deadwater.files.FolderStore;
import deadwater.files.ShelfReader;
import deadwater.puzzle.campaign.Shelf;
import deadwater.save.Autosave;
import deadwater.save.Progress;
import deadwater.store.FaultyStore;
import deadwater.store.MemoryStore;
import deadwater.store.Store;
import deadwater.work.LateWorkers;
import deadwater.work.Workers;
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
    private final Supplier<Shelf> shelf;

    public Disk() {
        this(new MemoryStore(), () -> Shelf.EMPTY);
    }

    public Disk(Path folder) {
        this(new FolderStore(folder), () -> ShelfReader.read(folder));
    }

    Disk(Store real, Supplier<Shelf> shelf) {
        this.real = real;
        this.shelf = shelf;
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
        return new Services(store, shelf, workers, log::add);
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
