package deadwater.rules.solve;

import deadwater.rules.Move;
import deadwater.rules.State;
import deadwater.rules.solve.CostToExit.Cost;
import java.util.function.BooleanSupplier;

/**
 * Finds the best win from a position, or proves that there is none, within a limit on the positions that it meets.
 *
 * <p>Keep a solver and use it again: its arrays grow on demand and are kept, so a search then allocates little more
 * than its answer. Not thread-safe.
 */
public final class Solver implements SearchService {
    public static final int HANDHELD_LIMIT = 1 << 17;

    private static final int COMMAND_LINE_LIMIT = 1 << 21;
    /** A position takes 40 bytes. Arrays are copied as they grow, and a collector needs room of its own. */
    private static final int HEAP_PER_POSITION = 80;

    private final Positions positions;
    private final CostToExit estimate = new CostToExit();
    private final CheapestFirstSearch search;
    private final TieBreaker tieBreaker;

    public Solver(int maxPositions) {
        positions = new Positions(maxPositions);
        search = new CheapestFirstSearch(positions, estimate);
        tieBreaker = new TieBreaker(positions, estimate, search);
    }

    /** Holds at most 10 MB, on the largest board. */
    public static Solver forHandheld() {
        return new Solver(HANDHELD_LIMIT);
    }

    /** Searches 16 times as far as the handheld's, or as far as the heap allows if that is under 160 MB. */
    public static Solver forCommandLine() {
        long fits = Long.highestOneBit(Runtime.getRuntime().maxMemory() / HEAP_PER_POSITION);
        return new Solver((int) Math.min(fits, COMMAND_LINE_LIMIT));
    }

    @Override
    public void stopWhen(BooleanSupplier wanted) {
        positions.stopWhen(wanted);
    }

    /**
     * The quickest win, and of several the first in the order of {@link Move}. The position is not changed.
     *
     * <p>The levels of eight-digit codes depend on how many positions this meets, because the generator passes over a
     * candidate that reaches its limit.
     */
    @Override
    public Solution fewestTurns(State from) {
        Probe probe = positions.begin(from);
        estimate.measure(from.level(), Cost.TURNS);
        Solution quickest = search.run(probe, Cost.TURNS);
        return quickest.verdict() == Verdict.YES ? tieBreaker.firstAsQuickAs(probe, quickest) : quickest;
    }

    /** The position is not changed. */
    @Override
    public Solution leastDistance(State from) {
        estimate.measure(from.level(), Cost.DISTANCE);
        return search.run(positions.begin(from), Cost.DISTANCE);
    }

    /** How many positions the last search met: a measure of its work that is the same on every machine. */
    public int positionsMet() {
        return positions.size();
    }
}
