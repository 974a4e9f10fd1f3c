package deadwater.rules;

import java.util.Arrays;

/**
 * Gives the same steps as {@link Pursuit} from tables. That pays in a search, which asks for millions of steps with the
 * player on the same few cells.
 *
 * <p>The first time that the player is on a cell, the distances from there to every other cell are recorded. The
 * distances of two neighbours differ by exactly one, so the distance modulo 3 is enough to tell which of them is
 * nearer. That takes two bits for a cell, and 4 MB for the largest board. The arrays grow on demand and are used again
 * for the next board. Not thread-safe.
 */
public final class PursuitTable implements Pathfinder {
    private static final int CELLS_PER_WORD = 32;
    private static final int NO_PATH = 0;

    private Grid grid = new Grid(1, 1, cell -> false);
    private int wordsPerMap;
    /**
     * One distance map for each cell of the player. A cell's mark is {@link #NO_PATH}, or its distance modulo 3, plus 1.
     */
    private long[] maps = new long[0];

    private int[] queue = new int[0];
    private Pathfinder whileShut = this;

    /** Prepares for a board. The maps are kept if it is the same board as last time. */
    void prepareFor(Grid board) {
        if (board == grid) {
            return;
        }
        grid = board;
        whileShut = board.hasGates() ? new Pursuit(board.withGates(false)) : this;
        wordsPerMap = (board.cells() + CELLS_PER_WORD - 1) / CELLS_PER_WORD;
        if (queue.length < board.cells()) {
            queue = new int[board.cells()];
            maps = new long[board.cells() * wordsPerMap];
        }
        Arrays.fill(maps, 0, board.cells() * wordsPerMap, 0);
    }

    /**
     * The maps hold while the gates are open. They cannot guide a zombie out of a shut gate, whose neighbours may be
     * at any distances, so those steps are worked out each time.
     */
    Pathfinder whileShut() {
        return whileShut;
    }

    @Override
    public int step(int zombie, int player) {
        if (mark(player, player) == NO_PATH) {
            fillMap(player);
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

    private void fillMap(int player) {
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
        return (int) (maps[player * wordsPerMap + cell / CELLS_PER_WORD] >>> (2 * cell)) & 3;
    }

    private void setMark(int player, int cell, long mark) {
        maps[player * wordsPerMap + cell / CELLS_PER_WORD] |= mark << (2 * cell);
    }
}
