package deadwater.rules;

import java.util.Arrays;

/**
 * The fewest turns from one cell to every other, with only walls in the way, by a plain breadth-first search. Allocates
 * nothing after construction.
 */
public final class ShortestPaths {
    public static final int NEVER = -1;

    private final int[] turns;
    private final int[] cameFrom;
    private final int[] queue;
    private int reached;

    public ShortestPaths(int cells) {
        turns = new int[cells];
        cameFrom = new int[cells];
        queue = new int[cells];
    }

    public void explore(Grid grid, boolean slide, int start) {
        Arrays.fill(turns, NEVER);
        turns[start] = 0;
        queue[0] = start;
        reached = 1;
        for (int head = 0; head < reached; head++) {
            int from = queue[head];
            for (int direction = 0; direction < Move.DIRECTIONS; direction++) {
                int cell = grid.destination(from, Move.of(direction), slide);
                if (cell != Grid.NOWHERE && turns[cell] == NEVER) {
                    turns[cell] = turns[from] + 1;
                    cameFrom[cell] = from;
                    queue[reached++] = cell;
                }
            }
        }
    }

    public int turnsTo(int cell) {
        return turns[cell];
    }

    /** The turns to the farthest cell that was reached. */
    int farthest() {
        return turns[queue[reached - 1]];
    }

    /** The stop before this one on a quickest way to it. */
    public int stopBefore(int cell) {
        return cameFrom[cell];
    }
}
