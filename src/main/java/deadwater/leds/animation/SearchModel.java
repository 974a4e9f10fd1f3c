package deadwater.leds.animation;

import deadwater.rules.Distances;
import deadwater.rules.Move;
import java.util.List;

/**
 * One stage of the zombies' search, for a frontend. Immutable.
 *
 * @param numbers for each cell, the distance that it shows or {@link Distances#NO_PATH}
 * @param choosers the zombies that are being watched
 */
public record SearchModel(Phase phase, int stage, List<Integer> numbers, List<Chooser> choosers) {
    public enum Phase {
        WHOLE,
        SPREADING,
        /** A shark opens or shuts the gates before the zombies step, so they go by other numbers. */
        RECOUNTING,
        LOOKING,
        CHOOSING
    }

    /** A zombie and its nearest ways, of which it takes the first. It has none if it stands still. */
    public record Chooser(int cell, List<Move> ways) {}

    /** Whether a cell is in the ring that the search has just reached. */
    public boolean isFront(int cell) {
        return phase == Phase.SPREADING && numbers.get(cell) == stage;
    }

    /** Whether the zombie in a cell has come to its choice. */
    public boolean hasChosen(int cell) {
        return phase != Phase.LOOKING && choosers.stream().anyMatch(zombie -> zombie.cell() == cell);
    }
}
