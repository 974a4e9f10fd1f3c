package deadwater.commands;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import deadwater.base.text.Text;
import deadwater.gui.art.SignRow;
import deadwater.leds.driver.EmulatedPanel;
import deadwater.rules.Grid;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.Patrol;
import java.util.Collection;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The kinds of thing that a sign explains, in its order. */
enum SignSubject {
    DIVER,
    EXIT,
    WALL,
    SHARK,
    HUNGRY_SHARK,
    ROUTE,
    ZOMBIE,
    GRABBING_ZOMBIE,
    PLATE,
    SHUT_GATE,
    OPEN_GATE;

    // In cells. Far enough not to touch the subject, and near enough for a panel that scrolls to show both.
    private static final int APART = 2;

    /** A row for each kind that these levels have, and that this panel shows. */
    static List<SignRow> rowsFor(List<Level> levels, EmulatedPanel panel) {
        Collection<List<Level>> byCellSize = levels.stream()
                .collect(groupingBy(level -> new LedSample(level, panel).cellSize(), LinkedHashMap::new, toList()))
                .values();
        Map<SignSubject, SignRow> rows = new EnumMap<>(SignSubject.class);
        for (SignSubject subject : values()) {
            List<SignRow.LedLook> looks = byCellSize.stream()
                    .flatMap(alike -> alike.stream().filter(subject::isIn).limit(1))
                    .map(example -> subject.lookIn(example, panel))
                    .filter(look -> look.pictures().stream().anyMatch(picture -> picture.litCount() > 0))
                    .toList();
            if (!looks.isEmpty()) {
                rows.put(subject, new SignRow(subject.words(levels), looks));
            }
        }
        joinIfAlike(rows, SHARK, HUNGRY_SHARK, Text.SIGN_SHARK_EITHER);
        joinIfAlike(rows, ZOMBIE, GRABBING_ZOMBIE, Text.SIGN_ZOMBIE_EITHER);
        return List.copyOf(rows.values());
    }

    /** Two kinds that differ only in their pace would be the same pictures with different words. */
    private static void joinIfAlike(Map<SignSubject, SignRow> rows, SignSubject plain, SignSubject variant, Text both) {
        SignRow one = rows.get(plain);
        SignRow other = rows.get(variant);
        if (one != null
                && other != null
                && other.pictures().allMatch(picture -> one.pictures().anyMatch(picture::looksLike))) {
            rows.put(plain, new SignRow(both, one.looks()));
            rows.remove(variant);
        }
    }

    private boolean isIn(Level level) {
        Grid grid = level.grid();
        return switch (this) {
            case DIVER, EXIT -> true;
            case WALL -> IntStream.range(0, grid.cells()).anyMatch(cell -> !grid.isOpen(cell));
            case SHARK, HUNGRY_SHARK ->
                !level.sharks().isEmpty() && level.rules().hungry() == (this == HUNGRY_SHARK);
            case ZOMBIE, GRABBING_ZOMBIE ->
                !level.zombies().isEmpty() && level.rules().grab() == (this == GRABBING_ZOMBIE);
            case ROUTE -> !level.sharks().isEmpty();
            case PLATE, SHUT_GATE, OPEN_GATE -> grid.hasGates() && grid.hasPlates();
        };
    }

    private Text words(List<Level> levels) {
        long sliding = levels.stream().filter(level -> level.rules().slide()).count();
        return switch (this) {
            case DIVER ->
                sliding == 0 ? Text.SIGN_YOU : sliding == levels.size() ? Text.SIGN_YOU_SLIDE : Text.SIGN_YOU_MAY_SLIDE;
            case EXIT -> Text.SIGN_EXIT;
            case WALL -> Text.SIGN_WALL;
            case SHARK -> Text.SIGN_SHARK;
            case HUNGRY_SHARK -> Text.SIGN_SHARK_HUNGRY;
            case ROUTE -> Text.SIGN_ROUTE;
            case ZOMBIE -> Text.SIGN_ZOMBIE;
            case GRABBING_ZOMBIE -> Text.SIGN_ZOMBIE_GRABS;
            case PLATE -> Text.SIGN_PLATE;
            case SHUT_GATE -> Text.SIGN_GATE_SHUT;
            case OPEN_GATE -> Text.SIGN_GATE_OPEN;
        };
    }

