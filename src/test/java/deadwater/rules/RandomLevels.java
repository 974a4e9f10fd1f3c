package deadwater.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Any level that a file could hold, sensible or not: every rule, sealed pockets, routes that double back. */
public final class RandomLevels {
    private RandomLevels() {}

    public static Level level(Random random, int maxSide, int maxEnemiesOfAKind) {
        int columns = 1 + random.nextInt(maxSide);
        int rows = (columns == 1 ? 1 : 0) + 1 + random.nextInt(maxSide - (columns == 1 ? 1 : 0));
        List<Integer> cells =
                new ArrayList<>(IntStream.range(0, columns * rows).boxed().toList());
        Collections.shuffle(cells, random);
        List<Integer> open = cells.subList(0, Math.max(2, cells.size() * (60 + random.nextInt(41)) / 100));
        // Half of the boards have plates and gates. They take the last open cells, and the actors take the first.
        int room = (open.size() - 2) / 3;
        int gates = room > 0 && random.nextBoolean() ? 1 + random.nextInt(room) : 0;
        int firstGate = open.size() - gates;
        int firstPlate = firstGate - (gates > 0 ? 1 + random.nextInt(room) : 0);
        Grid grid = new Grid(
                columns,
                rows,
                open::contains,
                open.subList(firstPlate, firstGate)::contains,
                open.subList(firstGate, open.size())::contains);
        Rules rules = new Rules(random.nextInt(3) == 0, random.nextBoolean(), random.nextBoolean());
        int start = open.get(0);

        List<Integer> zombies = open.subList(2, firstPlate).stream()
                .filter(cell -> !(rules.grab() && grid.areNeighbours(start, cell)))
                .limit(random.nextInt(maxEnemiesOfAKind + 1))
                .sorted()
                .toList();
        List<Patrol> sharks = new ArrayList<>();
        for (int i = random.nextInt(maxEnemiesOfAKind + 1); i > 0; i--) {
            int[] route = wander(random, grid.withGates(false), open.get(1 + random.nextInt(firstGate - 1)));
            if (route.length > 1) {
                sharks.add(new Patrol(route));
            }
        }
        return new Level("Random", "", grid, rules, start, open.get(1), sharks, zombies);
    }

    private static int[] wander(Random random, Grid grid, int from) {
        IntStream.Builder route = IntStream.builder().add(from);
        for (int tries = 1 + random.nextInt(8), cell = from; tries > 0; tries--) {
            int next = grid.neighbour(cell, Move.of(random.nextInt(Move.DIRECTIONS)));
            if (next != Grid.NOWHERE) {
                route.add(next);
                cell = next;
            }
        }
        return route.build().toArray();
    }
}
