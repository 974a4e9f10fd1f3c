package deadwater.rules;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.rules.Reference.Spot;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class RefereeTest {
    @Property(tries = 3000, seed = "1")
    void everyTurnIsTheReferencesTurn(@ForAll long seed, @ForAll boolean forSearch) {
        Random random = new Random(seed);
        Level level = RandomLevels.level(random, 9, 4);
        Referee referee = forSearch ? Referee.forSearch(level, new PursuitTable()) : new Referee(level);
        State state = new State(level);
        Reference expected = Reference.start(level);
        int turns = 0;
        int distance = 0;
        for (int tries = 0, afterTheEnd = 0; tries < 40 && afterTheEnd < 2; tries++) {
            Move move = Move.of(random.nextInt(Move.COUNT));
            boolean gatesWereOpen = state.gatesOpen();
            assertThat(referee.play(state, move)).isEqualTo(expected.allows(move));
            if (expected.allows(move)) {
                Spot before = expected.player();
                List<Reference.Shark> sharksBefore = expected.sharks();
                assertThat(gatesWereOpen).isEqualTo(expected.gatesOpen());
                expected = expected.after(move);
                if (!sharksBefore.isEmpty()) {
                    assertThat(state.outcome() == Outcome.CAUGHT
                                    && !referee.log().enemiesMoved())
                            .isEqualTo(expected.outcome() == Outcome.CAUGHT
                                    && expected.sharks().equals(sharksBefore));
                }
                turns++;
                distance += before.cellsTo(expected.player());
            }
            assertThat(List.of(state.outcome(), state.turns(), state.distance()))
                    .isEqualTo(List.of(expected.outcome(), turns, distance));
            assertThat(Spot.of(level.grid(), state.player())).isEqualTo(expected.player());
            assertThat(spots(level, state.zombieCount(), state::zombie)).isEqualTo(expected.zombies());
            assertThat(spots(level, state.sharkCount(), state::shark)).isEqualTo(Reference.spots(expected.sharks()));
            assertThat(state.gatesOpen()).isEqualTo(expected.gatesOpen());
            afterTheEnd += state.outcome() == Outcome.PLAYING ? 0 : 1;
        }
    }

    @Property(tries = 300, seed = "2")
    void aDestinationIsWhereTheMoveEndsWithoutEnemies(@ForAll long seed, @ForAll Move move) {
        Level level = RandomLevels.level(new Random(seed), 9, 0);
        Referee referee = new Referee(level);
        State state = new State(level);
        int expected = referee.play(state, move) ? state.player() : Grid.NOWHERE;
        assertThat(referee.destination(level.start(), move, false)).isEqualTo(expected);
    }

    private static List<Spot> spots(Level level, int count, IntUnaryOperator cellOf) {
        return IntStream.range(0, count)
                .map(cellOf)
                .filter(cell -> cell != Grid.NOWHERE)
                .mapToObj(cell -> Spot.of(level.grid(), cell))
                .toList();
    }
}
