package deadwater.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import deadwater.base.device.Button;
import deadwater.game.model.Choice;
import deadwater.game.model.Frontend;
import deadwater.game.screens.play.PlayScreen;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

/** Calm motion halves the speed of what moves by itself. {@link PictureTest} covers the board. */
class CalmTest {
    @Test
    void lessonsAndTheRollCallTakeTwiceAsLong() {
        assertThat(introMillis(true)).isCloseTo(2 * introMillis(false), within(300L));
    }

    @Test
    void aCardScrollsAtHalfTheSpeed() {
        Player lively = atScrollingCard(false);
        Player calm = atScrollingCard(true);
        String first = lively.picture();
        assertThat(lively.pass(900).picture())
                .isNotEqualTo(first)
                .isEqualTo(calm.pass(1_900).picture());
    }

    @Test
    void aFrontendsClockRunsAtHalfTheSpeedAndNeverJumps() {
        AtomicLong seen = new AtomicLong();
        Player player = player(false, (description, animation, motionMillis) -> seen.set(motionMillis));
        player.tap(Button.A)
                .tap(Button.A)
                .fromPauseMenu(Choice.HOME)
                .choose(Choice.SETTINGS)
                .turnTo(Choice.CALM_IS_OFF);
        player.pass(60_000);
        long before = seen.get();
        player.tap(Button.A).pass(10_000);
        assertThat(seen.get() - before).isCloseTo(5_000, within(100L));
    }

    private static long introMillis(boolean calm) {
        Player player = player(calm, Frontend.NONE).tap(Button.A);
        long start = player.device.now;
        while (player.screen().isWatched()) {
            player.pass(1);
        }
        assertThat(player.screen()).isInstanceOf(PlayScreen.class);
        return player.device.now - start;
    }

    private static Player atScrollingCard(boolean calm) {
        Player player = player(calm, Frontend.NONE).tap(Button.A);
        while (player.screen().isWatched() && !player.caption().startsWith("A shark swims")) {
            player.pass(1);
        }
        return player;
    }

    private static Player player(boolean calm, Frontend frontend) {
        Disk disk = new Disk();
        disk.given(progress -> progress.preferences(progress.preferences().withCalm(calm)));
        FakeHandheld device = new FakeHandheld(16, 16);
        return new Player(device, new Game(device.handheld(), frontend, Player.options(null), disk.services()));
    }
}
