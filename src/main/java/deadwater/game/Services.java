package deadwater.game;

import deadwater.device.Pads;
import deadwater.puzzle.campaign.Shelf;
import deadwater.puzzle.solve.Oracle;
import deadwater.puzzle.solve.Solver;
import deadwater.store.Store;
import deadwater.work.Log;
import deadwater.work.Workers;
import java.util.function.Supplier;

/**
 * What a host does for the game, beside being a handheld.
 *
 * @param shelf reads the levels that people have added; it is called in a job
 */
public record Services(
        Store store, Supplier<Shelf> shelf, Workers workers, Log log, Pads pads, Supplier<Oracle> oracles) {
    /** For a host that has no pads to teach, and whose jobs may take as long as they like. */
    public Services(Store store, Supplier<Shelf> shelf, Workers workers, Log log) {
        this(store, shelf, workers, log, Pads.NONE, Solver::forHandheld);
    }

    public Services with(Pads others) {
        return new Services(store, shelf, workers, log, others, oracles);
    }
}
