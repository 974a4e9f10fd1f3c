package deadwater.game;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Button;
import deadwater.game.model.Choice;
import deadwater.game.model.MapWorld;
import deadwater.game.model.MenuItem;
import deadwater.game.model.MenuModel;
import deadwater.game.model.Request;
import deadwater.game.progress.Win;
import deadwater.hosts.disk.UserFiles;
import deadwater.rules.campaign.Campaign;
import deadwater.rules.campaign.PuzzleIds;
import deadwater.rules.format.LevelFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StarsFollowThePuzzleTest {
    private static final String REEF = "shark: 1,1 2,1\nshark: 3,1 4,1\nP...E\n.....\n";

    @TempDir
    Path folder;

    private void write(String name, String text) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        Files.writeString(folder.resolve(name), text);
    }

    private Player inLastWorld() {
        Player player = Player.atTitle(new Disk(folder)).tap(Button.A);
        if (!(player.screen().content() instanceof MenuModel)) {
            player.pass(60_000).tap(Button.MENU);
        }
        List<MapWorld> worlds = player.choose(Choice.MAP).menu().map();
        return player.choose(worlds.get(worlds.size() - 1).id());
    }

    private List<Integer> stars() {
        return inLastWorld().menu().items().stream().map(MenuItem::stars).toList();
    }

    @Test
    void throughANewNameAuthorFileAndPackButNotThroughAChange() throws IOException {
        write("reef.level", "name: Reef\n" + REEF);
        inLastWorld().tap(Button.A).tap(Button.B).win().quit();
        Files.delete(folder.resolve("reef.level"));
        write("reef (1)/1.level", "name: Atoll\nauthor: Ada\n" + REEF);
        write("reef (1)/2.level", "shark: 3,1 4,1\nshark: 1,1 2,1\nP000E\n00000");
        write("reef (1)/3.level", "move: slide\n" + REEF);
        write("reef (1)/4.level", REEF.replace("3,1 4,1", "4,1 3,1"));
        write("reef (1)/5.level", REEF.replace(".....", "#...."));
        assertThat(stars()).containsExactly(3, 3, 0, 0, 0);
    }

    @Test
    void aCopyOfACampaignLevelHasItsStars() throws IOException {
        new Disk(folder).given(progress -> progress.recordWin("shark-2", new Win(2, 30, false)));
        write(
                "copy.level",
                LevelFile.format(
                        Campaign.worlds().get(0).stages().get(1).level().named("Mine")));
        assertThat(stars()).containsExactly(2);
    }

    @Test
    void aPackThatHoldsAPuzzleTwiceIsStillPlayedToItsEnd() throws IOException {
        List<String> texts = List.of("P.E", "P..E", "P.E", "P...E");
        for (int i = 0; i < texts.size(); i++) {
            write("class/pupil" + i + ".level", texts.get(i));
        }
        Player player = inLastWorld();
        for (int i = 0; i < texts.size(); i++) {
            assertThat(player.tap(Button.A).tap(Button.B).caption()).isEqualTo(i + 1 + " pupil" + i);
            player.win();
        }
    }

    @Test
    void anUnfinishedGameIsKeptForEveryListedLevel() throws IOException {
        for (int i = 0; i < 203; i++) {
            write(i + ".level", "P" + ".".repeat(i % 50 + 1) + "E" + ("\n" + ".".repeat(i % 50 + 3)).repeat(i / 50));
        }
        Player player = inLastWorld();
        for (MenuItem level : player.menu().items()) {
            player.request(new Request.OpenStage(level.id())).tap(Button.B).play("W");
        }
        player.quit();
        assertThat(new Disk(folder).saved().games())
                .hasSize(203)
                .allMatch(game -> game.letters().equals("W"));
    }

    /** The folder is as 7af81f8 left it, after wins, a skip and unfinished games in OWN and in a pack. */
    @Test
    void aReleasedSaveGivesItsResultsToThePuzzles() throws IOException {
        Released.copyDataFolder(folder);
        Player resumed = Player.atTitle(new Disk(folder)).tap(Button.A);
        assertThat(resumed.caption()).isEqualTo("3 c");
        assertThat(resumed.animation().turns()).isEqualTo(2);
        resumed.quit();
        assertThat(new Disk(folder).saved().totalStars()).isEqualTo(6);

        Files.move(folder.resolve("Reef"), folder.resolve("Zeef"));
        Files.move(folder.resolve("Pier.level"), folder.resolve("Zeef/d.level"));
        assertThat(stars()).containsExactly(3, 0, 0, 3);
        assertThat(new Disk(folder).saved().isPassed(PuzzleIds.of(UserFiles.level(folder.resolve("Zeef/b.level")))))
                .isTrue();
    }
}
