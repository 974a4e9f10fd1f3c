package deadwater.leds.animation;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.leds.animation.SearchModel.Phase;
import deadwater.rules.Attempt;
import deadwater.rules.Distances;
import deadwater.rules.Grid;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.Outcome;
import deadwater.rules.RandomLevels;
import deadwater.rules.Referee;
import deadwater.rules.State;
import deadwater.rules.TurnLog;
import deadwater.rules.format.LevelFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class SearchTest {
    private static Search searchIn(String text) {
        AnimatedBoard board = new AnimatedBoard(LevelFile.parse("test", text));
        board.showSearch(true);
        return board.search();
    }

    private static List<String> sentences(String text) {
        Search search = searchIn(text);
        List<String> sentences = new ArrayList<>();
        for (int stage = 0; stage <= search.lastStage(); stage++) {
            search.goTo(stage);
            sentences.add(search.sentence());
        }
        return sentences;
    }

    @Test
    void theRingsSpreadAndThenTheZombieSettlesItsTie() {
        assertThat(sentences("P..\n.Z.\n..E"))
                .containsExactly(
                        "Ring 0 is your own cell, where the search starts.",
                        "Ring 1 is 2 new cells beside ring 0.",
                        "Ring 2 is 3 new cells beside ring 1, and finds a zombie.",
                        "Ring 3 is 2 new cells beside ring 2.",
                        "Ring 4 is 1 new cell beside ring 3. The search ends.",
                        "The zombie at 1,1 sees up 1, right 3, down 3 and left 1.",
                        "A tie of up and left at 1. The order is up, right, down, left: so up.");
    }

    @Test
    void itSaysWhyAZombieStandsStill() {
        assertThat(searchIn("PZ.E").sentence()).contains("beside you");
        assertThat(searchIn("PE#.Z").sentence()).contains("never reaches");
        assertThat(searchIn("hungry: yes\nshark: 4,0 3,0\nPE.Z.").sentence()).contains("eats the zombie");
        assertThat(searchIn("Z#PE#Z").sentence()).isEqualTo("The zombies stand still.");
        assertThat(searchIn("Z.PE#Z").sentence()).isEqualTo("One zombie goes right. The other stands still.");
    }

    @Test
    void aSharkThatOpensTheGatesMakesTheZombieCountAgain() {
        assertThat(sentences("shark: 0,1 1,1\nP.=.Z\n.*##E"))
                .endsWith(
                        "If you wait, a shark opens the gates first, so the search is made again.",
                        "The zombie at 4,0 sees down 5 and left 3.",
                        "The zombie goes left, where the number is lowest: 3.");
    }

    /** The step is read off the numbers as a pupil would read it, and compared with the one that the referee takes. */
    @Test
    void everyZombieStepsToTheFirstOfTheLowestNumbersOnShow() {
        Random random = new Random(23);
        int steps = 0;
        int recounts = 0;
        int fromShutGates = 0;
        for (int round = 0; round < 2_500; round++) {
            Level level = RandomLevels.level(random, 8, 3);
            Attempt attempt = new Attempt(level, 40);
            AnimatedBoard board = new AnimatedBoard(attempt);
            board.showSearch(true);
            Search search = board.search();
            Referee referee = new Referee(level);
            State waited = new State(level);
            for (int turn = 0; turn < 25 && attempt.state().outcome() == Outcome.PLAYING; turn++) {
                State state = attempt.state();
                Distances printed = Distances.of(state);
                for (int cell = 0; cell < level.grid().cells(); cell++) {
                    assertThat(search.shownAt(cell) == printed.at(cell)).isTrue();
                }
                waited.copyFrom(state);
                referee.play(waited, Move.WAIT);
                boolean zombiesMoved = referee.log().caught() != TurnLog.Catch.BITTEN;
                for (int stage = search.lastRing() + 1; stage <= search.lastStage() && zombiesMoved; stage++) {
                    search.goTo(stage);
                    recounts += search.phase() == Phase.RECOUNTING ? 1 : 0;
                    for (int i = 0; i < state.zombieCount() && search.phase() == Phase.CHOOSING; i++) {
                        int zombie = state.zombie(i);
                        if (zombie == search.watched(0)) {
                            int stop = referee.log().zombieStop(i);
                            assertThat(search.choice(zombie))
                                    .isEqualTo(level.grid().heading(zombie, stop));
                            if (!search.isDoomed(zombie)) {
                                assertThat(readOff(search, level.grid(), zombie, state.player()))
                                        .as("round %d, turn %d", round, turn)
                                        .isEqualTo(stop);
                            }
                            steps += stop != zombie ? 1 : 0;
                            fromShutGates += stop != zombie && search.shownAt(zombie) == Distances.NO_PATH ? 1 : 0;
                        }
                    }
                }
                attempt.play(Move.of(random.nextInt(Move.COUNT)));
                board.cut(0);
            }
        }
        assertThat(List.of(steps, recounts, fromShutGates)).allMatch(count -> count > 30);
    }

    private static int readOff(Search search, Grid grid, int zombie, int player) {
        int best = zombie;
        int lowest = Integer.MAX_VALUE;
        for (Move way : List.of(Move.UP, Move.RIGHT, Move.DOWN, Move.LEFT)) {
            int cell = grid.neighbour(zombie, way);
            if (cell != Grid.NOWHERE && search.shownAt(cell) != Distances.NO_PATH && search.shownAt(cell) < lowest) {
                best = cell;
                lowest = search.shownAt(cell);
            }
        }
        return best == player ? zombie : best;
    }

    @Test
    void aPeekShowsTheWaysThatTheZombiesTakeWhileThePlayerWaits() {
        Random random = new Random(24);
        for (int round = 0; round < 1_000; round++) {
            Level level = RandomLevels.level(random, 8, 3);
            AnimatedBoard board = new AnimatedBoard(level);
            board.peek(true);
            Referee referee = new Referee(level);
            State state = new State(level);
            for (int turn = 1;
                    turn < 20 && referee.play(state, Move.WAIT) && !state.hasSharkAt(state.player());
                    turn++) {
                for (int i = 0; i < state.zombieCount(); i++) {
                    if (state.zombie(i) != Grid.NOWHERE) {
                        assertThat(board.ways().zombie(i, turn))
                                .as("round %d", round)
                                .isEqualTo(state.zombie(i));
                    }
                }
            }
        }
    }

    @Test
    void everyStageHasAFocusOnTheBoardAndASentenceThatFitsATerminal() {
        Random random = new Random(25);
        for (int round = 0; round < 300; round++) {
            Level level = RandomLevels.level(random, 12, 4);
            AnimatedBoard board = new AnimatedBoard(level);
            board.showSearch(true);
            Search search = board.search();
            for (int stage = 0; stage <= search.lastStage(); stage++) {
                search.goTo(stage);
                assertThat(search.sentence().length()).isLessThan(79);
                assertThat(search.focus()).isBetween(0, level.grid().cells() - 1);
                if (stage <= search.lastRing()) {
                    assertThat(search.ringOf(search.focus())).isEqualTo(stage);
                }
            }
        }
    }
}
