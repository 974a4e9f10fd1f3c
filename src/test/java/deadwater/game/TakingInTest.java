package deadwater.game;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Button;
import deadwater.base.store.FileEntry;
import deadwater.game.model.Choice;
import deadwater.game.model.MenuItem;
import deadwater.game.model.Request;
import deadwater.game.progress.Progress;
import deadwater.game.progress.Saved;
import deadwater.game.progress.Win;
import deadwater.game.screens.menu.MenuScreen;
import deadwater.game.screens.play.PlayScreen;
import deadwater.hosts.jvm.LocalServices;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files that come while the game runs. */
class TakingInTest {
    @TempDir
    private Path folder;

    @Test
    void anOpenMapShowsWhatIsDropped() {
        Player player = atHome().choose(Choice.MAP);

        player.request(drop("a.level", "P.E\n")).request(drop("b.save", saveThatWins("shark-2")));
        assertThat(player.menu().map().get(0).levels().get(1).stars()).isEqualTo(3);

        player.choose("own").request(drop("b.level", "P..E\n"));
        assertThat(player.menu().items()).hasSize(2);
    }

    @Test
    void theEditorsOpenListShowsWhatIsDropped() {
        Player maker = Player.inEditor(folder, 16, 16).fromPauseMenu(Choice.LIST);

        maker.request(drop("1.draft", "deadwater-draft 1\nname: Reef\n\nP.E\n"));

        assertThat(maker.menu().items()).extracting(MenuItem::label).contains("Reef");
    }

    @ParameterizedTest
    @ValueSource(strings = {"deadwater.save", "deadwater (2).save", "Pi.save"})
    void aSaveThatIsPutInTheFolderAddsToTheWinsUntilTheyAreErased(String name) throws IOException {
        Disk disk = new Disk(folder).given(progress -> progress.recordWin("shark-1", new Win(3, 6, false)));
        Player player = atHome();

        Files.writeString(folder.resolve(name), saveThatWins("shark-2"));
        player.choose(Choice.MAP);

        assertThat(player.menu().map().get(0).levels().subList(0, 2)).allMatch(level -> level.stars() == 3);
        player.quit();
        assertThat(disk.saved().levelsWon()).isEqualTo(2);
        disk.given(Progress::erase);
        atHome().quit();
        assertThat(disk.saved().levelsWon()).isZero();
    }

    @Test
    void aSaveThatIsCopiedOverTheGamesOwnBeforeTheStartReplacesNoWin() throws IOException {
        new Disk(folder).given(progress -> progress.recordWin("shark-1", new Win(3, 6, false)));
        Files.writeString(folder.resolve("deadwater.save"), saveThatWins("shark-2"));

        atHome().quit();

        assertThat(folder.resolve("deadwater.save")).content().contains("won shark-1", "won shark-2");
    }

    private Player atHome() {
        Player player = new Player(new FakeHandheld(16, 16), Player.options(null), LocalServices.inline(folder));
        while (!(player.screen() instanceof PlayScreen || player.screen() instanceof MenuScreen)) {
            player.tap(Button.B).pass(5_000);
        }
        return player.screen() instanceof MenuScreen ? player : player.fromPauseMenu(Choice.HOME);
    }

    private static Request drop(String name, String text) {
        return new Request.TakeIn(List.of(FileEntry.of(name, text.getBytes(UTF_8))), receipt -> {});
    }

    private static String saveThatWins(String id) {
        Progress progress = new Progress(Saved.NOTHING);
        progress.recordWin(id, new Win(3, 6, false));
        return progress.text();
    }
}
