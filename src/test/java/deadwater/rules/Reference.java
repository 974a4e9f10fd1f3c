package deadwater.rules;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The rules written as plainly as they read, with no thought for speed. A position is a value. */
public record Reference(Level level, Spot player, List<Shark> sharks, List<Spot> zombies, Outcome outcome) {
    private static final List<Move> DIRECTIONS = List.of(Move.UP, Move.RIGHT, Move.DOWN, Move.LEFT);

    public record Spot(int column, int row) {
        static Spot of(Grid grid, int cell) {
            return new Spot(cell % grid.columns(), cell / grid.columns());
        }

        Spot next(Move move) {
            return switch (move) {
                case UP -> new Spot(column, row - 1);
                case RIGHT -> new Spot(column + 1, row);
                case DOWN -> new Spot(column, row + 1);
                case LEFT -> new Spot(column - 1, row);
                case WAIT -> this;
            };
        }

        boolean mayBeEntered(Grid grid, boolean gatesOpen) {
            return grid.isOpen(column, row) && (gatesOpen || !grid.isGate(grid.cell(column, row)));
        }

        public int cellsTo(Spot other) {
            return Math.abs(column - other.column) + Math.abs(row - other.row);
        }
    }

    public record Shark(List<Spot> route, int index, int heading) {
        Spot spot() {
            return route.get(index);
        }

        Shark advanced() {
            int next = index + heading;
            return new Shark(route, next, next == 0 ? 1 : next == route.size() - 1 ? -1 : heading);
        }
    }

    public static Reference start(Level level) {
        Grid grid = level.grid();
        List<Shark> sharks = new ArrayList<>();
        for (Patrol patrol : level.sharks()) {
            List<Spot> route = IntStream.range(0, patrol.length())
                    .mapToObj(i -> Spot.of(grid, patrol.cellAfter(i)))
                    .toList();
            sharks.add(new Shark(route, 0, 1));
        }
        List<Spot> zombies =
                level.zombies().stream().map(cell -> Spot.of(grid, cell)).toList();
        return new Reference(level, Spot.of(grid, level.start()), sharks, zombies, Outcome.PLAYING);
    }

    public boolean allows(Move move) {
        return outcome == Outcome.PLAYING
                && (move == Move.WAIT || player.next(move).mayBeEntered(level.grid(), gatesOpen()));
    }

    public boolean gatesOpen() {
        return isAnyOnAPlate(player, sharks, zombies);
    }

    public Reference after(Move move) {
        Spot at = player;
        for (boolean moving = move != Move.WAIT; moving; ) {
            at = at.next(move);
            moving = level.rules().slide() && at.next(move).mayBeEntered(level.grid(), gatesOpen());
            if (spots(sharks).contains(at) || zombies.contains(at)) {
                return new Reference(level, at, sharks, zombies, Outcome.CAUGHT);
            }
            if (!moving && at.equals(Spot.of(level.grid(), level.exit()))) {
                return new Reference(level, at, sharks, zombies, Outcome.WON);
            }
            if (isGrabbed(at, zombies)) {
                return new Reference(level, at, sharks, zombies, Outcome.CAUGHT);
            }
        }
        return afterEnemies(at);
    }

    private Reference afterEnemies(Spot at) {
        List<Shark> swum = sharks.stream().map(Shark::advanced).toList();
        if (spots(swum).contains(at)) {
            return new Reference(level, at, swum, zombies, Outcome.CAUGHT);
        }
        List<Spot> jaws = level.rules().hungry() ? spots(swum) : List.of();
        List<Spot> left = new ArrayList<>(zombies);
        left.removeAll(jaws);
        boolean gatesOpen = isAnyOnAPlate(at, swum, left);
        left.replaceAll(zombie -> step(level.grid(), gatesOpen, zombie, at));
        left.removeAll(jaws);
        return new Reference(level, at, swum, left, isGrabbed(at, left) ? Outcome.CAUGHT : Outcome.PLAYING);
    }

    /** For each cell, the steps to it with the gates open, or -1. */
    public static int[] stepsFrom(Grid grid, int from) {
        Map<Spot, Integer> distances = distances(grid, true, Spot.of(grid, from));
        return IntStream.range(0, grid.cells())
                .map(cell -> distances.getOrDefault(Spot.of(grid, cell), -1))
                .toArray();
    }

    private static Map<Spot, Integer> distances(Grid grid, boolean gatesOpen, Spot player) {
        Map<Spot, Integer> distances = new HashMap<>(Map.of(player, 0));
        Queue<Spot> queue = new ArrayDeque<>(List.of(player));
        while (!queue.isEmpty()) {
            Spot from = queue.remove();
            for (Move move : DIRECTIONS) {
                Spot next = from.next(move);
                if (next.mayBeEntered(grid, gatesOpen)
                        && distances.putIfAbsent(next, distances.get(from) + 1) == null) {
                    queue.add(next);
                }
            }
        }
        return distances;
    }

    static Spot step(Grid grid, boolean gatesOpen, Spot zombie, Spot player) {
        Map<Spot, Integer> distances = distances(grid, gatesOpen, player);
        Spot best = zombie;
        int least = Integer.MAX_VALUE;
        if (zombie.cellsTo(player) > 1) {
            for (Move move : DIRECTIONS) {
                if (distances.getOrDefault(zombie.next(move), Integer.MAX_VALUE) < least) {
                    best = zombie.next(move);
                    least = distances.get(best);
                }
            }
        }
        return best;
    }

    static List<Spot> spots(List<Shark> sharks) {
        return sharks.stream().map(Shark::spot).toList();
    }

    private boolean isAnyOnAPlate(Spot at, List<Shark> swimming, List<Spot> walking) {
        Grid grid = level.grid();
        return Stream.of(List.of(at), spots(swimming), walking)
                .flatMap(List::stream)
                .anyMatch(spot -> grid.isPlate(grid.cell(spot.column(), spot.row())));
    }

    private boolean isGrabbed(Spot at, List<Spot> by) {
        return level.rules().grab() && by.stream().anyMatch(zombie -> zombie.cellsTo(at) == 1);
    }
}
