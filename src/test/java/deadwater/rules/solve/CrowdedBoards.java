package deadwater.rules.solve;

import deadwater.rules.Grid;
import deadwater.rules.Level;
import deadwater.rules.Patrol;
import deadwater.rules.Reference;
import deadwater.rules.Rules;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Random 21x21 boards like {@code levels/crowded-21x21.level}. The player crosses from corner to corner, past two
 * sharks on straight routes and three zombies that start anywhere. From 5% to 30% of the cells are walls.
 */
final class CrowdedBoards {
    private static final int SIDE = 21;
    private static final int EXIT = SIDE * SIDE - 1;

    private CrowdedBoards() {}

    static Level deal(Random random) {
        List<Patrol> sharks = List.of(along(7, random), along(14, random));
        List<Integer> zombies =
                random.ints(1, EXIT).distinct().limit(3).sorted().boxed().toList();
        int wallPercent = 5 + random.nextInt(26);
        Grid grid = new Grid(
                SIDE,
                SIDE,
                cell -> random.nextInt(100) >= wallPercent
                        || cell == 0
                        || cell == EXIT
                        || zombies.contains(cell)
                        || sharks.stream().anyMatch(shark -> swimsThrough(shark, cell)));
        Level level = new Level("Crowded", "", grid, new Rules(false, false, false), 0, EXIT, sharks, zombies);
        // A board whose exit is walled off would be answered with no search at all.
        return Reference.stepsFrom(grid, 0)[EXIT] < 0 ? deal(random) : level;
    }

    private static Patrol along(int row, Random random) {
        int first = row * SIDE + 1 + random.nextInt(10);
        return new Patrol(IntStream.range(first, first + 5 + random.nextInt(5)).toArray());
    }

    private static boolean swimsThrough(Patrol shark, int cell) {
        return cell >= shark.cellAfter(0) && cell <= shark.cellAfter(shark.length() - 1);
    }
}
