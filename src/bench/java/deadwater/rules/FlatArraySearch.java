package deadwater.rules;

import java.util.Arrays;

/** A careful breadth-first search: flat arrays made once, a table of neighbours, and an exit at the zombie. */
final class FlatArraySearch implements Pathfinder {
    private static final int UNSEEN = -1;

    private final int[] neighbours;
    private final int[] distances;
    private final int[] queue;

    FlatArraySearch(Grid grid) {
        neighbours = new int[grid.cells() * Move.DIRECTIONS];
        Arrays.setAll(neighbours, i -> grid.neighbour(i / Move.DIRECTIONS, Move.of(i % Move.DIRECTIONS)));
        distances = new int[grid.cells()];
        queue = new int[grid.cells()];
    }

    @Override
    public int step(int zombie, int player) {
        Arrays.fill(distances, UNSEEN);
        distances[player] = 0;
        queue[0] = player;
        for (int head = 0, tail = 1; head < tail && distances[zombie] == UNSEEN; head++) {
            int from = queue[head];
            for (int direction = 0; direction < Move.DIRECTIONS; direction++) {
                int cell = neighbours[from * Move.DIRECTIONS + direction];
                if (cell != Grid.NOWHERE && distances[cell] == UNSEEN) {
                    distances[cell] = distances[from] + 1;
                    queue[tail++] = cell;
                }
            }
        }
        for (int direction = 0; direction < Move.DIRECTIONS && distances[zombie] > 1; direction++) {
            int cell = neighbours[zombie * Move.DIRECTIONS + direction];
            if (cell != Grid.NOWHERE && distances[cell] == distances[zombie] - 1) {
                return cell;
            }
        }
        return zombie;
    }
}
