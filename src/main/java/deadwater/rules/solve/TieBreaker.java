package deadwater.rules.solve;

import deadwater.rules.Move;
import deadwater.rules.Outcome;
import deadwater.rules.State;
import java.util.BitSet;

/**
 * Of all the quickest wins, finds the first in the order of {@link Move}, once a {@link CheapestFirstSearch} has found
 * one of them.
 *
 * <p>It tries the moves in order, depth first. It turns back when the exit is too far to reach within par, and when a
 * position is known to be reached sooner by another way. What is left reaches each position in its fewest turns, so a
 * position that has failed once need never be tried again.
 */
final class TieBreaker {
    private final Positions positions;
    private final CostToExit estimate;
    private final CheapestFirstSearch search;
    private final BitSet tried = new BitSet();

    TieBreaker(Positions positions, CostToExit estimate, CheapestFirstSearch search) {
        this.positions = positions;
        this.estimate = estimate;
        this.search = search;
    }

    /** Returns the win that it was given if it reaches the limit of positions, as that one is no slower. */
    Solution firstAsQuickAs(Probe probe, Solution quickest) {
        int par = quickest.moves().size();
        int metBySearch = positions.size();
        tried.clear();
        int position = Positions.START;
        int turns = 0;
        int ordinal = 0;
        while (true) {
            if (ordinal == Move.COUNT) {
                // The links serve as the stack: go back one turn, and on to the next move there.
                ordinal = positions.moveTo(position).ordinal() + 1;
                position = positions.parent(position);
                turns--;
                continue;
            }
            Move move = Move.of(ordinal++);
            State state = probe.after(position, move);
            if (state == null || estimate.from(state.player()) >= par - turns) {
                continue;
            }
            if (state.outcome() == Outcome.WON) {
                return probe.solution(positions.movesThrough(position, move));
            }
            int next = positions.add(state, position, move);
            if (next == Positions.FULL) {
                return quickest;
            }
            boolean isReachedSooner = next < metBySearch && search.costTo(next) <= turns;
            if (!isReachedSooner && !tried.get(next)) {
                tried.set(next);
                positions.link(next, position, move);
                position = next;
                turns++;
                ordinal = 0;
            }
        }
    }
}
