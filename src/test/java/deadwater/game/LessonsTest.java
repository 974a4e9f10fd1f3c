package deadwater.game;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Button;
import deadwater.game.model.Choice;
import deadwater.game.model.Content;
import deadwater.game.model.MenuItem;
import deadwater.game.screens.play.PlayScreen;
import deadwater.game.screens.show.AttractLoop;
import deadwater.game.screens.show.CountdownScreen;
import deadwater.gui.keys.KeyTip;
import deadwater.gui.picture.ScreenCopy;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.rules.Move;
import deadwater.rules.Outcome;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LessonsTest {
    private final Disk disk = new Disk();

    private Player lessons() {
        return Player.atTitle(disk).tap(Button.A).tap(Button.A).fromPauseMenu(Choice.LESSONS);
    }

    private static boolean isInLesson(Player player) {
        return player.screen().content() instanceof Content.Practice;
    }

    @Test
    void aStrangerWhoDoesAsTheyAreToldSteersTheDiverHome() {
        Player player = Player.atTitle(disk).tap(Button.A);
        assertThat(player.caption()).isEqualTo("Steer the diver to the exit.");
        assertThat(player.play("RRRR").caption()).startsWith("Won");
        assertThat(player.play("RR").pass(1_500).caption()).startsWith("A shark swims");
        assertThat(player.animation().turns()).isZero();

        assertThat(player.play("RRR").caption()).startsWith("Caught");
        assertThat(player.tap(Button.B).animation().turns()).isEqualTo(2);
        assertThat(player.play("UURRRRDD").pass(10_000).caption()).startsWith("1-1");
        assertThat(disk.saved().levelsWon()).isZero();
    }

    @Test
    void theFirstLessonWaitsWhileAStrangerReadsIt() {
        Player player = Player.atTitle(disk).tap(Button.A).pass(4_000);
        assertThat(player.animation().turns()).isZero();
        assertThat(player.play("RRRR").caption()).startsWith("Won");
    }

    @ParameterizedTest
    @CsvSource({
        "GOAL, WON",
        "SHARK, CAUGHT",
        "ZOMBIE, WON",
        "TIE, WON",
        "SLIDE, WON",
        "GRAB, CAUGHT",
        "HUNGRY, WON",
        "STACK, WON",
        "GATE, WON",
        "WAIT, WON",
        "PEEK, PLAYING",
        "HINT, WON"
    })
    void leftAloneALessonActsOutItsPointAndAPlayerCanWinIt(String name, Outcome ending) {
        Player player = lessons().choose(name);
        AnimatedBoard demoMoves = player.animation();
        assertThat(player.pass(20_000).isAt(Choice.LESSON)).isTrue();
        assertThat(demoMoves.outcome()).isEqualTo(ending);
        switch (name) {
            case "HUNGRY" -> assertThat(demoMoves.zombie(0).isVisible()).isFalse();
            case "STACK" ->
                assertThat(demoMoves.zombiesWith(demoMoves.zombie(0))).isEqualTo(2);
            default -> {}
        }
        assertThat(player.tap(Button.A).win().pass(1_000).isAt(Choice.LESSON)).isTrue();
    }

    @Test
    void noKeyOfTheHelpHasTwoMeaningsAndTheOneThatSkipsDoesSo() {
        Player player = lessons();
        for (MenuItem lesson : player.menu().items()) {
            for (boolean takesOver : List.of(false, true)) {
                player.choose(lesson.id()).play(takesOver ? "L" : "");
                List<KeyTip> tips = KeyTip.allFor(ScreenCopy.of(player.screen(), null), true);
                assertThat(tips.stream().map(tip -> tip.key().replace("hold ", "")))
                        .as(lesson.id())
                        .doesNotHaveDuplicates();
                KeyTip skip = tips.get(tips.size() - 1);
                assertThat(skip.verb()).isEqualTo("skip");
                assertThat(isInLesson(player.tap(skip.action().button()))).isFalse();
            }
            assertThat(isInLesson(player.choose(lesson.id()).tap(Button.B))).isFalse();
        }
    }

    @Test
    void theButtonThatALessonTeachesDoesWhatItTeaches() {
        Player player = lessons().choose("WAIT").play("WW");
        assertThat(player.animation().turns()).isEqualTo(2);

        player.tap(Button.MENU).choose("PEEK").hold(Button.MENU).pass(600);
        assertThat(player.caption()).startsWith("Peeking");
        player.release(Button.MENU)
                .pass(40)
                .choose("HINT")
                .fromPauseMenu(Choice.HINT)
                .pass(1_000);
        assertThat(isInLesson(player)).isTrue();
        assertThat(player.animation().hint()).isEqualTo(Move.RIGHT);
    }

    @Test
    void toPeekInALessonThatIsBeingPlayedDoesNotSkipIt() {
        Player player = lessons().choose("ZOMBIE").play("L").hold(Button.MENU).pass(600);
        assertThat(player.caption()).startsWith("Peeking");
        assertThat(player.release(Button.MENU).play("L").animation().turns()).isEqualTo(2);
    }

    @Test
    void aPeekThatNeverEndsDoesNotKeepAKioskFromItsNextVisitor() {
        Player visitor = new Player(Player.options(true, 25, 300), disk).tap(Button.A);
        visitor.tap(Button.A).fromPauseMenu(Choice.LESSONS).choose("PEEK").hold(Button.MENU);
        assertThat(visitor.pass(50_000).screen()).isInstanceOf(AttractLoop.class);
    }

    @Test
    void aLessonThatIsLeftHalfPlayedGoesOnByItself() {
        assertThat(Player.atTitle(disk).tap(Button.A).play("U").pass(45_000).screen())
                .isInstanceOf(PlayScreen.class);
    }

    @Test
    void aKiosksVisitorHasTheirWholeTimeAfterTheIntroduction() {
        Player visitor = new Player(Player.options(true, 25, 300), disk).tap(Button.A);
        while (!(visitor.screen() instanceof PlayScreen)) {
            assertThat(visitor.pass(100).screen()).isNotInstanceOf(CountdownScreen.class);
        }
        assertThat(visitor.pass(16_000).screen()).isInstanceOf(PlayScreen.class);
        assertThat(visitor.pass(2_000).screen()).isInstanceOf(CountdownScreen.class);
    }
}
