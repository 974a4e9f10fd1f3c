package deadwater.game;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Button;
import deadwater.base.device.Sound;
import deadwater.base.jobs.Job;
import deadwater.base.jobs.LateWorkers;
import deadwater.game.model.Choice;
import deadwater.game.model.Frontend;
import deadwater.game.progress.Win;
import deadwater.game.screens.menu.MenuScreen;
import deadwater.game.screens.play.PlayScreen;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.rules.Outcome;
import deadwater.rules.format.LevelFile;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StepModeTest {
    private final Player player = Player.inLevel(Player.FIRST_BITE);

    private static Player inRollCall(int buttonsDownAtStart) {
        FakeHandheld device = new FakeHandheld(16, 16);
        device.down = buttonsDownAtStart;
        GameOptions options = Player.options(LevelFile.parse("test", Player.FIRST_BITE));
        return new Player(device, options, new Disk().services());
    }

    @Test
    void pressesDuringAnAnimationCountAndWin() {
        player.play("UDWLULL").pass(2_000);
        assertThat(player.caption()).startsWith("Won in 7, par 7: 3 of 3 stars");
        assertThat(player.device.timesHeard[Sound.STEP.ordinal()]).isEqualTo(7);
        assertThat(player.device.timesHeard[Sound.WIN.ordinal()]).isOne();
    }

    @ParameterizedTest
    @CsvSource({"7, 7, 3", "8, 7, 2", "10, 7, 2", "11, 7, 1", "4, 2, 2", "5, 2, 1", "50, 0, 0"})
    void starsAreGivenAgainstPar(int turns, int par, int stars) {
        assertThat(Win.in(turns, par, false).stars()).isEqualTo(stars);
    }

    @Test
    void aButtonStuckAtStartIsIgnoredUntilItIsReleased() {
        Player stuck = inRollCall(Button.RIGHT.bit()).pass(500);
        assertThat(stuck.screen()).isNotInstanceOf(PlayScreen.class);
        assertThat(stuck.pass(3_000).tap(Button.UP).pass(2_000).position()).isEqualTo("3,0");
        assertThat(stuck.tap(Button.B).release(Button.RIGHT).tap(Button.RIGHT).position())
                .isEqualTo("4,1");
    }

    @Test
    void aWallIsABumpAndNoTurn() {
        assertThat(player.play("D").animation().turns()).isZero();
        assertThat(player.device.timesHeard[Sound.BUMP.ordinal()]).isOne();
    }

    @Test
    void aCatchNamesWhoDidItAndCanBeUndone() {
        player.play("LL").pass(500);
        assertThat(player.caption()).startsWith("Caught by a shark");
        assertThat(player.device.timesHeard[Sound.CATCH.ordinal()]).isOne();
        assertThat(player.play("RW").animation().turns()).isEqualTo(2);
        assertThat(player.tap(Button.B).position()).isEqualTo("2,1");
        assertThat(player.play("L").pass(2_000).tap(Button.A).animation().turns())
                .isOne();
    }

    @Test
    void aHeldPadRepeatsButNeverIntoACatch() {
        Player walker = Player.inLevel("shark: 6,0 6,1\nP......E\n######.#");
        walker.holdFor(Button.RIGHT, 5_000);
        assertThat(walker.position()).isEqualTo("5,0");
        assertThat(walker.play("R").pass(500).animation().outcome()).isEqualTo(Outcome.CAUGHT);
    }

    @Test
    void repeatsDoNotQueueUp() {
        Player walker = Player.inLevel("P" + ".".repeat(60) + "E").holdFor(Button.RIGHT, 1_000);
        int turns = walker.animation().turns();
        assertThat(turns).isBetween(3, 10);
        assertThat(walker.pass(3_000).animation().turns()).isEqualTo(turns);
    }

    @Test
    void holdingBRewindsThousandsOfTurns() {
        player.play("W".repeat(3_000));
        assertThat(player.animation().turns()).isEqualTo(3_000);
        assertThat(player.holdFor(Button.B, 400_000).animation().turns()).isZero();
    }

    @Test
    void aLongOrUnprintableNameIsCutAndMadeSafe() {
        assertThat(Player.inLevel("name: \u001b[2J" + "x".repeat(500) + "\nP.E").caption())
                .isEqualTo("?[2J" + "x".repeat(20) + "..");
    }

    @Test
    void aFrontendSeesTheSettledLevelUnderThePauseMenu() {
        FakeHandheld device = new FakeHandheld(16, 16);
        AtomicReference<AnimatedBoard> seen = new AtomicReference<>();
        GameOptions options = Player.options(LevelFile.parse("test", Player.FIRST_BITE));
        Frontend frontend = (description, animation, now) -> seen.set(animation);
        Player watched = new Player(device, new Game(device.handheld(), frontend, options, new Disk().services()));
        assertThat(watched.pass(3_000).play("U").tap(Button.MENU).screen()).isInstanceOf(MenuScreen.class);
        assertThat(seen.get().turns()).isOne();
        assertThat(seen.get().isSettled()).isTrue();
    }

    @Test
    void theMenuRestarts() {
        assertThat(player.play("UD").fromPauseMenu(Choice.RESTART).animation().turns())
                .isZero();
    }

    @Test
    void thePadLooksAroundWhilePeekingAndMovesNobody() {
        Player wide = Player.inLevel("P" + ".".repeat(40) + "#.E", 8, 8);
        wide.hold(Button.MENU).pass(400).holdFor(Button.RIGHT, 8_000);
        assertThat(wide.device.shown.isLit(4, 3)).as("the far wall").isTrue();
        assertThat(wide.release(Button.MENU).animation().turns()).isZero();
    }

    @Test
    void soundCanBeSwitchedOff() {
        player.fromPauseMenu(Choice.SETTINGS)
                .choose(Choice.SOUND_IS_ON)
                .tap(Button.B)
                .tap(Button.B);
        int[] heard = player.device.timesHeard.clone();
        assertThat(player.play("DLL").pass(1_000).device.timesHeard).isEqualTo(heard);
    }

    @Test
    void aWinWithNoKnownParClaimsNoStars() {
        Disk disk = new Disk();
        disk.given(progress -> progress.beginGame("vast", LevelFile.parse("test", "P.E")));
        Player winner = new Player(
                new FakeHandheld(16, 16), Player.options(null), disk.services(new LateWorkers(Job.Lane.SEARCHING)));
        winner.play("RR");
        assertThat(disk.saved().win("vast")).isEqualTo(new Win(0, 2, true));
    }
}
