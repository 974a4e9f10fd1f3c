package deadwater.rules.solve;

import deadwater.rules.Move;
import deadwater.rules.Outcome;
import deadwater.rules.State;
import deadwater.rules.solve.CostToExit.Cost;
import java.util.List;

/**
 * The A* search. It always expands the position whose cost so far, plus its {@link CostToExit}, is least, so it
 * never looks at a position that is too far from the exit to be part of the best win.
 */
final class CheapestFirstSearch {
    /** The low bits of a priority hold the turns still to go, so that of two equal totals the nearer is tried first. */
    private static final int TIE_BITS = 13;

    private final Positions positions;
    private final CostToExit estimate;
    private final Frontier frontier = new Frontier();

    CheapestFirstSearch(Positions positions, CostToExit estimate) {
        this.positions = positions;
        this.estimate = estimate;
    }

    /** Searches from {@link Positions#START}, which must be the only position that is known. */
    Solution run(Probe probe, Cost cost) {
        int start = positions.player(Positions.START);
        if (estimate.from(start) == CostToExit.NEVER) {
            return Solution.NONE;
        }
        frontier.clear();
        frontier.offer(Positions.START, priority(0, start));
        List<Move> best = List.of();
        long bestCost = Long.MAX_VALUE;
        while (!frontier.isEmpty()) {
            int position = frontier.takeFirst();
            if (total(position) >= bestCost) {
                break;
            }
            long before = costTo(position);
            for (int ordinal = 0; ordinal < Move.COUNT; ordinal++) {
                Move move = Move.of(ordinal);
                State state = probe.after(position, move);
                if (state == null || estimate.from(state.player()) == CostToExit.NEVER) {
                    continue;
                }
                long after = before + cost.ofTurn(state.distance());
                if (state.outcome() == Outcome.PLAYING) {
                    int next = positions.add(state, position, move);
                    if (next == Positions.FULL) {
                        return Solution.UNKNOWN;
                    }
                    if (frontier.offer(next, priority(after, state.player()))) {
                        positions.link(next, position, move);
                    }
                } else if (after < bestCost) {
                    bestCost = after;
                    best = positions.movesThrough(position, move);
                }
            }
        }
        return best.isEmpty() ? Solution.NONE : probe.solution(best);
    }

    /** The cost of the cheapest way that the last run found to a position which it met. */
    long costTo(int position) {
        return total(position) - estimate.from(positions.player(position));
    }

    private long total(int position) {
        return frontier.priority(position) >>> TIE_BITS;
    }

    private long priority(long costSoFar, int player) {
        long toGo = estimate.from(player);
        return (costSoFar + toGo) << TIE_BITS | Cost.turnsIn(toGo);
    }
}
