package deadwater.rules.campaign;

import static deadwater.rules.Samples.par;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import deadwater.rules.Grid;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.Rules;
import deadwater.rules.Samples;
import deadwater.rules.solve.Diagnosis;
import deadwater.rules.solve.Solver;
import deadwater.rules.solve.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The standard that the three worlds with plates and gates are held to. */
class GateWorldsTest {
    private static final int LAST = 6;

    static Stream<Named<Level>> levels() {
        return CampaignTest.levels().filter(level -> level.getName().matches("(gate|mix|deep)-\\d"));
    }

    @Test
    void allHaveGatesAndAllButThreeCannotBeWonWithoutTheirEnemies() {
        assertThat(idsOf(level -> level.grid().hasGates())).hasSize(27);
        assertThat(idsOf(level ->
                        Samples.solve(level.withoutSharks().withoutZombies()).verdict() != Verdict.NO))
                .containsExactly("gate-1", "gate-5", "mix-1");
    }

    @Test
    void aCarelessWalkerWinsOnlyTheLessons() {
        assertThat(idsOf(level -> CarelessWalker.chanceOfWinning(level) > 0.05))
                .containsExactly("gate-1", "gate-2", "gate-3");
    }

    @Test
    void theWalkerWinsWhatNeedsNoThoughtAndNothingThatCannotBeWon() {
        assertThat(CarelessWalker.chanceOfWinning(Samples.level("P...E"))).isCloseTo(1, within(1e-6));
        assertThat(CarelessWalker.chanceOfWinning(Samples.level("P*.=E"))).isZero();
        // With 60 cells to go, it must step forward every turn: of two safe moves at first, and then of three.
        assertThat(CarelessWalker.chanceOfWinning(Samples.level("P" + ".".repeat(59) + "E")))
                .isCloseTo(0.85 * Math.pow(0.8, 58), within(1e-12));
    }

    @Test
    void atMostHalfOfTheMazesAreSymmetric() {
        assertThat(idsOf(level -> isSymmetric(level.grid()))).isNotEmpty().hasSizeLessThanOrEqualTo(13);
    }

    @Test
    void theFirstWorldAddsNoOtherRuleAndTheSecondAlwaysDoes() {
        assertThat(idsOf(level -> level.rules().equals(new Rules(false, false, false))))
                .filteredOn(id -> !id.startsWith("deep"))
                .hasSize(9)
                .allMatch(id -> id.startsWith("gate"));
    }

    @ParameterizedTest
    @MethodSource("levels")
    void noPieceOrRuleIsIdle(Level level) {
        int par = par(level);
        assertThat(Diagnosis.idleSharks(Solver.forHandheld(), level, par)).isEmpty();
        assertThat(Diagnosis.idleZombies(Solver.forHandheld(), level, par)).isEmpty();

        Rules rules = level.rules();
        assertThat(par(level.withRules(new Rules(rules.slide(), false, rules.hungry()))) != par)
                .isEqualTo(rules.grab());
        assertThat(par(level.withRules(new Rules(rules.slide(), rules.grab(), false))) != par)
                .isEqualTo(rules.hungry());

        Grid grid = level.grid();
        for (int cell = 0; cell < grid.cells(); cell++) {
            if (grid.isPlate(cell) || grid.isGate(cell)) {
                assertThat(par(replacing(level, cell, true)))
                        .as("water in cell %d", cell)
                        .isNotEqualTo(par);
            }
            if (grid.isGate(cell)) {
                assertThat(par(replacing(level, cell, false)))
                        .as("a wall in cell %d", cell)
                        .isNotEqualTo(par);
            }
        }
    }

    @ParameterizedTest
    @MethodSource("levels")
    void theSolutionNeverPacesOrWaitsForFourTurns(Level level) {
        assertThat(Move.spell(Samples.solve(level).moves())).doesNotContainPattern("UDUD|DUDU|LRLR|RLRL|WWWW");
    }

    @Test
    void eachFileBeginsWithAnIdeaOfItsOwn() throws IOException {
        List<String> ideas = new ArrayList<>();
        for (String id : idsOf(level -> true)) {
            ideas.add(Files.readAllLines(Path.of("src/main/resources/campaign", id + ".level"))
                    .get(0));
        }
        assertThat(ideas).doesNotHaveDuplicates().allMatch(idea -> idea.matches("; [A-Z].+\\."));
    }

    private static List<String> idsOf(Predicate<Level> test) {
        return levels().filter(level -> test.test(level.getPayload()))
                .map(Named::getName)
                .toList();
    }

    private static Level replacing(Level level, int piece, boolean withWater) {
        Grid grid = level.grid();
        IntPredicate kept = cell -> cell != piece;
        return level.withGrid(new Grid(
                grid.columns(),
                grid.rows(),
                cell -> cell == piece ? withWater : grid.isOpen(cell),
                kept.and(grid::isPlate),
                kept.and(grid::isGate)));
    }

    /** Whether the walls are the same in a mirror, straight or diagonal, or after half a turn. */
    private static boolean isSymmetric(Grid grid) {
        return Stream.<IntBinaryOperator>of(
                        (column, row) -> grid.cell(LAST - column, row),
                        (column, row) -> grid.cell(column, LAST - row),
                        (column, row) -> grid.cell(LAST - column, LAST - row),
                        (column, row) -> grid.cell(row, column),
                        (column, row) -> grid.cell(LAST - row, LAST - column))
                .anyMatch(image -> IntStream.range(0, grid.cells())
                        .allMatch(cell ->
                                grid.isOpen(cell) == grid.isOpen(image.applyAsInt(grid.column(cell), grid.row(cell)))));
    }
}
