package deadwater.game;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Button;
import deadwater.base.device.Shades;
import deadwater.base.device.WallChoice;
import deadwater.game.model.Choice;
import deadwater.game.screens.menu.WallsScreen;
import deadwater.game.screens.show.TitleScreen;
import deadwater.rules.format.LevelFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WallsChoiceTest {
    private Disk disk = new Disk();

    private Player start(WallChoice choice, GameOptions options) {
        FakeHandheld device = new FakeHandheld(16, 16);
        device.wallChoice = choice;
        // A real panel starts with dim walls, and the mock with plain ones.
        device.dimWalls = choice == WallChoice.AT_FIRST_START;
        return new Player(device, options, disk.services());
    }

    private Player onRealPanel() {
        return start(WallChoice.AT_FIRST_START, Player.options(null));
    }

    @Test
    void aRealPanelShowsBothWaysOnceAndKeepsTheAnswer() {
        Player player = onRealPanel();
        assertThat(player.screen()).isInstanceOf(WallsScreen.class);
        assertThat(List.of(
                        player.device.shades(),
                        player.pass(6_000).device.shades(),
                        player.pass(60_000).device.shades()))
                .containsExactly(Shades.TWO_TONES, Shades.ONE_BIT, Shades.TWO_TONES);
        assertThat(player.tap(Button.RIGHT).tap(Button.A).screen()).isInstanceOf(TitleScreen.class);

        player.quit();
        Player later = onRealPanel();
        assertThat(later.screen()).isInstanceOf(TitleScreen.class);
        assertThat(later.device.shades()).isEqualTo(Shades.ONE_BIT);
    }

    @Test
    void goingBackKeepsDimWallsAndIsAnAnswerToo() {
        Player player = onRealPanel().tap(Button.RIGHT).tap(Button.B);
        assertThat(player.device.shades()).isEqualTo(Shades.TWO_TONES);
        player.quit();
        assertThat(onRealPanel().screen()).isInstanceOf(TitleScreen.class);
    }

    @Test
    void itIsNotOfferedInAKioskNorWithALevelNorOnAScreen() {
        assertThat(List.of(
                        start(WallChoice.AT_FIRST_START, Player.options(true, 60, 300)),
                        start(WallChoice.AT_FIRST_START, Player.options(LevelFile.parse("test", "P.E"))),
                        start(WallChoice.IN_MENU, Player.options(null))))
                .noneMatch(player -> player.screen() instanceof WallsScreen);
    }

    @Test
    void aKioskAndALevelHaveDimWallsUnlessTheOwnerHasChosenPlain() {
        List<GameOptions> unasked =
                List.of(Player.options(true, 60, 300), Player.options(LevelFile.parse("test", "P.E")));
        assertThat(unasked)
                .allSatisfy(options -> assertThat(shadesWith(options)).isEqualTo(Shades.TWO_TONES));

        onRealPanel().tap(Button.RIGHT).tap(Button.A).quit();

        assertThat(unasked)
                .allSatisfy(options -> assertThat(shadesWith(options)).isEqualTo(Shades.ONE_BIT));
    }

    @Test
    void plainWallsThatWereChosenInAReleaseStillStand(@TempDir Path folder) throws IOException {
        Files.copy(Path.of("src/test/resources/saves/plain-walls-of-7af81f8.save"), folder.resolve("deadwater.save"));
        disk = new Disk(folder);
        Player player = onRealPanel();
        assertThat(player.screen()).isNotInstanceOf(WallsScreen.class);
        assertThat(player.device.shades()).isEqualTo(Shades.ONE_BIT);
    }

    private Shades shadesWith(GameOptions options) {
        Player player = start(WallChoice.AT_FIRST_START, options).tap(Button.A);
        player.quit();
        return player.device.shades();
    }

    @Test
    void theSettingsHaveItWhereThereIsAChoice() {
        GameOptions options = Player.options(LevelFile.parse("test", "P.E"));
        assertThat(start(WallChoice.NONE, options)
                        .tap(Button.A)
                        .fromPauseMenu(Choice.SETTINGS)
                        .turnTo(Choice.WALLS))
                .isFalse();
        Player player = start(WallChoice.IN_MENU, options).tap(Button.A).fromPauseMenu(Choice.SETTINGS);
        assertThat(player.choose(Choice.WALLS)
                        .tap(Button.LEFT)
                        .tap(Button.A)
                        .device
                        .shades())
                .isEqualTo(Shades.TWO_TONES);
    }
}
