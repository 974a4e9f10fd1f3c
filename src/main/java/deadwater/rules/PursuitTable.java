package deadwater.rules;

import java.util.Arrays;

/**
 * Gives the same steps as {@link Pursuit} from tables. That pays in a search, which asks for millions of steps with the
 * player on the same few cells.
 *
 * <p>The first time that the player is on a cell, the atlas makes a chart of the distances from there to every other
 * cell. The distances of two neighbours differ by exactly one, so the distance modulo 3 is enough to tell which of them
 * is nearer. That takes two bits for a cell, and 4 MB for all the charts of the largest board. The arrays grow on demand
 * and are used again for the next board. Not thread-safe.
 */
public final class PursuitTable implements Pathfinder {
    private static final int CELLS_PER_WORD = 32;
    private static final int NO_PATH = 0;

    private Grid grid = new Grid(1, 1, cell -> false);
    private int wordsPerChart;
    /** One chart for each cell of the player. A cell's mark is {@link #NO_PATH}, or its distance modulo 3, plus 1. */
    private long[] charts = new long[0];

    private int[] queue = new int[0];
    private Pathfinder whileShut = this;

    /** Prepares for a board. The charts are kept if it is the same board as last time. */
    void turnTo(Grid board) {
        if (board == grid) {
            return;
        }
        grid = board;
        whileShut = board.hasGates() ? new Pursuit(board.withGates(false)) : this;
        wordsPerChart = (board.cells() + CELLS_PER_WORD - 1) / CELLS_PER_WORD;
        if (queue.length < board.cells()) {
            queue = new int[board.cells()];
            charts = new long[board.cells() * wordsPerChart];
        }
        Arrays.fill(charts, 0, board.cells() * wordsPerChart, 0);
    }

    /**
     * The charts hold while the gates are open. They cannot guide a zombie out of a shut gate, whose neighbours may be
     * at any distances, so those steps are worked out each time.
     */
    Pathfinder whileShut() {
        return whileShut;
    }

    @Override
    public int step(int zombie, int player) {
        if (mark(player, player) == NO_PATH) {
            chart(player);
        }
        int here = mark(player, zombie);
        if (here != NO_PATH && zombie != player) {
            for (int direction = 0; direction < Move.DIRECTIONS; direction++) {
                int cell = grid.neighbour(zombie, Move.of(direction));
                if (cell != Grid.NOWHERE && further(mark(player, cell)) == here) {
                    return cell == player ? zombie : cell;
                }
            }
        }
        return zombie;
    }

    private void chart(int player) {
        setMark(player, player, 1);
        queue[0] = player;
        for (int head = 0, tail = 1; head < tail; head++) {
            int mark = further(mark(player, queue[head]));
            for (int direction = 0; direction < Move.DIRECTIONS; direction++) {
                int cell = grid.neighbour(queue[head], Move.of(direction));
                if (cell != Grid.NOWHERE && mark(player, cell) == NO_PATH) {
                    setMark(player, cell, mark);
                    queue[tail++] = cell;
                }
            }
        }
    }

    private static int further(int mark) {
        return mark == 3 ? 1 : mark + 1;
    }

    // A shift takes its count modulo 64, which picks the cell's place within its word.
    private int mark(int player, int cell) {
        return (int) (charts[player * wordsPerChart + cell / CELLS_PER_WORD] >>> (2 * cell)) & 3;
    }

    private void setMark(int player, int cell, long mark) {
        charts[player * wordsPerChart + cell / CELLS_PER_WORD] |= mark << (2 * cell);
    }
}
