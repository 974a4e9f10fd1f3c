package deadwater.game;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Button;
import deadwater.game.model.Choice;
import deadwater.rules.Outcome;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlanModeTest {
    private static Player planning(String level) {
        return Player.inLevel(level).fromPauseMenu(Choice.PLAN_MODE);
    }

    private static Player run(Player player) {
        return player.tap(Button.A).pass(5_000);
    }

    @Test
    void aRouteWithAWaitIsLaidWhileEnemiesStayStillAndThenWins() {
        Player player =
                planning(Player.FIRST_BITE).play("UD").holdFor(Button.A, 500).play("LULL");
        assertThat(player.animation().trail().length()).isEqualTo(7);
        assertThat(player.animation().turns()).isZero();
        assertThat(run(player).caption()).startsWith("Won in 7");
    }

    @Test
    void aUsedUpRoutePausesAndCanBeExtended() {
        Player player = run(planning("P...E").play("RR"));
        assertThat(player.position()).isEqualTo("2,0");
        assertThat(player.play("RR").position()).isEqualTo("2,0");
        assertThat(run(player).caption()).startsWith("Won in 4");
    }

    @Test
    void aRoutePausesBeforeAStepIntoAnEnemy() {
        Player player = run(planning("P...ZE").play("RRRR"));
        assertThat(player.position()).isEqualTo("2,0");
        assertThat(player.animation().outcome()).isEqualTo(Outcome.PLAYING);
        assertThat(player.animation().trail().length()).isEqualTo(2);
    }

    @Test
    void aSharkCanStillCatchAndBUndoes() {
        Player player = run(planning("shark: 2,2 2,0\nP...E\n##.##\n##.##").play("RRRR"));
        assertThat(player.caption()).startsWith("Caught by a shark");
        assertThat(player.animation().trail().length()).isZero();
        assertThat(player.tap(Button.B).position()).isEqualTo("1,0");
    }

    @Test
    void bTakesBackTheRouteAndThenTheTurns() {
        Player player = run(planning("P.....E").play("RR")).play("RR");
        assertThat(player.tap(Button.B).animation().trail().length()).isOne();
        assertThat(player.tap(Button.B).animation().turns()).isEqualTo(2);
        assertThat(player.holdFor(Button.B, 1_000).animation().turns()).isZero();
    }

    @Test
    void aSlideIsPlannedToWhereItStopsAndWallsAreRefused() {
        Player player =
                planning("move: slide\n..#.P\n.....\n...#.\n##.##\n....E").play("ULDLDRDR");
        assertThat(player.animation().trail().length()).isEqualTo(7);
        assertThat(run(player).caption()).startsWith("Won in 7");
    }

    @Test
    void undoBringsBackARouteThatAHintOrARestartCleared() {
        Player player = run(planning("P.....E").play("R")).play("RRR");

        player.fromPauseMenu(Choice.HINT).pass(2_000);
        assertThat(player.animation().trail().length()).isZero();
        assertThat(player.tap(Button.B).animation().trail().length()).isEqualTo(3);

        player.fromPauseMenu(Choice.RESTART).tap(Button.B);
        assertThat(player.animation().turns()).isOne();
        assertThat(player.animation().trail().length()).isEqualTo(3);
    }

    @Test
    void aRouteIsSavedWithTheGame(@TempDir Path folder) {
        Player.inFirstLevel(folder, false, 16, 16)
                .fromPauseMenu(Choice.PLAN_MODE)
                .play("URRRRD")
                .quit();

        Player later = Player.atTitle(new Disk(folder)).pass(5_000);

        assertThat(later.animation().trail().length()).isEqualTo(6);
        assertThat(run(later).caption()).startsWith("Won in 6");
    }

    @Test
    void theMenuSwitchesBackAndDropsTheRoute() {
        Player player = planning("P...E").play("RR").fromPauseMenu(Choice.STEP_MODE);
        assertThat(player.animation().trail().length()).isZero();
        assertThat(player.play("R").position()).isEqualTo("1,0");
    }
}
