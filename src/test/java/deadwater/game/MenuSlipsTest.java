package deadwater.game;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Button;
import deadwater.base.jobs.Job;
import deadwater.base.jobs.LateWorkers;
import deadwater.game.model.Choice;
import deadwater.game.model.MenuItem;
import deadwater.game.model.MenuModel;
import deadwater.game.progress.EndlessRun;
import deadwater.game.progress.Progress;
import deadwater.game.progress.Win;
import deadwater.game.screens.play.PlayScreen;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.campaign.PuzzleIds;
import deadwater.rules.format.LevelFile;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** No press in any menu loses anything, but for a YES that the player has turned to. */
class MenuSlipsTest {
    private static final String MOVES = "WWW";

    private Disk disk = new Disk();

    /** One level of the map stands for all, and a question is only looked at as it opens. */
    private static boolean isWorthEntering(MenuModel menu) {
        Choice chosen = menu.chosenItem().choice();
        return chosen != Choice.YES
                && (chosen != Choice.STAGE || menu.chosenItem().id().equals("shark-2"));
    }

    /** Searches are left waiting, as no slip depends on one. */
    private Player start() {
        Services services = disk.services(new LateWorkers(Job.Lane.SEARCHING));
        return new Player(new FakeHandheld(16, 16), Player.options(null), services).flick(Button.B);
    }

    private Player withMovesIn(Choice way) {
        disk = new Disk().given(progress -> {
            progress.recordWin("shark-1", new Win(3, 6, true));
            Level level = LevelFile.parse("test", "P...E\n.....\n.....");
            progress.endless(new EndlessRun(1, 4));
            progress.beginGame(way == Choice.ENDLESS ? "endless-308650" : PuzzleIds.of(level), level);
            Move.parse(MOVES).forEach(progress::recordMove);
        });
        Player player = start();
        assertThat(player.animation().turns()).isEqualTo(MOVES.length());
        return player;
    }

    @ParameterizedTest
    @EnumSource(names = {"STAGE", "ENDLESS"})
    void inALevel(Choice way) {
        MenuSearch.run(() -> withMovesIn(way), MenuSlipsTest::isWorthEntering, step -> {
            Player player = step.player();
            if (step.from() != null && step.from().cross() != null && player.screen() instanceof PlayScreen) {
                // The thumb goes on as if no menu had opened, and the player then undoes that.
                boolean hasRestarted = player.animation().turns() == 0;
                player.play("RR").tap(Button.B).tap(Button.B);
                if (hasRestarted) {
                    player.tap(Button.B);
                }
            }
            player.quit();
            Progress saved = disk.saved();
            assertThat(saved.games())
                    .as("after %s", step.path())
                    .anyMatch(game -> game.letters().equals(MOVES));
            assertThat(saved.endless()).as("after %s", step.path()).isEqualTo(new EndlessRun(1, 4));
            assertThat(saved.stars("shark-1")).as("after %s", step.path()).isEqualTo(3);
        });
    }

    @Test
    void inTheEditor() {
        Supplier<Player> withADraft = () -> {
            Player maker = withMovesIn(Choice.STAGE).fromPauseMenu(Choice.EDIT_COPY);
            return maker.flick(Button.DOWN).flick(Button.RIGHT).flick(Button.A);
        };
        String grid = LevelFile.format(withADraft.get().animation().level());
        assertThat(grid).contains("#");
        MenuSearch.run(
                withADraft,
                menu -> isWorthEntering(menu) && menu.indexOf(Choice.PLAY_ON) < 0 && menu.indexOf(Choice.RULE) < 0,
                step -> {
                    step.player().quit();
                    Player later = Player.atTitle(disk)
                            .flick(Button.B)
                            .fromPauseMenu(Choice.HOME)
                            .choose(Choice.EDITOR);
                    later.fromPauseMenu(Choice.LIST);
                    List<MenuItem> kept = new ArrayList<>(later.menu().items());
                    if (later.menu().indexOf(Choice.BIN) >= 0) {
                        kept.addAll(later.choose(Choice.BIN).menu().items());
                    }
                    assertThat(kept)
                            .as("after %s", step.path())
                            .extracting(MenuItem::board)
                            .contains(grid);
                });
    }

    @ParameterizedTest
    @EnumSource(names = {"UP", "RIGHT", "DOWN", "LEFT"})
    void aDirectionThatIsStillHeldAsTheMenuOpensChoosesNothing(Button direction) {
        Player player =
                withMovesIn(Choice.STAGE).hold(direction).tap(Button.MENU).pass(2_000);
        assertThat(player.release(direction).pass(100).isAt(Choice.RESUME)).isTrue();
    }
}
