package deadwater.game;

import deadwater.base.device.Pads;
import deadwater.base.jobs.Log;
import deadwater.base.jobs.Workers;
import deadwater.base.store.Store;
import deadwater.base.text.Languages;
import deadwater.rules.campaign.UserLevels;
import deadwater.rules.solve.SearchService;
import deadwater.rules.solve.Solver;
import java.util.function.Supplier;

/**
 * What a host does for the game, beside being a handheld.
 *
 * @param userLevels reads the levels that people have added; it is called in a job
 */
public record Services(
        Store store,
        Supplier<UserLevels> userLevels,
        Workers workers,
        Log log,
        Pads pads,
        Supplier<SearchService> searchServices,
        Languages languages) {
    /** For a host that has no pads to teach, and whose jobs may take as long as they like. */
    public Services(Store store, Supplier<UserLevels> userLevels, Workers workers, Log log) {
        this(store, userLevels, workers, log, Pads.NONE, Solver::forHandheld, Languages.builtIn());
    }

    public Services with(Languages others) {
        return new Services(store, userLevels, workers, log, pads, searchServices, others);
    }

    public Services with(Pads others) {
        return new Services(store, userLevels, workers, log, others, searchServices, languages);
    }
}
