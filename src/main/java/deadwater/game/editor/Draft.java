package deadwater.game.editor;

import deadwater.rules.Grid;
import deadwater.rules.Level;
import deadwater.rules.Patrol;
import deadwater.rules.Rules;
import deadwater.rules.format.LevelFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A level that is being edited. It always has one player and one exit, so it can always be drawn and written down, but it may
 * have a flaw. Immutable, so that a view or a job may hold one and undo need only keep the earlier ones.
 *
 * @param comments the comment lines of the file that it came from, which saving must not lose
 * @param cells what fills each cell, in reading order
 * @param routes every cell of each shark's route
 */
public record Draft(
        String name,
        String author,
        String comments,
        Rules rules,
        int columns,
        List<Piece> cells,
        List<List<Integer>> routes) {
    /** The largest board that has 2x2 LEDs to a cell on the reference panel. */
    private static final int USUAL_SIDE = 7;

    public Draft {
        cells = Cells.copyOf(cells);
        routes = routes.stream().map(List::copyOf).toList();
    }

    /** Open water, with the player on one side and the exit on the other. */
    public static Draft fresh() {
        List<Piece> cells = new ArrayList<>(Collections.nCopies(USUAL_SIDE * USUAL_SIDE, Piece.WATER));
        int middleRow = USUAL_SIDE / 2 * USUAL_SIDE;
        cells.set(middleRow, Piece.PLAYER);
        cells.set(middleRow + USUAL_SIDE - 1, Piece.EXIT);
        return new Draft("", "", "", new Rules(false, false, false), USUAL_SIDE, cells, List.of());
    }

    public static Draft of(Level level) {
        return of(level, "");
    }

    /** Reads a level file's text, or throws {@code BadInput}. What can be mended in the editor is let through. */
    public static Draft parse(String source, String text) {
        Level level = LevelFile.parseToMend(source, text);
        return of(level, LevelFile.comments(text));
    }

    static Draft of(Level level, String comments) {
        Grid grid = level.grid();
        List<Piece> cells = IntStream.range(0, grid.cells())
                .mapToObj(cell -> pieceAt(level, cell))
                .toList();
        List<List<Integer>> routes = level.sharks().stream()
                .map(shark -> IntStream.range(0, shark.length())
                        .mapToObj(shark::cellAfter)
                        .toList())
                .toList();
        return new Draft(level.name(), level.author(), comments, level.rules(), grid.columns(), cells, routes);
    }

    private static Piece pieceAt(Level level, int cell) {
        if (cell == level.start() || cell == level.exit()) {
            return cell == level.start() ? Piece.PLAYER : Piece.EXIT;
        }
        if (level.zombies().contains(cell)) {
            return Piece.ZOMBIE;
        }
        Grid grid = level.grid();
        if (grid.isPlate(cell) || grid.isGate(cell)) {
            return grid.isPlate(cell) ? Piece.PLATE : Piece.GATE;
        }
        return grid.isOpen(cell) ? Piece.WATER : Piece.WALL;
    }

    public Level level() {
        Grid grid = new Grid(
                columns,
                rows(),
                cell -> at(cell) != Piece.WALL,
                cell -> at(cell) == Piece.PLATE,
                cell -> at(cell) == Piece.GATE);
        List<Patrol> sharks = routes.stream()
                .map(route ->
                        new Patrol(route.stream().mapToInt(Integer::intValue).toArray()))
                .toList();
        List<Integer> zombies = IntStream.range(0, cells.size())
                .filter(cell -> at(cell) == Piece.ZOMBIE)
                .boxed()
                .toList();
        return new Level(name, author, grid, rules, find(Piece.PLAYER), find(Piece.EXIT), sharks, zombies);
    }

    /** As a level file. */
    public String text() {
        return comments + LevelFile.format(level());
    }

    public int rows() {
        return cells.size() / columns;
    }

    public Piece at(int cell) {
        return cells.get(cell);
    }

    int find(Piece piece) {
        return cells.indexOf(piece);
    }

    /** Whether it plays just like another, whatever the two are called. */
    boolean isSamePuzzleAs(Draft other) {
        return rules.equals(other.rules)
                && columns == other.columns
                && cells.equals(other.cells)
                && routes.equals(other.routes);
    }

    /** Whether this is an earlier draft with nothing but pieces on its water, and letters after its name and author. */
    boolean keepsAllOf(Draft earlier) {
        return columns == earlier.columns
                && cells.size() == earlier.cells.size()
                && rules.equals(earlier.rules)
                && routes.equals(earlier.routes)
                && name.startsWith(earlier.name)
                && author.startsWith(earlier.author)
                && cellsChangedFrom(earlier).allMatch(cell -> earlier.at(cell) == Piece.WATER);
    }

    /** Whether the change from an earlier draft destroys no work. A stroke of walls may, as it can fill in a maze. */
    boolean onlyAddsTo(Draft earlier) {
        return keepsAllOf(earlier) && cellsChangedFrom(earlier).count() <= 1;
    }

    private IntStream cellsChangedFrom(Draft earlier) {
        return IntStream.range(0, cells.size()).filter(cell -> at(cell) != earlier.at(cell));
    }

    /** The cell after this one on the way to another: along the row or the column, whichever has further to go. */
    int stepTowards(int from, int to) {
        int across = to % columns - from % columns;
        int down = to / columns - from / columns;
        return from + (Math.abs(across) >= Math.abs(down) ? Integer.signum(across) : Integer.signum(down) * columns);
    }

    Draft with(int cell, Piece piece) {
        List<Piece> changed = new ArrayList<>(cells);
        changed.set(cell, piece);
        return withBoard(columns, changed, routes);
    }

    /** Replaces a shark's route, or adds one if the index is the next. A route of under two cells is no shark. */
    Draft withRoute(int shark, List<Integer> route) {
        List<List<Integer>> changed = new ArrayList<>(routes);
        if (shark < routes.size()) {
            changed.remove(shark);
        }
        if (route.size() > 1) {
            changed.add(shark, route);
        }
        return withBoard(columns, cells, changed);
    }

    Draft withBoard(int newColumns, List<Piece> newCells, List<List<Integer>> newRoutes) {
        return new Draft(name, author, comments, rules, newColumns, newCells, newRoutes);
    }

    Draft withRules(Rules newRules) {
        return new Draft(name, author, comments, newRules, columns, cells, routes);
    }

    Draft withWords(String newName, String newAuthor) {
        return new Draft(newName, newAuthor, comments, rules, columns, cells, routes);
    }
}
