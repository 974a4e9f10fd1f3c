package deadwater.game;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Button;
import deadwater.game.model.Bookmark;
import deadwater.game.model.Choice;
import deadwater.game.model.Request;
import deadwater.game.progress.EndlessRun;
import deadwater.game.progress.Progress;
import deadwater.game.progress.Win;
import deadwater.game.session.Dailies;
import deadwater.hosts.disk.DiskEntry;
import deadwater.hosts.jvm.LocalServices;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.campaign.Campaign;
import deadwater.rules.campaign.PuzzleIds;
import deadwater.rules.format.LevelFile;
import deadwater.rules.generate.PuzzleCode;
import deadwater.rules.link.Link;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NoWinIsLostTest {
    private static final Level FIRST = Campaign.worlds().get(0).stages().get(0).level();

    private final Disk disk = new Disk();

    @TempDir
    Path folder;

    @Test
    void aNewEndlessRunAsksFirstAndKeepsTheBestRound() {
        disk.given(progress -> progress.endless(new EndlessRun(1, 4)));
        Player player = Player.atTitle(disk).tap(Button.A).choose(Choice.ENDLESS);

        player.choose(Choice.NEW_RUN).tap(Button.A);
        assertThat(disk.saved().endless()).isEqualTo(new EndlessRun(1, 4));

        player.choose(Choice.NEW_RUN).choose(Choice.YES).tap(Button.B).quit();
        assertThat(disk.saved().endless().round()).isZero();
        Player later = Player.atTitle(disk).pass(5_000).fromPauseMenu(Choice.HOME);
        assertThat(later.choose(Choice.ENDLESS).choose(Choice.BEST).caption())
                .isEqualTo("Your best run reached round 5.");
    }

    @Test
    void aWinInALevelFromTheCommandLineIsKeptAndTheGameInProgressIsLeftAlone() {
        Level level = LevelFile.parse("test", Player.FIRST_BITE);
        beginFirstLevel(disk, "W");

        new Player(Player.options(level), disk).pass(3_000).win().quit();
        new Player(Player.options(FIRST), disk).pass(3_000).win().quit();

        assertThat(disk.saved().win(PuzzleIds.of(level))).isEqualTo(new Win(3, 7, true));
        assertThat(disk.saved().stars("shark-1")).isEqualTo(3);
        assertThat(disk.saved().game().letters()).isEqualTo("W");
    }

    @Test
    void aWinInALinkToTodaysPuzzleCountsForTheStreak() {
        Player player = Player.atTitle(disk);
        player.request(Bookmark.of(new Link.ToCode(PuzzleCode.daily(player.device.day))))
                .pass(3_000)
                .win();

        assertThat(new Dailies(disk.saved(), player.device.day, true).streak()).isEqualTo(1);
        assertThat(disk.saved().game()).isNull();
    }

    @Test
    void openingALinkAgainAfterAHintEarnsNoPearlUntilItHasBeenWon() {
        new Player(Player.options(FIRST), disk)
                .pass(3_000)
                .request(Request.Shortcut.HINT)
                .quit();

        new Player(Player.options(FIRST), disk).pass(3_000).win().quit();
        assertThat(disk.saved().win("shark-1").hasPearl()).isFalse();

        new Player(Player.options(FIRST), disk).pass(3_000).win().quit();
        assertThat(disk.saved().win("shark-1").hasPearl()).isTrue();
        assertThat(disk.saved().games()).isEmpty();
    }

    @Test
    void tryingOutADraftEarnsNothing() {
        Player.inEditor(folder, 16, 16).request(Request.Shortcut.RESTART).win().quit();
        assertThat(new Disk(folder).saved().levelsWon()).isZero();
    }

    @Test
    void aSaveBringsItsMovesIntoTheLevelThatIsOpenAtTurnZero() throws IOException {
        Disk other = new Disk();
        beginFirstLevel(other, "WU");
        Path brought =
                Files.writeString(folder.resolve("other.save"), other.saved().text());
        beginFirstLevel(disk, "");
        Player player = Player.atTitle(disk).pass(3_000);

        player.request(new Request.TakeIn(List.of(new DiskEntry(brought)), receipt -> {}));
        assertThat(player.position()).isEqualTo("1,2");
        player.play("W").quit();

        assertThat(disk.saved().game().letters()).isEqualTo("WUW");
    }

    @Test
    void soDoesASaveThatIsPutInTheDataFolder() throws IOException {
        Disk other = new Disk();
        beginFirstLevel(other, "WU");
        beginFirstLevel(new Disk(folder), "");
        Files.writeString(folder.resolve("other.save"), other.saved().text());

        new Player(new FakeHandheld(16, 16), Player.options(null), LocalServices.inline(folder))
                .pass(3_000)
                .play("W")
                .quit();

        assertThat(new Disk(folder).saved().game().letters()).isEqualTo("WUW");
    }

    private static void beginFirstLevel(Disk disk, String moves) {
        disk.given((Progress progress) -> {
            progress.beginGame("shark-1", FIRST);
            Move.parse(moves).forEach(progress::recordMove);
        });
    }
}
