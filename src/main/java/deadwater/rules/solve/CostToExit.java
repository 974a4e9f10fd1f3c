package deadwater.rules.solve;

import deadwater.rules.Grid;
import deadwater.rules.Level;
import deadwater.rules.Move;
import java.util.Arrays;

/**
 * For each cell, a lower bound on the cost of a win from there. The arrays grow on demand and serve one level after
 * another.
 *
 * <p>The estimate is the cheapest way to the exit when no enemy is in the way and the player may choose, before each
 * move, whether the gates are open. Both states count, because a shut gate can stop a slide in the right place. Every
 * real move is also a move of this easier game, so a search that follows the estimate still finds the best win.
 */
final class CostToExit {
    static final long NEVER = Long.MAX_VALUE;

    /**
     * What a search minimises. A cost is one number with the distance in its high bits and the turns in its low bits, so
     * of two equal distances the quicker is cheaper.
     */
    enum Cost {
        TURNS(0),
        DISTANCE(1L << Cost.TURN_BITS);

        /** Enough for a way through as many positions as any search may meet, and then across the largest board. */
        private static final int TURN_BITS = 22;

        private final long perCell;

        Cost(long perCell) {
            this.perCell = perCell;
        }

        /** The cost of one turn in which the player enters this many cells. */
        long ofTurn(int cellsEntered) {
            return cellsEntered * perCell + 1;
        }

        static int turnsIn(long cost) {
            return (int) (cost & ((1L << TURN_BITS) - 1));
        }
    }

    private long[] costs = new long[0];
    /** A ring of the cells whose cost has fallen since the moves that end there were last looked at. */
    private int[] queue = new int[0];

    private boolean[] queued = new boolean[0];
    private int head;
    private int waiting;

    long from(int cell) {
        return costs[cell];
    }

    /** Works back from the exit. */
    void measure(Level level, Cost cost) {
        clear(level.grid().cells());
        lower(level.exit(), 0);
        while (waiting > 0) {
            int stop = queue[head];
            head = (head + 1) % queue.length;
            waiting--;
            queued[stop] = false;
            for (int direction = 0; direction < Move.DIRECTIONS; direction++) {
                traceBack(level, cost, true, stop, Move.of(direction));
                if (level.grid().hasGates()) {
                    traceBack(level, cost, false, stop, Move.of(direction));
                }
            }
        }
    }

    /** Lowers the cost of each cell from which this move ends at the stop. */
    private void traceBack(Level level, Cost cost, boolean gatesOpen, int stop, Move move) {
        Grid board = level.grid().withGates(gatesOpen);
        boolean slide = level.rules().slide();
        if (!board.isOpen(stop) || (slide && board.neighbour(stop, move) != Grid.NOWHERE)) {
            return;
        }
        int from = level.grid().neighbour(stop, move.opposite());
        for (int cells = 1; from != Grid.NOWHERE; cells++) {
            lower(from, costs[stop] + cost.ofTurn(cells));
            // A slide may start in a shut gate, but cannot have come through one.
            from = slide && board.isOpen(from) ? level.grid().neighbour(from, move.opposite()) : Grid.NOWHERE;
        }
    }

    private void lower(int cell, long cost) {
        if (cost < costs[cell]) {
            costs[cell] = cost;
            if (!queued[cell]) {
                queued[cell] = true;
                queue[(head + waiting++) % queue.length] = cell;
            }
        }
    }

    private void clear(int cells) {
        if (costs.length < cells) {
            costs = new long[cells];
            queue = new int[cells];
            queued = new boolean[cells];
        }
        Arrays.fill(costs, 0, cells, NEVER);
    }
}
