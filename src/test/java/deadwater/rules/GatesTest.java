package deadwater.rules;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.rules.format.LevelFile;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** One example for each sentence of the rules about plates and gates. */
class GatesTest {
    @Test
    void theZombieOfTheWorkedExampleGoesOverThePlate() {
        Level level = Samples.level(Samples.DOORSTOP);
        Referee referee = new Referee(level);
        State state = new State(level);
        List<String> zombie = new ArrayList<>();
        for (Move move : Move.parse("RWWWDRRRU")) {
            assertThat(referee.play(state, move)).isTrue();
            zombie.add(LevelFile.formatCell(level.grid(), state.zombie(0)));
        }
        assertThat(String.join(" ", zombie)).isEqualTo("4,1 3,1 2,1 2,0 1,0 2,0 2,0 2,0 2,0");
        assertThat(state.outcome()).isEqualTo(Outcome.WON);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', textBlock = """
            a shut gate refuses a move          | *P=E                       | R    | PLAYING | 0 | 1 |
            the player may wait in a shut gate  | P*=.E                      | RRWR | PLAYING | 4 | 3 |
            the next shut gate is a wall        | P*==E                      | RRR  | PLAYING | 2 | 2 |
            a shark opens the gates in passing  | shark: 0,0 1,0/.*P=E       | RWRR | WON     | 3 | 4 |
            a slide from a plate passes gates   | move: slide/*P=.=E         | LR   | WON     | 2 | 5 |
            a plate passed in a slide is no use | move: slide/P*.=E          | R    | PLAYING | 1 | 2 |
            a zombie with no path stands still  | P*.=.ZE                    | W    | PLAYING | 1 | 0 | 5
            a zombie leaves a shut gate         | P*..=ZE                    | RL   | PLAYING | 2 | 0 | 3
            paths start from a shut gate        | P*=....ZE                  | RRW  | PLAYING | 3 | 2 | 4
            a zombie grabs into a shut gate     | zombie: grab/P*=..ZE       | RR   | CAUGHT  | 2 | 2 | 3
            a zombie grabs out of a shut gate   | zombie: grab/P*.=ZE        | RR   | CAUGHT  | 2 | 2 | 3
            """)
    void playsByTheRules(
            String rule, String text, String moves, Outcome outcome, int turns, int player, Integer zombie) {
        State state = Referee.replay(Samples.level(text.replace('/', '\n')), Move.parse(moves));
        assertThat(List.of(state.outcome(), state.turns(), state.player())).isEqualTo(List.of(outcome, turns, player));
        assertThat(state.zombieCount() == 0 ? null : state.zombie(0)).isEqualTo(zombie);
    }

    @Test
    void thePlayerAndTheZombiesEachLookAtThePlates() {
        Level level = Samples.level("P*=E");
        Referee referee = new Referee(level);
        State state = new State(level);
        TurnLog log = referee.log();
        assertThat(state.gatesOpen()).isFalse();
        referee.play(state, Move.RIGHT);
        assertThat(List.of(log.gatesOpenForZombies(), state.gatesOpen())).containsExactly(true, true);
        referee.play(state, Move.RIGHT);
        assertThat(log.gatesOpenForZombies()).isFalse();
    }

    @Test
    void aPlanCanAskAboutBothStatesOfTheGates() {
        Referee referee = new Referee(Samples.level("move: slide\nP*.=E"));
        assertThat(referee.destination(0, Move.RIGHT, true)).isEqualTo(4);
        assertThat(referee.destination(0, Move.RIGHT, false)).isEqualTo(2);
    }
}
