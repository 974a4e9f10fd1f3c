package deadwater.rules.generate;

import deadwater.rules.Grid;
import deadwater.rules.Level;
import deadwater.rules.Patrol;
import deadwater.rules.ShortestPaths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Makes random levels for the {@link CandidateCheck} to look at.
 *
 * <p>Each maze is tried with many placings of the pieces, which shares the cost of making it and of working out the
 * zombies' paths. Any change to the order or number of draws here changes every seed's level.
 */
final class Candidates {
    private static final int PLACINGS_PER_MAZE = 32;
    private static final int FARTHEST_PLATE = 3;

    private final String name;
    private final LevelSpec spec;
    private final Features features;
    private final SeededRandom random;
    private final SharkRoutes routes;
    private final ShortestPaths emptyMaze;
    /** The first {@link #openCells} entries are the open cells of the maze, in a shuffled order. */
    private final int[] cells;

    private final boolean[] open;
    /** The cells on which a piece of this candidate starts. */
    private final BitSet taken = new BitSet();

    private Grid maze;
    private int openCells;
    private int placings;

    Candidates(String name, LevelSpec spec) {
        this.name = name;
        this.spec = spec;
        features = spec.features();
        random = new SeededRandom(spec.seed());
        routes = new SharkRoutes(random);
        emptyMaze = new ShortestPaths(spec.cells());
        cells = new int[spec.cells()];
        open = new boolean[spec.cells()];
        maze = randomMaze();
    }

    /** The next candidate, or null if this try made none. */
    @Nullable
    Level next() {
        if (openCells < spec.cells() / 2 || placings++ == PLACINGS_PER_MAZE) {
            maze = randomMaze();
            placings = 0;
            return null;
        }
        random.pickToFront(cells, openCells, 1 + features.zombies());
        int start = cells[0];
        taken.clear();
        taken.set(start);
        for (int i = 1; i <= features.zombies(); i++) {
            taken.set(cells[i]);
            if (features.rules().grab() && maze.areNeighbours(start, cells[i])) {
                return null;
            }
        }
        emptyMaze.explore(maze, spec.slide(), start);
        int exit = pickExit();
        return take(exit) ? placeTheRest(start, exit) : null;
    }

    /** The par of the last candidate without its enemies, and with its gate open. */
    int emptyPar(Level last) {
        return emptyMaze.turnsTo(last.exit());
    }

    /** Adds the gate, the sharks and the plate. Null if two pieces would start on the same cell. */
    private @Nullable Level placeTheRest(int start, int exit) {
        int gate = features.gates() ? pickStopOnTheWay(start, exit) : Grid.NOWHERE;
        if (features.gates() && !take(gate)) {
            return null;
        }
        List<Patrol> sharks = new ArrayList<>(features.sharks());
        for (int i = 0; i < features.sharks(); i++) {
            Patrol shark = routes.randomRoute(maze, gate, pickStopOnTheWay(start, exit));
            if (shark == null || !take(shark.cellAfter(0))) {
                return null;
            }
            sharks.add(shark);
        }
        Grid board = maze;
        if (features.gates()) {
            int plate = pickPlate(gate, sharks);
            if (!take(plate)) {
                return null;
            }
            board = new Grid(maze.columns(), maze.rows(), maze::isOpen, cell -> cell == plate, cell -> cell == gate);
        }
        return new Level(name, "", board, features.rules(), start, exit, sharks, zombiesInReadingOrder());
    }

    /** Claims a cell for a piece, unless there is no such cell or another piece has it. */
    private boolean take(int cell) {
        boolean free = cell != Grid.NOWHERE && !taken.get(cell);
        if (free) {
            taken.set(cell);
        }
        return free;
    }

    private List<Integer> zombiesInReadingOrder() {
        List<Integer> zombies = new ArrayList<>(features.zombies());
        for (int i = 1; i <= features.zombies(); i++) {
            zombies.add(cells[i]);
        }
        Collections.sort(zombies);
        return zombies;
    }

    private Grid randomMaze() {
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = cell;
        }
        // Enemies can only block a walking player in narrow places, but a sliding player needs room.
        int wallPercent = spec.slide() ? 18 + random.below(12) : 24 + random.below(12);
        int walls = cells.length * wallPercent / 100;
        random.pickToFront(cells, cells.length, walls + 1);
        Arrays.fill(open, true);
        for (int i = 0; i < walls; i++) {
            open[cells[i]] = false;
        }
        // One more cell was picked than there are walls. Whatever cannot be reached from it is filled in.
        emptyMaze.explore(new Grid(spec.columns(), spec.rows(), cell -> open[cell]), false, cells[walls]);
        openCells = 0;
        for (int cell = 0; cell < cells.length; cell++) {
            open[cell] = emptyMaze.turnsTo(cell) != ShortestPaths.NEVER;
            if (open[cell]) {
                cells[openCells++] = cell;
            }
        }
        return new Grid(spec.columns(), spec.rows(), cell -> open[cell]);
    }

    private int pickExit() {
        int across = spec.columns() + spec.rows();
        int leastTurns = spec.slide() ? 2 + across / 12 : across / 2;
        for (int cell = 0; cell < cells.length; cell++) {
            if (emptyMaze.turnsTo(cell) >= leastTurns && !taken.get(cell)) {
                random.offer(cell);
            }
        }
        return random.pickOffered();
    }

    /** A shark or a gate placed anywhere else would seldom matter on a large board. */
    private int pickStopOnTheWay(int start, int exit) {
        for (int cell = emptyMaze.stopBefore(exit); cell != start; cell = emptyMaze.stopBefore(cell)) {
            random.offer(cell);
        }
        return random.pickOffered();
    }

    /** Either on a shark's route, or near enough to the gate for the player or a following zombie to hold it open. */
    private int pickPlate(int gate, List<Patrol> sharks) {
        if (!sharks.isEmpty() && random.below(2) == 0) {
            Patrol shark = sharks.get(0);
            return shark.cellAfter(random.below(shark.length()));
        }
        for (int i = 0; i < openCells; i++) {
            if (maze.stepsApart(cells[i], gate) <= FARTHEST_PLATE) {
                random.offer(cells[i]);
            }
        }
        return random.pickOffered();
    }
}
