package deadwater.rules;

/**
 * The bridges of a board, found once by Tarjan's depth-first search. A bridge is a step between two cells that is the
 * only connection between the two sides. A zombie that stands at a bridge with the player on the far side must cross
 * it, so it needs no search. In a maze of corridors, every step is a bridge. Immutable.
 */
final class Bridges {
    // These describe the tree that the search makes. It numbers cells from 1 as it enters them, so the cells below a
    // cell in the tree have the numbers from that cell's own up to its lastBelow.
    private final int[] parent;
    private final int[] number;
    private final int[] lastBelow;
    /**
     * The lowest number that can be reached in one step from a cell or from any cell below it, leaving out the step to
     * its parent. If that is the cell's own number, the step to its parent is a bridge.
     */
    private final int[] lowestBeside;

    private final int[] root;
    private final Grid grid;

    Bridges(Grid grid) {
        this.grid = grid;
        parent = new int[grid.cells()];
        number = new int[grid.cells()];
        lastBelow = new int[grid.cells()];
        lowestBeside = new int[grid.cells()];
        root = new int[grid.cells()];
        int[] directionsTried = new int[grid.cells()];
        int numbered = 0;
        for (int cell = 0; cell < grid.cells(); cell++) {
            if (!grid.isOpen(cell)) {
                root[cell] = cell;
            } else if (number[cell] == 0) {
                numbered = search(cell, numbered, directionsTried);
            }
        }
    }

    /** Whether a path of open cells joins the two. A wall is joined to nothing but itself. */
    boolean areJoined(int cell, int other) {
        return root[cell] == root[other];
    }

    /**
     * The neighbour of {@code from} across a bridge that every path to {@code to} must take, or {@link Grid#NOWHERE} if
     * there is no such bridge. The two cells must be joined.
     */
    int onlyWay(int from, int to) {
        if (!isBelow(to, from)) {
            return hasBridgeToParent(from) ? parent[from] : Grid.NOWHERE;
        }
        for (int direction = 0; direction < Move.DIRECTIONS; direction++) {
            int next = grid.neighbour(from, Move.of(direction));
            if (next != Grid.NOWHERE && parent[next] == from && hasBridgeToParent(next) && isBelow(to, next)) {
                return next;
            }
        }
        return Grid.NOWHERE;
    }

    private boolean isBelow(int cell, int top) {
        return number[cell] >= number[top] && number[cell] <= lastBelow[top];
    }

    private boolean hasBridgeToParent(int cell) {
        return lowestBeside[cell] == number[cell];
    }

    // This is a loop because recursion could overflow the stack in a corridor of thousands of cells.
    private int search(int start, int numberedBefore, int[] directionsTried) {
        int numbered = numberedBefore;
        enter(start, Grid.NOWHERE, ++numbered, start);
        for (int cell = start; cell != Grid.NOWHERE; ) {
            if (directionsTried[cell] == Move.DIRECTIONS) {
                lastBelow[cell] = numbered;
                int lowest = lowestBeside[cell];
                cell = parent[cell];
                if (cell != Grid.NOWHERE) {
                    lowestBeside[cell] = Math.min(lowestBeside[cell], lowest);
                }
                continue;
            }
            int next = grid.neighbour(cell, Move.of(directionsTried[cell]++));
            if (next != Grid.NOWHERE && number[next] == 0) {
                enter(next, cell, ++numbered, start);
                cell = next;
            } else if (next != Grid.NOWHERE && next != parent[cell]) {
                lowestBeside[cell] = Math.min(lowestBeside[cell], number[next]);
            }
        }
        return numbered;
    }

    private void enter(int cell, int from, int itsNumber, int itsRoot) {
        parent[cell] = from;
        number[cell] = itsNumber;
        lowestBeside[cell] = itsNumber;
        root[cell] = itsRoot;
    }
}
