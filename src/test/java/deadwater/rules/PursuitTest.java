package deadwater.rules;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.rules.Reference.Spot;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class PursuitTest {
    /** Shared, so that each board meets what the last one left behind. */
    private final PursuitTable table = new PursuitTable();

    @Property(tries = 300, seed = "1")
    void stepsAreTheReferencesOnAnyBoard(@ForAll long seed) {
        Random random = new Random(seed);
        int wallPercent = random.nextInt(45);
        Grid grid = new Grid(side(random), side(random), cell -> cell == 0 || random.nextInt(100) >= wallPercent);
        compare(grid, random, 3, 100);
    }

    @Property(tries = 300, seed = "2")
    void stepsAreTheReferencesIntoAndOutOfShutGates(@ForAll long seed) {
        Random random = new Random(seed);
        Grid grid = new Grid(
                side(random),
                side(random),
                cell -> cell == 0 || random.nextInt(10) > 0,
                cell -> false,
                cell -> random.nextInt(4) == 0);
        Pursuit pursuit = new Pursuit(grid.withGates(false));
        int[] open = IntStream.range(0, grid.cells()).filter(grid::isOpen).toArray();
        for (int pair = 0; pair < 10; pair++) {
            int zombie = open[random.nextInt(open.length)];
            int player = open[random.nextInt(open.length)];
            assertThat(Spot.of(grid, pursuit.step(zombie, player)))
                    .isEqualTo(Reference.step(grid, false, Spot.of(grid, zombie), Spot.of(grid, player)));
        }
    }

    @Example
    void stepsAreTheReferencesInTheLongestCorridors() {
        compare(new Grid(64, 64, cell -> isSerpentine(cell / 64, cell % 64)), new Random(1), 20, 200);
        compare(new Grid(64, 64, cell -> isSerpentine(cell % 64, cell / 64)), new Random(2), 20, 200);
        compare(new Grid(64, 64, cell -> isLoop(cell / 64, cell % 64)), new Random(3), 20, 200);
        compare(new Grid(64, 64, cell -> isLoop(cell % 64, cell / 64)), new Random(4), 20, 200);
    }

    @Example
    void tiesGoUpRightDownLeft() {
        Pursuit pursuit = new Pursuit(new Grid(3, 3, cell -> true));
        assertThat(IntStream.of(0, 2, 8, 6).map(corner -> pursuit.step(4, corner)))
                .containsExactly(1, 1, 5, 7);
    }

    /** The reference is slow, so it checks the first few pairs; for the rest the two fast ways check each other. */
    private void compare(Grid grid, Random random, int withReference, int pairs) {
        Pursuit pursuit = new Pursuit(grid);
        table.prepareFor(grid);
        int[] open = IntStream.range(0, grid.cells()).filter(grid::isOpen).toArray();
        for (int pair = 0; pair < pairs; pair++) {
            int zombie = open[random.nextInt(open.length)];
            int player = open[random.nextInt(open.length)];
            int step = pursuit.step(zombie, player);
            assertThat(table.step(zombie, player)).isEqualTo(step);
            if (pair < withReference) {
                assertThat(Spot.of(grid, step))
                        .isEqualTo(Reference.step(grid, true, Spot.of(grid, zombie), Spot.of(grid, player)));
            }
        }
    }

    /** Mostly small, and often the full width of a word. */
    private static int side(Random random) {
        return random.nextInt(4) == 0 ? Grid.MAX_SIDE - random.nextInt(2) : 1 + random.nextInt(20);
    }

    /** A serpentine with a way back from its far end: it has no bridge, so every step takes a flood. */
    private static boolean isLoop(int lane, int along) {
        boolean atAnEnd = lane == 0 || lane == 62;
        return lane < 63 && (along < 2 ? along == 0 || atAnEnd : lane % 2 == 0 || along == (lane % 4 == 1 ? 63 : 2));
    }

    private static boolean isSerpentine(int lane, int along) {
        return lane % 2 == 0 || along == (lane % 4 == 1 ? 63 : 0);
    }
}
