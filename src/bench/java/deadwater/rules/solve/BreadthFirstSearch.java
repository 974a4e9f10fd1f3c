package deadwater.rules.solve;

import deadwater.rules.Move;
import deadwater.rules.Outcome;
import deadwater.rules.State;

/**
 * The plain search, which meets every position that is nearer than the win. It finds the same moves as {@link
 * Solver#fewestTurns}, with more work.
 */
final class BreadthFirstSearch {
    private final Positions positions;

    BreadthFirstSearch(int maxPositions) {
        positions = new Positions(maxPositions);
    }

    Solution fewestTurns(State from) {
        Probe probe = positions.begin(from);
        // Positions are numbered as they are found, so counting through them is a breadth-first queue.
        for (int position = Positions.START; position < positions.size(); position++) {
            for (int ordinal = 0; ordinal < Move.COUNT; ordinal++) {
                Move move = Move.of(ordinal);
                State state = probe.after(position, move);
                if (state == null) {
                    continue;
                }
                if (state.outcome() == Outcome.WON) {
                    return probe.solution(positions.movesThrough(position, move));
                }
                if (positions.add(state, position, move) == Positions.FULL) {
                    return Solution.UNKNOWN;
                }
            }
        }
        return Solution.NONE;
    }

    /** How many positions the last search met. */
    int positionsMet() {
        return positions.size();
    }
}
