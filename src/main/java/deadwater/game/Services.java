package deadwater.game;

import deadwater.device.Pads;
import deadwater.puzzle.campaign.Shelf;
import deadwater.store.Store;
import deadwater.work.Log;
import deadwater.work.Workers;
import java.util.function.Supplier;

/**
 * What a host does for the game, beside being a handheld.
 *
 * @param shelf reads the levels that people have added; it is called in a job
 */
public record Services(Store store, Supplier<Shelf> shelf, Workers workers, Log log, Pads pads) {
    /** For a host that has no pads to teach. */
    public Services(Store store, Supplier<Shelf> shelf, Workers workers, Log log) {
        this(store, shelf, workers, log, Pads.NONE);
    }

    public Services with(Pads others) {
        return new Services(store, shelf, workers, log, others);
    }
}
