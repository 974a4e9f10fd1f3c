package deadwater.game;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Button;
import deadwater.base.jobs.Job;
import deadwater.base.jobs.LateWorkers;
import deadwater.game.model.Choice;
import deadwater.game.screens.play.PlayScreen;
import deadwater.rules.Move;
import deadwater.rules.format.LevelFile;
import org.junit.jupiter.api.Test;

class HintTest {
    private static final Choice ASK = Choice.HINT;

    @Test
    void followingHintsWinsAtPar() {
        Player player = Player.inLevel(Player.FIRST_BITE);
        StringBuilder followed = new StringBuilder();
        for (int turn = 0; turn < 7; turn++) {
            Move hint = player.fromPauseMenu(ASK).pass(1_000).animation().hint();
            assertThat(player.caption()).containsIgnoringCase(hint.name());
            followed.append(hint.letter());
            player.tap(Player.button(hint));
        }
        assertThat(followed).hasToString("UDWLULL");
        assertThat(player.pass(2_000).caption()).startsWith("Won in 7");
    }

    @Test
    void aLostPositionOffersTheLastOneThatWasNot() {
        // After a fifth wait the zombie is between the player and the exit for good.
        Player player = Player.inLevel("P.....Z\n#E#####");
        player.play("WWWWWWW").fromPauseMenu(ASK);
        assertThat(player.caption()).startsWith("This position is lost. Rewind to turn 4?");
        assertThat(player.tap(Button.A).animation().turns()).isEqualTo(4);
        assertThat(player.fromPauseMenu(ASK).caption()).isEqualTo("Hint: go right.");
    }

    @Test
    void aCatchIsALostPosition() {
        Player player = Player.inLevel(Player.FIRST_BITE).play("LL").fromPauseMenu(ASK);
        assertThat(player.caption()).startsWith("This position is lost. Rewind to turn 1?");
    }

    @Test
    void aLevelThatCannotBeWonSaysSo() {
        assertThat(Player.inLevel("P.#E").fromPauseMenu(ASK).caption()).isEqualTo("This level cannot be won.");
        assertThat(Player.inLevel("P.#E").play("RL").fromPauseMenu(ASK).caption())
                .isEqualTo("This level cannot be won.");
    }

    @Test
    void thePictureGoesOnWhileTheSearchIsSlow() {
        LateWorkers jobs = new LateWorkers(Job.Lane.SEARCHING);
        GameOptions options = Player.options(LevelFile.parse("test", Player.FIRST_BITE));
        Player player = new Player(new FakeHandheld(16, 16), options, new Disk().services(jobs));
        String waiting = player.pass(3_000).fromPauseMenu(ASK).pass(400).picture();
        assertThat(player.pass(200).picture()).isNotEqualTo(waiting);
        assertThat(player.tap(Button.B).screen()).isInstanceOf(PlayScreen.class);
        player.fromPauseMenu(ASK);
        jobs.runNewestFirst();
        assertThat(player.pass(40).caption()).isEqualTo("Hint: go up.");
    }
}
