package deadwater.rules.campaign;

import static deadwater.rules.Samples.par;
import static org.assertj.core.api.Assertions.assertThat;

import deadwater.rules.Grid;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.Outcome;
import deadwater.rules.Reference;
import deadwater.rules.Rules;
import deadwater.rules.Samples;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CampaignTest {
    static Stream<Named<Level>> levels() {
        return Campaign.worlds().stream()
                .flatMap(world -> world.stages().stream())
                .map(stage -> Named.of(stage.id(), stage.level()));
    }

    /** Saves hold these ids. */
    @Test
    void hasTenWorldsOfNineStagesWhoseIdsNeverChange() {
        assertThat(Campaign.worlds())
                .extracting(World::id)
                .containsExactly("shark", "zombie", "both", "slide", "grab", "hungry", "crowd", "gate", "mix", "deep");
        for (World world : Campaign.worlds()) {
            assertThat(world.stages())
                    .extracting(Stage::id)
                    .isEqualTo(IntStream.rangeClosed(1, 9)
                            .mapToObj(number -> world.id() + "-" + number)
                            .toList());
        }
    }

    @ParameterizedTest
    @MethodSource("levels")
    void canBeWonWithoutTedium(Level level) {
        List<Move> moves = Samples.solve(level).moves();
        Reference position = Reference.start(level);
        for (Move move : moves) {
            assertThat(position.allows(move)).isTrue();
            position = position.after(move);
        }
        assertThat(position.outcome()).isEqualTo(Outcome.WON);
        assertThat(Move.spell(moves)).doesNotContainPattern("(UD){3}|(DU){3}|(LR){3}|(RL){3}|W{4}");
    }

    @ParameterizedTest
    @MethodSource("levels")
    void fitsTheReferencePanelAndHasNoSealedPocket(Level level) {
        Grid grid = level.grid();
        assertThat(List.of(grid.columns(), grid.rows())).containsOnly(7);
        int[] steps = Reference.stepsFrom(grid, level.start());
        assertThat(IntStream.range(0, grid.cells()).filter(grid::isOpen)).allMatch(cell -> steps[cell] >= 0);
    }

    @Test
    void namesAreShortAndAllDifferent() {
        assertThat(levels().map(level -> level.getPayload().name()))
                .doesNotHaveDuplicates()
                .allMatch(name -> name.matches("[A-Z][A-Za-z ]{2,11}"));
    }

    @Test
    void enemiesChangeTheParOfEveryLevelThatHasThem() {
        assertThat(levels().filter(level -> par(level.getPayload())
                                == par(level.getPayload().withoutSharks().withoutZombies()))
                        .map(Named::getName))
                .containsExactly("slide-1", "slide-2", "slide-4", "gate-1", "mix-1");
    }

    @Test
    void noRuleComesBeforeItsWorld() {
        assertThat(world(0)).allMatch(level -> level.zombies().isEmpty());
        assertThat(world(1)).allMatch(level -> level.sharks().isEmpty());
        assertThat(IntStream.range(0, 3).boxed().flatMap(CampaignTest::world))
                .allMatch(level -> level.rules().equals(new Rules(false, false, false)));
        assertThat(world(3)).allMatch(level -> level.rules().equals(new Rules(true, false, false)));
        assertThat(world(4))
                .allMatch(level -> level.rules().grab() && !level.rules().hungry());
        assertThat(world(5)).allMatch(level -> level.rules().hungry());
        assertThat(world(6))
                .allMatch(level -> level.sharks().size() + level.zombies().size() >= 3);
    }

    @Test
    void theFirstLevelOfAWorldNeedsItsIdea() {
        assertThat(par(first(0))).isGreaterThan(par(first(0).withoutSharks())).isLessThanOrEqualTo(6);
        assertThat(par(first(1))).isGreaterThan(par(first(1).withoutZombies()));
        assertThat(par(first(2)))
                .isGreaterThan(par(first(2).withoutSharks()))
                .isGreaterThan(par(first(2).withoutZombies()));
        for (int world = 3; world <= 5; world++) {
            Level level = first(world);
            Level classic = level.withRules(new Rules(false, false, false));
            assertThat(par(level)).as(level.name()).isNotEqualTo(par(classic));
        }
    }

    private static Stream<Level> world(int index) {
        return Campaign.worlds().get(index).stages().stream().map(Stage::level);
    }

    private static Level first(int world) {
        return Campaign.worlds().get(world).stages().get(0).level();
    }
}
