package deadwater.rules;

import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;

/** One zombie step by {@link Pursuit} and by its peers, averaged over the same random boards and cells. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@org.openjdk.jmh.annotations.State(Scope.Thread)
public class PursuitBenchmark {
    private static final int BOARDS = 16;
    /** Too many for the processor to learn their branches. */
    private static final int STEPS = 2048;

    @Param({"random-15", "random-31", "serpentine-rows-63", "serpentine-columns-63", "serpentine-loop-63"})
    public String board;

    @Param({"pursuit", "flat-array", "textbook", "jgrapht"})
    public String search;

    private final Pathfinder[] compasses = new Pathfinder[STEPS];
    private final int[] zombies = new int[STEPS];
    private final int[] players = new int[STEPS];

    @Setup
    public void deal() {
        Random random = new Random(1);
        int boards = board.startsWith("random") ? BOARDS : 1;
        for (int step = 0; step < STEPS; ) {
            Grid grid = grid(random);
            Pathfinder compass = peer().apply(grid);
            Pursuit pursuit = new Pursuit(grid);
            int[] open = IntStream.range(0, grid.cells()).filter(grid::isOpen).toArray();
            for (int end = step + STEPS / boards; step < end; step++) {
                compasses[step] = compass;
                zombies[step] = open[random.nextInt(open.length)];
                players[step] = open[random.nextInt(open.length)];
                // JGraphT gives one shortest path of its own choosing, so it alone may break a tie another way.
                if (!search.equals("jgrapht")
                        && compass.step(zombies[step], players[step]) != pursuit.step(zombies[step], players[step])) {
                    throw new IllegalStateException(search + " takes another step");
                }
            }
        }
    }

    @Benchmark
    @OperationsPerInvocation(STEPS)
    public int step() {
        int sum = 0;
        for (int step = 0; step < STEPS; step++) {
            sum += compasses[step].step(zombies[step], players[step]);
        }
        return sum;
    }

    private Grid grid(Random random) {
        int side = Integer.parseInt(board.substring(board.lastIndexOf('-') + 1));
        if (board.startsWith("random")) {
            return new Grid(side, side, cell -> random.nextInt(4) != 0);
        }
        boolean byRows = !board.contains("columns");
        // A way back from the far end leaves no bridge, so that the flood itself is timed in a long corridor.
        boolean looped = board.contains("loop");
        return new Grid(side, side, cell -> {
            int lane = byRows ? cell / side : cell % side;
            int along = byRows ? cell % side : cell / side;
            if (looped && along < 2) {
                return along == 0 || lane == 0 || lane == side - 1;
            }
            return lane % 2 == 0 || along == (lane % 4 == 1 ? side - 1 : looped ? 2 : 0);
        });
    }

    private Function<Grid, Pathfinder> peer() {
        return switch (search) {
            case "pursuit" -> Pursuit::new;
            case "flat-array" -> FlatArraySearch::new;
            case "textbook" -> TextbookSearch::new;
            case "jgrapht" -> JGraphTSearch::new;
            default -> throw new IllegalArgumentException(search);
        };
    }
}
