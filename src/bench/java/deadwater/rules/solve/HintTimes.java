package deadwater.rules.solve;

import deadwater.rules.State;
import deadwater.rules.campaign.Campaign;
import deadwater.rules.campaign.Stage;
import deadwater.rules.generate.Features;
import deadwater.rules.generate.Generator;
import deadwater.rules.generate.LevelSpec;
import java.util.Arrays;
import java.util.List;

/** The two searches that a player waits for: a hint, and the hardest endless level. */
final class HintTimes {
    private static final int HINTS = 21;
    private static final int SEEDS = 201;

    private HintTimes() {}

    public static void main(String[] args) {
        List<Stage> stages = Campaign.worlds().stream()
                .flatMap(world -> world.stages().stream())
                .toList();
        double[] medians = new double[stages.size()];
        // The first pass warms up. Each hint has a new solver, which has charted nothing and must grow its arrays.
        for (int pass = 0; pass < 2; pass++) {
            for (int i = 0; i < stages.size(); i++) {
                State start = new State(stages.get(i).level());
                medians[i] = Timings.of(HINTS, run -> Solver.forHandheld().fewestTurns(start))
                        .median();
            }
        }
        Arrays.sort(medians);
        System.out.printf(
                "hint, median ms: %.3f on the middle level, %.3f on the slowest%n",
                medians[medians.length / 2], medians[medians.length - 1]);

        for (boolean slide : new boolean[] {false, true}) {
            Timings.of(SEEDS, seed -> generate(-1 - seed, slide));
            Timings times = Timings.of(SEEDS, seed -> generate(seed, slide));
            System.out.printf(
                    "7x7 %s level at difficulty 5, ms: median %.1f, slowest of %d seeds %.1f%n",
                    slide ? "slide" : "walk", times.median(), SEEDS, times.slowest());
        }
    }

    private static void generate(long seed, boolean slide) {
        if (Generator.generate(new LevelSpec(seed, 7, 7, 5, Features.classic(slide)))
                .isEmpty()) {
            throw new IllegalStateException("no level for seed " + seed);
        }
    }
}
