package deadwater.rules.format;

import deadwater.base.text.Text;
import deadwater.rules.Grid;
import deadwater.rules.Level;
import deadwater.rules.Patrol;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * A way in which a level's pieces break the rules. This is the one check of a valid level: the parser refuses a level
 * that has a flaw, and the editor points at it.
 *
 * @param cell where it shows
 * @param shark the index of the shark whose route is at fault, or {@link #NO_SHARK}
 */
public record Flaw(FlawKind kind, int cell, int shark) {
    public static final int NO_SHARK = -1;

    public enum FlawKind {
        GATE_WITHOUT_PLATE,
        PLATE_WITHOUT_GATE,
        ROUTE_THROUGH_WALL,
        ROUTE_THROUGH_GATE,
        SHARK_ON_PLAYER,
        GRAB_AT_START
    }

    /** The first flaw of a level, if it has any. */
    public static Optional<Flaw> in(Level level) {
        Grid grid = level.grid();
        if (grid.hasGates() && !grid.hasPlates()) {
            return at(FlawKind.GATE_WITHOUT_PLATE, first(grid, grid::isGate), NO_SHARK);
        }
        if (grid.hasPlates() && !grid.hasGates()) {
            return at(FlawKind.PLATE_WITHOUT_GATE, first(grid, grid::isPlate), NO_SHARK);
        }
        for (int shark = 0; shark < level.sharks().size(); shark++) {
            Patrol route = level.sharks().get(shark);
            for (int step = 0; step < route.length(); step++) {
                int cell = route.cellAfter(step);
                if (!grid.isOpen(cell) || grid.isGate(cell)) {
                    return at(
                            grid.isGate(cell) ? FlawKind.ROUTE_THROUGH_GATE : FlawKind.ROUTE_THROUGH_WALL, cell, shark);
                }
            }
            if (route.cellAfter(0) == level.start()) {
                return at(FlawKind.SHARK_ON_PLAYER, level.start(), shark);
            }
        }
        for (int zombie : level.zombies()) {
            if (level.rules().grab() && grid.areNeighbours(level.start(), zombie)) {
                return at(FlawKind.GRAB_AT_START, zombie, NO_SHARK);
            }
        }
        return Optional.empty();
    }

    /** The message for a level file, which names cells as the file does. */
    String cause(Grid grid) {
        String place = LevelFile.formatCell(grid, cell);
        return switch (kind) {
            case GATE_WITHOUT_PLATE -> Text.FLAW_GATE_WITHOUT_PLATE.get();
            case PLATE_WITHOUT_GATE -> Text.FLAW_PLATE_WITHOUT_GATE.get();
            case ROUTE_THROUGH_WALL -> Text.FLAW_ROUTE_THROUGH_WALL.with(place);
            case ROUTE_THROUGH_GATE -> Text.FLAW_ROUTE_THROUGH_GATE.with(place);
            case SHARK_ON_PLAYER -> Text.FLAW_SHARK_ON_PLAYER.get();
            case GRAB_AT_START -> Text.FLAW_GRAB_AT_START.with(place);
        };
    }

    private static Optional<Flaw> at(FlawKind kind, int cell, int shark) {
        return Optional.of(new Flaw(kind, cell, shark));
    }

    private static int first(Grid grid, IntPredicate wanted) {
        return IntStream.range(0, grid.cells()).filter(wanted).findFirst().orElseThrow();
    }
}
