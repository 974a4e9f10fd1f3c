package deadwater.rules;

/**
 * Every cell's steps from the player as a zombie counts them. The referee finds the same steps in quicker ways, which leave
 * no numbers to show. Allocates nothing after construction; not thread-safe.
 */
public final class Distances {
    /** Stands for a wall, a shut gate, or a cell that the search does not reach. */
    public static final int NO_PATH = ShortestPaths.NEVER;

    private final Grid grid;
    private final ShortestPaths search;
    private Grid board;
    private int player;

    public Distances(Grid grid) {
        this.grid = grid;
        board = grid;
        search = new ShortestPaths(grid.cells());
    }

    /** The distances in a position, with the gates as they stand. */
    public static Distances of(State position) {
        Distances distances = new Distances(position.level().grid());
        distances.measure(position.player(), position.gatesOpen());
        return distances;
    }

    /** Searches from the player's cell, which counts as 0 even if it is a shut gate. */
    public void measure(int player, boolean gatesOpen) {
        board = grid.withGates(gatesOpen);
        this.player = player;
        search.explore(board, false, player);
    }

    public int at(int cell) {
        return search.turnsTo(cell);
    }

    /** The steps of a cell's neighbour. */
    public int beside(int cell, Move way) {
        int neighbour = board.neighbour(cell, way);
        return neighbour == Grid.NOWHERE ? NO_PATH : at(neighbour);
    }

    /** Whether a cell is a wall or a shut gate. */
    public boolean isBarred(int cell) {
        return !board.isOpen(cell);
    }

    public int farthest() {
        return search.farthest();
    }

    /** Whether a zombie in this cell is too near the player to step. */
    public boolean hasArrived(int zombie) {
        return grid.stepsApart(zombie, player) <= 1;
    }

    /** The way that a zombie in this cell goes: the first of those that lead nearest to the player, or else a wait. */
    public Move choice(int zombie) {
        Move best = Move.WAIT;
        for (int direction = 0; direction < Move.DIRECTIONS && !hasArrived(zombie); direction++) {
            int there = beside(zombie, Move.of(direction));
            if (there != NO_PATH && (best == Move.WAIT || there < beside(zombie, best))) {
                best = Move.of(direction);
            }
        }
        return best;
    }

    /** Whether a way is the zombie's choice, or loses only by the order of ties. */
    public boolean isNearest(int zombie, Move way) {
        Move choice = choice(zombie);
        return choice != Move.WAIT && beside(zombie, way) == beside(zombie, choice);
    }
}
