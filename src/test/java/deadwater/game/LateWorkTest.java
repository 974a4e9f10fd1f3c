package deadwater.game;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Button;
import deadwater.base.jobs.Job;
import deadwater.base.jobs.LateWorkers;
import deadwater.game.model.Choice;
import deadwater.game.progress.Progress;
import deadwater.game.progress.Win;
import deadwater.rules.campaign.Campaign;
import deadwater.rules.generate.PuzzleCode;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The game with workers that run late, out of order, or not at all. */
class LateWorkTest {
    private final LateWorkers workers = new LateWorkers(Job.Lane.values());

    @TempDir
    Path folder;

    private Player start() {
        return new Player(new FakeHandheld(16, 16), Player.options(null), new Disk(folder).services(workers));
    }

    private Player inFirstLevel() {
        return catchUp(start()).tap(Button.A).tap(Button.A);
    }

    private Player catchUp(Player player) {
        do {
            workers.runNewestFirst();
            player.pass(20);
        } while (workers.wanted() > 0);
        return player;
    }

    private Progress saved() {
        return new Disk(folder).saved();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aWinAndALevelThatWaitForASlowDiskAreBothWritten(boolean winComesFirst) {
        Player player = catchUp(inFirstLevel().fromPauseMenu(Choice.HOME).choose(Choice.EDITOR));
        if (winComesFirst) {
            player.fromPauseMenu(Choice.HOME)
                    .choose(Choice.PLAY_ON)
                    .win()
                    .tap(Button.MENU)
                    .choose(Choice.EDITOR);
        }
        player.play("WUW").fromPauseMenu(Choice.SAVE_LEVEL);
        if (!winComesFirst) {
            player.fromPauseMenu(Choice.HOME)
                    .choose(Choice.PLAY_ON)
                    .win()
                    .tap(Button.MENU)
                    .choose(Choice.EDITOR);
        }
        assertThat(saved().levelsWon()).isZero();

        assertThat(catchUp(player).caption()).startsWith("Saved as " + folder.resolve("Level 1.level"));
        assertThat(saved().stars("shark-1")).isEqualTo(3);
        assertThat(folder.resolve("Level 1.level")).content().contains("P..#..E");
    }

    @Test
    void quittingWaitsForTheDisk() {
        inFirstLevel().win().quit();
        assertThat(saved().levelsWon()).isOne();
    }

    @Test
    void starsArriveWhenParDoesWhereverThePlayerHasGone() {
        Player player = inFirstLevel().win();
        assertThat(player.caption()).endsWith("Thinking.");
        catchUp(player.tap(Button.B).choose(Choice.PLAY_ON).tap(Button.B));
        assertThat(player.caption()).startsWith("1-2");
        assertThat(saved().stars("shark-1")).isEqualTo(3);
    }

    @Test
    void orElseAtTheNextStartWithoutHoldingUpAHint() {
        String code = "code-" + PuzzleCode.daily(1);
        new Disk(folder).given(progress -> {
            progress.recordWin("shark-1", new Win(0, 99, false));
            progress.recordWin(code, new Win(0, 1, false));
            progress.recordWin("a-level-that-is-gone", new Win(0, 4, false));
        });
        Player player = start();
        workers.runNewestFirst();
        player.tap(Button.A).choose(Choice.PLAY_ON).tap(Button.A).fromPauseMenu(Choice.HINT);
        assertThat(workers.wanted()).as("par, the hint and a look at the save").isEqualTo(3);
        catchUp(player);
        assertThat(saved().stars("shark-1")).isOne();
        assertThat(saved().stars(code)).isEqualTo(3);
        assertThat(saved().win("a-level-that-is-gone")).isEqualTo(new Win(0, 4, false));
    }

    @Test
    void hintsThatWereGivenUpAndTheParOfALevelThatWasLeftAreCancelled() {
        LateWorkers searches = new LateWorkers(Job.Lane.SEARCHING);
        Player player = new Player(new FakeHandheld(16, 16), Player.options(null), new Disk().services(searches));
        player.tap(Button.A).tap(Button.A);
        for (int hint = 0; hint < 10; hint++) {
            player.fromPauseMenu(Choice.HINT).tap(Button.B);
        }
        player.fromPauseMenu(Choice.SKIP);
        assertThat(searches.wanted()).as("the next par").isOne();
    }

    @Test
    void playGoesOnWhenAnyJobFails() {
        Player player = inFirstLevel().fromPauseMenu(Choice.HINT);
        workers.failAll();
        assertThat(player.pass(20).caption()).isEqualTo("This position is too big to search.");
        assertThat(player.tap(Button.A).win().caption()).contains("Par is not known");

        player.tap(Button.MENU).openDaily();
        workers.failAll();
        assertThat(player.pass(20).caption()).endsWith("could not be made.");
        player.tap(Button.A).choose(Choice.MAP);
        workers.failAll();
        assertThat(player.pass(20).menu().map()).hasSize(Campaign.worlds().size());
        catchUp(player.pass(5_000));
        assertThat(saved().levelsWon()).isOne();
    }
}
