package deadwater.game;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Button;
import deadwater.game.model.Choice;
import deadwater.game.model.Request;
import deadwater.game.progress.Progress;
import deadwater.game.screens.play.PlayScreen;
import deadwater.rules.Attempt;
import deadwater.rules.Move;
import deadwater.rules.format.LevelFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Nothing that a player did is thrown away, unless they ask for that. */
class KeptPlayTest {
    @TempDir
    Path folder;

    private Player start() {
        return new Player(Player.options(false, 120, 600), new Disk(folder));
    }

    private Player inFirstLevel() {
        return start().tap(Button.A).tap(Button.A);
    }

    private static Player reopen(Player player, String world, String stage) {
        return player.fromPauseMenu(Choice.MAP).choose(world).choose(stage).tap(Button.A);
    }

    @Test
    void aLevelStaysWhileItsOwnerThinks() {
        Player player = inFirstLevel().play("W").pass(599_000);
        assertThat(player.screen()).isInstanceOf(PlayScreen.class);
        assertThat(player.play("W").animation().turns()).isEqualTo(2);
        assertThat(player.tap(Button.MENU).pass(599_000).isAt(Choice.RESUME)).isTrue();
    }

    @Test
    void theFirstRoundOfARunIsReturnedTo() {
        Player player =
                inFirstLevel().fromPauseMenu(Choice.HOME).choose(Choice.ENDLESS).tap(Button.A);
        String round = player.play("W").caption();
        reopen(player, "shark", "shark-2").fromPauseMenu(Choice.HOME).choose(Choice.ENDLESS);
        assertThat(player.choose(Choice.NEXT_ROUND).tap(Button.A).caption()).isEqualTo(round);
        assertThat(player.animation().turns()).isOne();

        player.fromPauseMenu(Choice.HOME)
                .choose(Choice.ENDLESS)
                .choose(Choice.NEW_RUN)
                .choose(Choice.YES)
                .tap(Button.A);
        assertThat(player.caption()).startsWith("Round 1").isNotEqualTo(round);
        assertThat(player.animation().turns()).isZero();
    }

    @Test
    void everyPuzzleKeepsItsMovesWhileOthersArePlayedAndOverARestart() {
        Player player = inFirstLevel()
                .play("WW")
                .fromPauseMenu(Choice.HOME)
                .openDaily()
                .tap(Button.A)
                .play("W");
        assertThat(reopen(player, "shark", "shark-1").animation().turns()).isEqualTo(2);
        player.fromPauseMenu(Choice.SKIP).tap(Button.A).quit();

        Player later = start().tap(Button.A);
        assertThat(later.caption()).startsWith("1-2");
        assertThat(reopen(later, "shark", "shark-1").animation().turns()).isEqualTo(2);
        assertThat(later.fromPauseMenu(Choice.HOME)
                        .openDaily()
                        .tap(Button.A)
                        .animation()
                        .turns())
                .isOne();
    }

    @Test
    void aSecondGameOnTheFolderRollsNothingBack() {
        Player first =
                inFirstLevel().fromPauseMenu(Choice.HOME).choose(Choice.ENDLESS).tap(Button.A);
        Player second = new Player(Player.options(LevelFile.parse("test", Player.FIRST_BITE)), new Disk(folder));
        first.win().tap(Button.A).tap(Button.A).play("W").quit();
        second.tap(Button.A)
                .fromPauseMenu(Choice.SETTINGS)
                .choose(Choice.SOUND_IS_ON)
                .quit();

        Progress saved = new Disk(folder).saved();
        assertThat(saved.endless().round()).isOne();
        assertThat(saved.game().moves()).containsExactly(Move.WAIT);
        assertThat(saved.preferences().sound()).isFalse();
    }

    @Test
    void aFailedSaveIsTriedAgainAndItsWarningEnds() {
        Disk disk = new Disk();
        disk.full = true;
        Player player = Player.atTitle(disk).tap(Button.A).tap(Button.A).win();
        assertThat(player.caption()).isEqualTo("Progress is not being saved.");
        int writes = disk.writes;
        player.pass(40_000);
        assertThat(disk.writes).isGreaterThan(writes);

        disk.full = false;
        assertThat(player.pass(5_000).tap(Button.B).win().caption()).startsWith("Won");
        disk.full = true;
        assertThat(player.tap(Button.B).pass(10_000).win().caption()).isEqualTo("Progress is not being saved.");
    }

    @Test
    void aTrailStopsAtTheLimitOfTurns() {
        Disk disk = new Disk();
        disk.given(progress -> progress.preferences(progress.preferences().withPlanMode(true)));
        disk.given(progress -> progress.beginGame("long", LevelFile.parse("test", "P...\n...E")));
        disk.given(progress -> {
            for (int turn = 1; turn < Attempt.MAX_TURNS; turn++) {
                progress.recordMove(Move.WAIT);
            }
        });
        Player player =
                Player.atTitle(disk).tap(Button.A).play("RDR").tap(Button.A).pass(3_000);
        assertThat(player.position()).isEqualTo("1,0");
        assertThat(player.animation().trail().length()).isEqualTo(2);
    }

    @Test
    void aSaveThatVersion1WroteOpensWhole() throws IOException {
        Files.copy(Path.of("src/test/resources/saves/played-in-version-1.save"), folder.resolve("deadwater.save"));
        Player player = start().tap(Button.A);
        assertThat(player.caption()).startsWith("1-3");
        assertThat(player.animation().turns()).isEqualTo(2);
        assertThat(player.device.brightness).isEqualTo(3);
        player.play("W").quit();

        Progress saved = new Disk(folder).saved();
        assertThat(saved.stars("shark-1")).isEqualTo(3);
        assertThat(saved.isPassed("shark-2")).isTrue();
        assertThat(saved.game().moves()).hasSize(3);
    }

    @Test
    void aRestartCanBeUndone() {
        Player player =
                inFirstLevel().play("WWW").request(Request.Shortcut.RESTART).request(Request.Shortcut.RESTART);
        assertThat(player.tap(Button.B).animation().turns()).isEqualTo(3);
        assertThat(player.fromPauseMenu(Choice.RESTART)
                        .play("W")
                        .tap(Button.B)
                        .tap(Button.B)
                        .animation()
                        .turns())
                .isEqualTo(3);
    }
}
