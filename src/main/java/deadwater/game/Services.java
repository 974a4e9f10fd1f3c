package deadwater.game;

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
public record Services(Store store, Supplier<Shelf> shelf, Workers workers, Log log) {}
