package deadwater.rules.solve;

import deadwater.rules.Level;
import deadwater.rules.State;
import deadwater.rules.generate.Features;
import deadwater.rules.generate.Generator;
import deadwater.rules.generate.LevelSpec;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** How the cost of making a level at difficulty 5, and of solving it, grows with the board. */
final class Growth {
    private static final int SEEDS = 21;
    private static final int[] SIDES = {7, 11, 15, 23, 31};

    private Growth() {}

    public static void main(String[] args) {
        for (int warmUp = 0; warmUp < 4; warmUp++) {
            row(SIDES[warmUp % 2], false);
            row(SIDES[warmUp % 2], true);
        }
        System.out.println("move   size   found  generate ms  slowest  solve ms  positions");
        for (boolean slide : new boolean[] {false, true}) {
            for (int side : SIDES) {
                System.out.println(row(side, slide));
            }
        }
    }

    private static String row(int side, boolean slide) {
        List<Level> levels = new ArrayList<>();
        Timings making = Timings.of(
                SEEDS,
                seed -> Generator.generate(new LevelSpec(seed, side, side, 5, Features.classic(slide)))
                        .ifPresent(levels::add));
        Solver solver = Solver.forHandheld();
        int[] positions = new int[levels.size()];
        Timings solving = Timings.of(levels.size(), i -> {
            solver.fewestTurns(new State(levels.get(i)));
            positions[i] = solver.positionsMet();
        });
        Arrays.sort(positions);
        return String.format(
                "%-6s %-6s %2d/%d %12.1f %8.1f %9.3f %10d",
                slide ? "slide" : "walk",
                side + "x" + side,
                levels.size(),
                SEEDS,
                making.median(),
                making.slowest(),
                solving.median(),
                positions[positions.length / 2]);
    }
}