    /** Puts the subject in the middle of open water, on a board of the example's size and so with the same cells. */
    private SignRow.LedLook lookIn(Level example, EmulatedPanel panel) {
        Grid water = new Grid(example.grid().columns(), example.grid().rows(), cell -> true);
        int middle = water.cell(water.columns() / 2, water.rows() / 2);
        List<Integer> others = IntStream.range(0, water.cells())
                .filter(cell -> cell != middle)
                .boxed()
                .sorted(Comparator.comparingInt(
                        cell -> Math.abs(Math.abs(water.column(cell) - water.column(middle)) - APART)
                                + Math.abs(Math.abs(water.row(cell) - water.row(middle)) - APART)))
                .toList();
        int start = this == DIVER ? middle : others.get(0);
        int exit = this == EXIT ? middle : others.get(Math.min(1, others.size() - 1));
        Level empty = new Level("", "", water, example.rules(), start, exit, List.of(), List.of());
        Level placed = placedIn(empty, middle);
        // The shark at the head of a route is no part of the route's picture.
        LedSample without = new LedSample(this == ROUTE ? placed : empty, panel);
        SignRow.LedLook look = new LedSample(placed, panel).lookOf(middle, without);
        if (this != WALL || look.isRhythm()) {
            return look;
        }
        // Walls that touch may be drawn as one line, which looks quite unlike a wall on its own.
        Grid joined = new Grid(
                water.columns(),
                water.rows(),
                cell -> water.row(cell) != water.row(middle) || cell == start || cell == exit);
        SignRow.LedLook inALine = new LedSample(empty.withGrid(joined), panel).lookOf(middle, without);
        return new SignRow.LedLook(
                List.of(look.pictures().get(0), inALine.pictures().get(0)), false);
    }

    private Level placedIn(Level empty, int at) {
        Grid water = empty.grid();
        int columns = water.columns();
        int rows = water.rows();
        return switch (this) {
            case DIVER, EXIT -> empty;
            case WALL -> empty.withGrid(new Grid(columns, rows, cell -> cell != at));
            case SHARK, HUNGRY_SHARK -> withEnemies(empty, List.of(new Patrol(at, neighbourOf(water, at))), List.of());
            case ROUTE -> withEnemies(empty, List.of(routeTo(water, at)), List.of());
            case ZOMBIE, GRABBING_ZOMBIE -> withEnemies(empty, List.of(), List.of(at));
            case PLATE -> empty.withGrid(new Grid(columns, rows, cell -> true, cell -> cell == at, cell -> false));
            // The diver opens the gate by standing on a plate.
            case SHUT_GATE, OPEN_GATE ->
                empty.withGrid(new Grid(
                        columns,
                        rows,
                        cell -> true,
                        cell -> this == OPEN_GATE && cell == empty.start(),
                        cell -> cell == at));
        };
    }

    private static Level withEnemies(Level empty, List<Patrol> sharks, List<Integer> zombies) {
        return new Level("", "", empty.grid(), empty.rules(), empty.start(), empty.exit(), sharks, zombies);
    }

    /** From two cells away if there is room, since the cell just in front of a shark may have a mark of its own. */
    private static Patrol routeTo(Grid water, int end) {
        int before = neighbourOf(water, end);
        int head = neighbourOf(water, before);
        return head == end ? new Patrol(before, end) : new Patrol(head, before, end);
    }

    private static int neighbourOf(Grid water, int cell) {
        return Move.parse("RLDU").stream()
                .mapToInt(way -> water.neighbour(cell, way))
                .filter(next -> next != Grid.NOWHERE)
                .findFirst()
                .orElseThrow();
    }
}
