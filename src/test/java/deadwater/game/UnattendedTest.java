package deadwater.game;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Button;
import deadwater.game.model.Choice;
import deadwater.game.progress.Win;
import deadwater.game.screens.play.PlayScreen;
import deadwater.game.screens.play.ResultScreen;
import deadwater.game.screens.show.TitleScreen;
import deadwater.rules.Outcome;
import java.util.HashSet;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** The attract loop, sleep, the kiosk and the battery. */
class UnattendedTest {
    private final Disk disk = new Disk();

    private Player inFirstLevel(boolean kiosk) {
        GameOptions options = Player.options(kiosk, 60, 300);
        return new Player(options, disk).tap(Button.A).tap(Button.A);
    }

    private static Set<String> captions(Player player, int millis) {
        Set<String> captions = new HashSet<>();
        for (int passed = 0; passed < millis; passed += 100) {
            captions.add(player.pass(100).caption());
        }
        return captions;
    }

    @Test
    void leftAloneTheSolverPlaysAndAPressOnlyReturns() {
        Player player = inFirstLevel(false).win().pass(57_000);
        assertThat(player.screen()).isInstanceOf(ResultScreen.class);
        boolean won = false;
        for (int passed = 0; passed < 40_000; passed += 100) {
            won |= player.pass(100).animation() != null && player.animation().outcome() == Outcome.WON;
        }
        assertThat(won).isTrue();
        assertThat(player.holdFor(Button.B, 1_000).screen()).isInstanceOf(ResultScreen.class);
        assertThat(disk.saved().levelsWon()).isOne();
    }

    @Test
    void laterItSleepsPollsSlowlyAndStillFeedsTheWatchdog() {
        Player player = inFirstLevel(false).play("W").pass(301_000);
        int polls = player.device.polls;
        assertThat(player.pass(10_000).device.asleep).isTrue();
        assertThat(player.device.polls - polls).isEqualTo(10);
        assertThat(player.device.now - player.device.lastFedAt).isLessThanOrEqualTo(1_000);
        assertThat(player.tap(Button.A).device.asleep).isFalse();
        assertThat(player.animation().turns()).isOne();
    }

    @Test
    void aDelayOfZeroIsNever() {
        Player player = Player.inLevel(Player.FIRST_BITE).pass(1_000_000);
        assertThat(player.screen()).isInstanceOf(PlayScreen.class);
        assertThat(player.device.asleep).isFalse();
    }

    @Test
    void eachVisitorStartsFreshAndTheDaysBestAreShown() {
        disk.given(progress -> progress.recordWin("shark-1", new Win(1, 99, false)));
        Player player = inFirstLevel(true).win().tap(Button.A).tap(Button.B).win();
        player.tap(Button.MENU)
                .choose(Choice.SETTINGS)
                .choose(Choice.BRIGHTNESS)
                .tap(Button.UP)
                .pass(61_000);
        assertThat(captions(player, 30_000)).contains("Today's number 1: 6 stars.");
        assertThat(player.tap(Button.A).screen()).isInstanceOf(TitleScreen.class);
        assertThat(player.device.brightness).isEqualTo(2);
        assertThat(player.tap(Button.A).caption()).startsWith("Steer the diver to the exit");
        assertThat(player.tap(Button.A).caption()).startsWith("1-1");
        assertThat(captions(player.win().pass(61_000), 30_000))
                .contains("Today's number 1: 6 stars.", "Today's number 2: 3 stars.");

        player.device.day--;
        assertThat(captions(player.pass(40_000), 40_000)).contains("Nobody has a star yet today.");
        assertThat(disk.saved().win("shark-1")).isEqualTo(new Win(1, 99, false));
        assertThat(disk.saved().game()).isNull();
    }

    @Test
    void aKioskOffersNoWayToEraseOrPowerOff() {
        Player player = inFirstLevel(true).tap(Button.MENU);
        assertThat(player.turnTo(Choice.POWER_OFF)).isFalse();
        assertThat(player.choose(Choice.HOME).turnTo(Choice.POWER_OFF)).isFalse();
        assertThat(player.choose(Choice.SETTINGS).turnTo(Choice.ERASE)).isFalse();
    }

    @Test
    void poweringOffSavesAndBlanksFirst() {
        Player player = inFirstLevel(false).play("W").fromPauseMenu(Choice.POWER_OFF);
        int writes = disk.writes;
        player.choose(Choice.YES).runToTheEnd();
        assertThat(disk.writes).isGreaterThan(writes);
        assertThat(player.device.asleep).isTrue();
        assertThat(player.device.switchedOff).isTrue();
    }

    @Test
    void aLowBatteryWakesWarnsAndPowersOff() {
        Player player = inFirstLevel(true).pass(301_000);
        player.device.batteryLow = true;
        assertThat(player.pass(4_000).caption()).startsWith("Battery low");
        assertThat(player.device.asleep).isFalse();
        player.device.endsAt = player.device.now + 60_000;
        player.runToTheEnd();
        assertThat(player.device.switchedOff).isTrue();
    }

    @Test
    void aDipOrAChargerDoesNotPowerOff() {
        Player player = inFirstLevel(false);
        player.device.batteryLow = true;
        assertThat(player.pass(2_000).screen()).isInstanceOf(PlayScreen.class);
        player.pass(5_000).play("W").device.batteryLow = false;
        player.device.endsAt = player.device.now + 30_000;
        player.runToTheEnd();
        assertThat(player.device.switchedOff).isFalse();
        assertThat(player.animation().turns()).isZero();
    }
}
