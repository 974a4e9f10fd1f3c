package deadwater.rules.generate;

import static deadwater.rules.Samples.par;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import deadwater.Allocation;
import deadwater.rules.Grid;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.Rules;
import deadwater.rules.Samples;
import deadwater.rules.format.LevelFile;
import deadwater.rules.solve.Diagnosis;
import deadwater.rules.solve.Solution;
import deadwater.rules.solve.Solver;
import deadwater.rules.solve.Verdict;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.zip.CRC32;
import net.jqwik.api.EdgeCasesMode;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class GeneratorTest {
    private static final int[] TURNS_ADDED = {0, 2, 4, 7, 10};

    @Property(tries = 150, seed = "1", edgeCases = EdgeCasesMode.NONE)
    void aLevelIsAsHardAsAskedAndNotTedious(
            @ForAll long seed,
            @ForAll @IntRange(min = 5, max = 10) int columns,
            @ForAll @IntRange(min = 5, max = 10) int rows,
            @ForAll @IntRange(min = 1, max = 5) int difficulty,
            @ForAll boolean slide) {
        Level level = Samples.level(text(new LevelSpec(seed, columns, rows, difficulty, Features.classic(slide))));
        assertThat(List.of(level.grid().columns(), level.grid().rows())).containsExactly(columns, rows);
        assertThat(level.rules().slide()).isEqualTo(slide);

        Solution solution = Samples.solve(level);
        int par = solution.moves().size();
        assertThat(solution.verdict()).isEqualTo(Verdict.YES);
        assertThat(Move.spell(solution.moves())).doesNotContainPattern("(UD){4}|(DU){4}|(LR){4}|(RL){4}|W{4}");
        assertThat(par - par(level.withoutSharks().withoutZombies()))
                .isGreaterThanOrEqualTo(TURNS_ADDED[difficulty - 1]);
        if (difficulty >= 3) {
            assertThat(List.of(par(level.withoutSharks()), par(level.withoutZombies())))
                    .doesNotContain(par);
        }
    }

    @Property(tries = 60, seed = "2", edgeCases = EdgeCasesMode.NONE)
    void aLevelHasWhatWasAskedForAndAllOfItMatters(@ForAll long seed) {
        Random random = new Random(seed);
        Features asked = features(random);
        int difficulty = 1 + random.nextInt(5);
        Level level = Samples.level(text(new LevelSpec(seed, 7, 7, difficulty, asked)));
        Rules rules = level.rules();
        Grid grid = level.grid();
        assertThat(new Features(rules, level.sharks().size(), level.zombies().size(), grid.hasGates()))
                .isEqualTo(asked);

        int par = par(level);
        assertThat(par).isLessThan(Integer.MAX_VALUE);
        assertThat(par(level.withRules(new Rules(rules.slide(), false, rules.hungry()))) != par)
                .isEqualTo(rules.grab());
        assertThat(par(level.withRules(new Rules(rules.slide(), rules.grab(), false))) != par)
                .isEqualTo(rules.hungry());
        assertThat(par(level.withGrid(grid.withGates(false))) == Integer.MAX_VALUE)
                .isEqualTo(asked.gates());
        if (asked.enemies() > 0) {
            Level empty = level.withGrid(grid.withoutGates()).withoutSharks().withoutZombies();
            assertThat(par - par(empty)).isGreaterThanOrEqualTo(TURNS_ADDED[difficulty - 1]);
        }
        if (difficulty >= 3 && asked.enemies() <= 3) {
            assertThat(Diagnosis.idleSharks(Solver.forHandheld(), level, par)).isEmpty();
            assertThat(Diagnosis.idleZombies(Solver.forHandheld(), level, par)).isEmpty();
        }
    }

    /** These levels also depend on how many positions the solver meets. */
    @Example
    void aSeedWithOtherIngredientsGivesTheLevelThatItAlwaysGave() {
        Random random = new Random(1);
        CRC32 checksum = new CRC32();
        for (int seed = 0; seed < 30; seed++) {
            LevelSpec spec = new LevelSpec(seed, seed % 3 == 0 ? 12 : 7, 7, 1 + seed % 5, features(random));
            checksum.update(text(spec).getBytes(UTF_8));
        }
        for (int round = 0; round < 15; round++) {
            Level level =
                    PuzzleCode.endless(1, round, EnumSet.allOf(Variation.class)).level();
            checksum.update(LevelFile.format(level).getBytes(UTF_8));
        }
        assertThat(checksum.getValue()).isEqualTo(670744132L);
    }

    /** Seeds are promised for ever: if a test of them fails, undo the change and leave the expectation alone. */
    @Example
    void aSeedGivesTheLevelThatItAlwaysGave() {
        assertThat(text(new LevelSpec(1, 7, 7, 3, Features.classic(false)))).isEqualTo("""
                name: Seed 1
                shark: 0,5 0,2 1,2 1,1

                #.P..##
                .Z...##
                ..#####
                ..#####
                ..##.##
                ...#..#
                .#..E..
                """);
    }

    @Example
    void soDoesEveryKindOfSpec() {
        CRC32 checksum = new CRC32();
        for (boolean slide : new boolean[] {false, true}) {
            for (int difficulty = 1; difficulty <= 5; difficulty++) {
                checksum.update(text(new LevelSpec(Long.MIN_VALUE, 5, 5, difficulty, Features.classic(slide)))
                        .getBytes(UTF_8));
                checksum.update(text(new LevelSpec(-1, 7, 7, difficulty, Features.classic(slide)))
                        .getBytes(UTF_8));
                checksum.update(text(new LevelSpec(Long.MAX_VALUE, 31, 5, difficulty, Features.classic(slide)))
                        .getBytes(UTF_8));
            }
            checksum.update(
                    text(new LevelSpec(0, 31, 31, 2, Features.classic(slide))).getBytes(UTF_8));
        }
        assertThat(checksum.getValue()).isEqualTo(1011259415L);
    }

    @Example
    void theHighBitsOfASeedCount() {
        assertThat(text(new LevelSpec(1, 7, 7, 3, Features.classic(false)))
                        .lines()
                        .skip(1)
                        .toList())
                .isNotEqualTo(text(new LevelSpec(1 + (1L << 63), 7, 7, 3, Features.classic(false)))
                        .lines()
                        .skip(1)
                        .toList());
    }

    @Example
    void theHardestEndlessLevelsMakeLittleGarbage() {
        long bytes = Allocation.bytes(() -> {
            for (int round = 12; round < 22; round++) {
                PuzzleCode.endless(1, round, Set.of()).level();
            }
        });
        assertThat(bytes).isLessThan(3_000_000);
    }

    private static Features features(Random random) {
        int sharks = random.nextInt(3);
        int zombies = random.nextInt(3);
        Rules rules = new Rules(
                random.nextInt(3) == 0,
                zombies > 0 && random.nextInt(3) == 0,
                zombies > 0 && sharks > 0 && random.nextInt(3) == 0);
        return new Features(rules, sharks, zombies, random.nextBoolean());
    }

    private static String text(LevelSpec spec) {
        return LevelFile.format(Generator.generate(spec).orElseThrow());
    }
}
