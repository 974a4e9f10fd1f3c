package deadwater.rules.generate;

import deadwater.rules.Grid;
import deadwater.rules.Move;
import deadwater.rules.Patrol;
import org.jspecify.annotations.Nullable;

/** Makes sharks' routes as random walks. A route never touches itself, since a coil cannot be read on LEDs. */
final class SharkRoutes {
    private static final int MIN_CELLS = 3;
    private static final int MAX_CELLS = 7;

    private final SeededRandom random;
    private final int[] route = new int[MAX_CELLS];

    SharkRoutes(SeededRandom random) {
        this.random = random;
    }

    /**
     * A route that has one of its ends at the given cell, or null if the gate leaves no room for one.
     *
     * @param gate the cell to keep out of, or {@link Grid#NOWHERE}
     */
    @Nullable
    Patrol randomRoute(Grid maze, int gate, int end) {
        int wanted = MIN_CELLS + random.below(MAX_CELLS - MIN_CELLS + 1);
        int length = 0;
        for (int cell = end; cell != Grid.NOWHERE && length < wanted; cell = pickOnward(maze, gate, length)) {
            route[length++] = cell;
        }
        if (end == gate || length < 2) {
            return null;
        }
        boolean backwards = random.below(2) == 0;
        int[] cells = new int[length];
        for (int i = 0; i < length; i++) {
            cells[i] = route[backwards ? length - 1 - i : i];
        }
        return new Patrol(cells);
    }

    private int pickOnward(Grid maze, int gate, int length) {
        for (int direction = 0; direction < Move.DIRECTIONS; direction++) {
            int cell = maze.neighbour(route[length - 1], Move.of(direction));
            boolean fresh = cell != Grid.NOWHERE && cell != gate;
            for (int i = 0; i < length - 1; i++) {
                fresh &= route[i] != cell && !maze.areNeighbours(route[i], cell);
            }
            if (fresh) {
                random.offer(cell);
            }
        }
        return random.pickOffered();
    }
}
