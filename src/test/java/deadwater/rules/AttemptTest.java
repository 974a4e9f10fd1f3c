package deadwater.rules;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.Allocation;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class AttemptTest {
    @Property(tries = 300, seed = "1")
    void undoAndRewindRestoreEveryEarlierPosition(@ForAll long seed) {
        Random random = new Random(seed);
        Attempt attempt = new Attempt(RandomLevels.level(random, random.nextInt(10) == 0 ? 64 : 8, 4), 100);
        List<String> history = new ArrayList<>(List.of(describe(attempt.state())));
        for (int action = 0; action < 80; action++) {
            Move move = Move.of(random.nextInt(Move.COUNT));
            if (action % 20 == 19) {
                int turns = random.nextInt(history.size());
                attempt.rewindTo(turns);
                history.subList(turns + 1, history.size()).clear();
            } else if (random.nextInt(4) == 0) {
                attempt.rewindTo(Math.max(0, history.size() - 2));
                history.subList(Math.max(1, history.size() - 1), history.size()).clear();
            } else if (attempt.play(move)) {
                assertThat(attempt.move(history.size() - 1)).isEqualTo(move);
                history.add(describe(attempt.state()));
            }
            assertThat(describe(attempt.state())).isEqualTo(history.get(history.size() - 1));
        }
    }

    @Example
    void aFullHistoryRefusesMovesAndStillUndoes() {
        Attempt attempt = new Attempt(RandomLevels.level(new Random(1), 5, 0), 2);
        assertThat(List.of(attempt.play(Move.WAIT), attempt.play(Move.WAIT), attempt.play(Move.WAIT)))
                .containsExactly(true, true, false);
        attempt.rewindTo(1);
        assertThat(attempt.play(Move.WAIT)).isTrue();
    }

    @Example
    void turnsAndUndosAllocateNothing() throws Exception {
        TurnsAndUndos work = new TurnsAndUndos();
        assertThat(Allocation.bytes(work)).isZero();
        assertThat(Allocation.bytesInterpreted(TurnsAndUndos.class)).isZero();
        assertThat(work.outcomes).as("turns that ended in each outcome").doesNotContain(0);
    }

    @Example
    void theCounterSeesAnAllocationThatACompilerWouldRemove() throws Exception {
        assertThat(Allocation.bytesInterpreted(ShortLived.class)).isPositive();
    }

    static final class TurnsAndUndos implements Runnable {
        private final Random random = new Random(1);
        private final Attempt[] attempts = IntStream.range(0, 50)
                .mapToObj(i -> new Attempt(RandomLevels.level(random, 9, 4), 100))
                .toArray(Attempt[]::new);
        private final int[] outcomes = new int[Outcome.values().length];

        @Override
        public void run() {
            for (Attempt attempt : attempts) {
                for (int turn = 0; turn < 50; turn++) {
                    attempt.play(Move.of(random.nextInt(Move.COUNT)));
                    outcomes[attempt.state().outcome().ordinal()]++;
                    if (attempt.state().outcome() != Outcome.PLAYING) {
                        attempt.rewindTo(attempt.state().turns() - 1);
                    }
                }
                attempt.rewindTo(0);
            }
        }
    }

    static final class ShortLived implements Runnable {
        int length;

        @Override
        public void run() {
            length += new int[1].length;
        }
    }

    private static String describe(State state) {
        return List.of(
                        state.outcome(),
                        state.turns(),
                        state.distance(),
                        state.player(),
                        IntStream.range(0, state.zombieCount())
                                .map(state::zombie)
                                .boxed()
                                .toList(),
                        IntStream.range(0, state.sharkCount())
                                .map(state::shark)
                                .boxed()
                                .toList())
                .toString();
    }
}
