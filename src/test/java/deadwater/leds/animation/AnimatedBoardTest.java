package deadwater.leds.animation;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.rules.Attempt;
import deadwater.rules.Grid;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.Outcome;
import deadwater.rules.format.LevelFile;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AnimatedBoardTest {
    private static AnimatedBoard after(String levelText, String moves) {
        Level level = LevelFile.parse("test", levelText);
        Attempt attempt = new Attempt(level, moves.length());
        AnimatedBoard animation = new AnimatedBoard(attempt);
        for (Move move : Move.parse(moves)) {
            attempt.play(move);
            animation.playTurn(0);
        }
        return animation;
    }

    @Test
    void aTurnPlaysPlayerThenSharksThenZombies() {
        AnimatedBoard animation = after("shark: 0,2 2,2\nP....Z\n......\n.....E", "R");
        List<String> order = new ArrayList<>();
        for (int now = 0; !animation.isSettled(); now += 10) {
            animation.advance(now);
            String moving = (animation.player().moving ? "P" : "")
                    + (animation.shark(0).moving ? "S" : "")
                    + (animation.zombie(0).moving ? "Z" : "");
            if (!moving.isEmpty() && !order.contains(moving)) {
                order.add(moving);
            }
        }
        assertThat(order).containsExactly("P", "S", "Z");
    }

    @Test
    void aCatchShowsOnlyWhoDidItAndOnlyOnceItHasHappened() {
        AnimatedBoard animation = after("zombie: grab\nshark: 1,1 1,0\nP..Z\n...E", "R");
        assertThat(animation.outcome()).isEqualTo(Outcome.PLAYING);
        animation.advance(1_000);
        assertThat(animation.outcome()).isEqualTo(Outcome.CAUGHT);
        assertThat(animation.shark(0).isCulprit()).isTrue();
        assertThat(animation.zombie(0).isCulprit()).isFalse();

        AnimatedBoard grabbed = after("zombie: grab\nP..Z\n...E", "R");
        grabbed.advance(1_000);
        assertThat(grabbed.zombie(0).isCulprit()).isTrue();
    }

    @Test
    void anEatenZombieIsSeenWalkingIntoTheJaws() {
        AnimatedBoard animation = after("hungry: yes\nshark: 2,1 2,0\nP..Z\nE...", "W");
        animation.advance(animation.settlesAt() - 1);
        assertThat(animation.zombie(0).isVisible()).isTrue();
        assertThat(Math.round(animation.zombie(0).column())).isEqualTo(2);
        animation.advance(animation.settlesAt());
        assertThat(animation.zombie(0).isVisible()).isFalse();
    }

    @Test
    void easesBySmoothstep() {
        assertThat(AnimatedBoard.eased(2, 6, 0.25f)).isEqualTo(2.625f);
        assertThat(AnimatedBoard.eased(2, 6, 0.5f)).isEqualTo(4);
        assertThat(AnimatedBoard.eased(2, 6, -1)).isEqualTo(2);
        assertThat(AnimatedBoard.eased(2, 6, 9)).isEqualTo(6);
    }

    @Test
    void theGatesHoldForTheWholeOfASlide() {
        AnimatedBoard animation = after("move: slide\nP*#\n.=#\n#.#\n#.E", "RD");
        animation.advance(animation.settlesAt() - 1);
        assertThat(animation.gatesOpen()).isTrue();
        animation.advance(animation.settlesAt());
        assertThat(animation.gatesOpen()).isFalse();
    }

    @Test
    void aZombiesNextStepAllowsForTheSharkThatIsAboutToPressAPlate() {
        AnimatedBoard animation = after("shark: 0,1 1,1\nP.=Z\n.*#E", "");
        assertThat(animation.gatesOpen()).isFalse();
        assertThat(animation.zombie(0).nextCell())
                .isEqualTo(animation.level().grid().cell(2, 0));
    }

    @Test
    void onlyAPeekShowsWhichOfItsEqualWaysAZombieTakes() {
        AnimatedBoard animation = after(".....\n..#..\nP.#.Z\n..#..\n....E", "");
        Actor zombie = animation.zombie(0);
        for (boolean peeking : new boolean[] {false, true, false}) {
            animation.peek(peeking);
            assertThat(Stream.of(Move.values()).filter(zombie::mayGo)).isEqualTo(Move.parse(peeking ? "U" : "UDL"));
            assertThat(zombie.nextCell())
                    .isEqualTo(peeking ? animation.level().grid().cell(4, 1) : Grid.NOWHERE);
        }
    }

    @Test
    void anEnemyWithOneWayShowsItAndOneThatStandsStillShowsNone() {
        AnimatedBoard animation = after("shark: 0,1 1,1\nP..Z#Z\n..#E##", "");
        assertThat(Stream.of(Move.values()).filter(animation.shark(0)::mayGo)).containsExactly(Move.RIGHT);
        assertThat(Stream.of(Move.values()).filter(animation.zombie(0)::mayGo)).containsExactly(Move.LEFT);
        assertThat(Stream.of(Move.values()).filter(animation.zombie(1)::mayGo)).isEmpty();
    }
}
