package deadwater.rules.generate;

import deadwater.rules.Grid;
import deadwater.rules.Move;
import java.util.Arrays;

/** Where a player can stop in a maze without enemies, and how soon. Allocates nothing after construction. */
final class EmptyMaze {
    static final int NEVER = -1;

    private final int[] turns;
    private final int[] cameFrom;
    private final int[] queue;

    EmptyMaze(int cells) {
        turns = new int[cells];
        cameFrom = new int[cells];
        queue = new int[cells];
    }

    void explore(Grid grid, boolean slide, int start) {
        Arrays.fill(turns, NEVER);
        turns[start] = 0;
        queue[0] = start;
        int reached = 1;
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

    int turnsTo(int cell) {
        return turns[cell];
    }

    /** The stop before this one on a quickest way to it. */
    int stopBefore(int cell) {
        return cameFrom[cell];
    }
}
