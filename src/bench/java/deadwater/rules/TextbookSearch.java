package deadwater.rules;

import java.util.LinkedList;
import java.util.Queue;

/** Breadth-first search as it is taught: a linked queue of coordinate pairs and a fresh array. It stops at the zombie. */
final class TextbookSearch implements Pathfinder {
    private static final int[][] STEPS = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

    private final Grid grid;

    TextbookSearch(Grid grid) {
        this.grid = grid;
    }

    @Override
    @SuppressWarnings("JdkObsolete") // The linked queue is what is being measured.
    public int step(int zombie, int player) {
        int zombieColumn = grid.column(zombie);
        int zombieRow = grid.row(zombie);
        // 1 more than the distance, so that 0 means not visited.
        int[][] visited = new int[grid.rows()][grid.columns()];
        Queue<int[]> queue = new LinkedList<>();
        queue.add(new int[] {grid.column(player), grid.row(player)});
        visited[grid.row(player)][grid.column(player)] = 1;
        while (!queue.isEmpty() && visited[zombieRow][zombieColumn] == 0) {
            int[] from = queue.remove();
            for (int[] step : STEPS) {
                int column = from[0] + step[0];
                int row = from[1] + step[1];
                if (grid.isOpen(column, row) && visited[row][column] == 0) {
                    visited[row][column] = visited[from[1]][from[0]] + 1;
                    queue.add(new int[] {column, row});
                }
            }
        }
        int nearer = visited[zombieRow][zombieColumn] - 1;
        for (int[] step : STEPS) {
            int column = zombieColumn + step[0];
            int row = zombieRow + step[1];
            if (nearer > 1 && grid.isOpen(column, row) && visited[row][column] == nearer) {
                return grid.cell(column, row);
            }
        }
        return zombie;
    }
}
