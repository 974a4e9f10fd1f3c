package deadwater.game;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Button;
import deadwater.game.model.Request;
import deadwater.rules.format.LevelFile;
import org.junit.jupiter.api.Test;

/** The mouse, and the keys that are not buttons. */
class RequestsTest {
    private static Player click(Player player, int column, int row) {
        return player.request(
                new Request.PointAt(player.animation().level().grid().cell(column, row)));
    }

    @Test
    void aClickBesideThePlayerMovesAndOneOnThemWaits() {
        Player player = click(click(Player.inLevel("P...E"), 1, 0), 1, 0);
        assertThat(player.position()).isEqualTo("1,0");
        assertThat(player.animation().turns()).isEqualTo(2);
    }

    @Test
    void aFarClickLaysATrailRoundWallsAndASecondRunsIt() {
        Player player = click(Player.inLevel("P#E\n..."), 2, 0);
        assertThat(player.animation().trail().length()).isEqualTo(4);
        assertThat(player.animation().turns()).isZero();
        assertThat(click(player, 2, 0).pass(3_000).caption()).startsWith("Won in 4");
    }

    @Test
    void aButtonTakesOverFromAClickedTrailAndAWallCannotBeReached() {
        Player player = click(Player.inLevel("P#E\n..."), 2, 0).play("D");
        assertThat(player.animation().trail().length()).isZero();
        assertThat(click(player, 1, 0).animation().turns()).isOne();
    }

    @Test
    void shortcutsRestartAndHint() {
        Player player = Player.inLevel(Player.FIRST_BITE).play("LL").request(Request.Shortcut.RESTART);
        assertThat(player.animation().turns()).isZero();
        assertThat(player.request(Request.Shortcut.HINT).caption()).isEqualTo("Hint: go up.");
    }

    @Test
    void anyLevelOfTheMapOpens() {
        Player player = Player.inLevel(Player.FIRST_BITE).tap(Button.MENU).request(new Request.OpenStage("crowd-9"));
        assertThat(player.tap(Button.A).caption()).startsWith("7-9");
    }

    @Test
    void aDroppedLevelIsPlayedEvenFromSleep() {
        Player player = new Player(Player.options(false, 5, 10), new Disk());
        player.pass(20_000).request(new Request.PlayLevel(LevelFile.parse("test", "name: Dropped\nP.E")));
        assertThat(player.tap(Button.A).caption()).isEqualTo("Dropped");
    }
}
