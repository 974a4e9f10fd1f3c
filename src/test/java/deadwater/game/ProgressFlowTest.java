package deadwater.game;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Button;
import deadwater.game.model.Choice;
import deadwater.game.progress.Win;
import deadwater.game.screens.play.PlayScreen;
import deadwater.rules.Move;
import deadwater.rules.State;
import deadwater.rules.format.LevelFile;
import deadwater.rules.generate.PuzzleCode;
import deadwater.rules.solve.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** From the title through levels, modes and restarts. */
class ProgressFlowTest {
    private Disk disk;

    @TempDir
    Path folder;

    @BeforeEach
    void useTheFolder() {
        disk = new Disk(folder);
    }

    private static Player firstLevel(Player atTitle) {
        return atTitle.tap(Button.A).tap(Button.A);
    }

    private static Player home(Player atTitle) {
        return firstLevel(atTitle).fromPauseMenu(Choice.HOME);
    }

    private static String text(Player player) {
        return LevelFile.format(player.animation().level().named(""));
    }

    @Test
    void aStrangerIsShownTheGoalAndTheSharkAndIsPlayingWithinFifteenSeconds() {
        Player player = Player.atTitle(disk).tap(Button.LEFT);
        Set<String> seen = new LinkedHashSet<>();
        while (player.device.now < 15_000) {
            seen.add(player.pass(20).caption().split("[.,]", -1)[0]);
        }
        assertThat(seen)
                .containsSubsequence(
                        "Steer the diver to the exit",
                        "A shark swims to and fro",
                        "This is you",
                        "The exit",
                        "A shark");
        assertThat(player.screen()).isInstanceOf(PlayScreen.class);
    }

    @Test
    void starsSettingsAndTheGameInProgressSurviveARestart() {
        Player player =
                firstLevel(Player.atTitle(new Disk(folder))).win().tap(Button.A).tap(Button.B);
        List<Move> solution = Solver.forHandheld()
                .fewestTurns(new State(player.animation().level()))
                .moves();
        player.play(solution.subList(0, 3)).tap(Button.B);
        player.fromPauseMenu(Choice.SETTINGS)
                .choose(Choice.BRIGHTNESS)
                .tap(Button.UP)
                .tap(Button.UP);
        player.quit();

        Player resumed = Player.atTitle(new Disk(folder)).pass(3_000);
        assertThat(resumed.caption()).startsWith("1-2");
        assertThat(resumed.animation().turns()).isEqualTo(2);
        assertThat(resumed.device.brightness).isEqualTo(4);
        assertThat(resumed.tap(Button.B).animation().turns()).isOne();
        assertThat(new Disk(folder).saved().stars("shark-1")).isEqualTo(3);
    }

    @Test
    void aLevelFromTheCommandLineStartsInStepModeAndAddsOnlyItsWinToTheSave() throws IOException {
        firstLevel(Player.atTitle(new Disk(folder)))
                .play("W")
                .fromPauseMenu(Choice.PLAN_MODE)
                .quit();
        String saved = Files.readString(folder.resolve("deadwater.save"));
        Player guest = new Player(Player.options(LevelFile.parse("test", Player.FIRST_BITE)), new Disk(folder));
        assertThat(guest.pass(3_000).win().caption()).startsWith("Won");
        guest.tap(Button.A).play("U").pass(60_000).quit();
        assertThat(Files.readAllLines(folder.resolve("deadwater.save")))
                .filteredOn(line -> !line.startsWith("won puzzle-") && !line.startsWith("crc32"))
                .isEqualTo(
                        saved.lines().filter(line -> !line.startsWith("crc32")).toList());
    }

    @Test
    void aWinIsWrittenAtOnceAndABurstOfMovesOnce() {
        Player player = firstLevel(Player.atTitle(disk)).pass(10_000);
        int before = disk.writes;
        for (int i = 0; i < 50; i++) {
            player.play("W").tap(Button.B);
        }
        player.pass(60_000);
        assertThat(disk.writes).isEqualTo(before + 1);
        player.play(Solver.forHandheld()
                .fewestTurns(new State(player.animation().level()))
                .moves());
        assertThat(disk.writes).isEqualTo(before + 2);
        assertThat(disk.saved().stars("shark-1")).isEqualTo(3);
    }

    @Test
    void aBrokenDiskIsShownOnceAndPlayGoesOn() {
        disk.full = true;
        Player player = firstLevel(Player.atTitle(disk)).win();
        assertThat(player.caption()).isEqualTo("Progress is not being saved.");
        assertThat(player.tap(Button.A).tap(Button.B).win().caption()).startsWith("Won");
    }

    @Test
    void skippingOpensTheNextLevelAndTheMapOpensAny() {
        Player player =
                firstLevel(Player.atTitle(disk)).fromPauseMenu(Choice.SKIP).tap(Button.B);
        assertThat(player.caption()).startsWith("1-2");
        player.fromPauseMenu(Choice.MAP).choose("grab").choose("grab-5").tap(Button.A);
        assertThat(player.caption()).startsWith("5-5");
        player.fromPauseMenu(Choice.MAP).choose("shark");
        assertThat(player.choose("shark-1").tap(Button.A).caption()).startsWith("1-1");
    }

    @Test
    void erasingAsksFirstAndKeepsTheSettings() {
        disk.given(progress -> progress.recordWin("shark-1", new Win(3, 5, false)));
        Player player =
                Player.atTitle(disk).tap(Button.A).choose(Choice.SETTINGS).choose(Choice.CALM_IS_OFF);
        player.choose(Choice.ERASE).tap(Button.A);
        assertThat(disk.saved().levelsWon()).isOne();
        player.choose(Choice.ERASE).choose(Choice.YES);
        assertThat(disk.saved().levelsWon()).isZero();
        assertThat(disk.saved().preferences().calm()).isTrue();
    }

    @Test
    void endlessGetsHarderShowsItsCodesAndResumes() {
        Player player = home(Player.atTitle(disk)).choose(Choice.ENDLESS).tap(Button.A);
        int[] difficulty = new int[14];
        for (int round = 0; round < difficulty.length; round++) {
            assertThat(player.caption()).startsWith("Round " + (round + 1) + ", code ");
            PuzzleCode code = PuzzleCode.parse(player.caption().replaceAll(".*code (\\d+).*", "$1"));
            assertThat(text(player)).isEqualTo(LevelFile.format(code.level().named("")));
            difficulty[round] = code.difficulty();
            player.win().tap(Button.A).tap(Button.B);
        }
        assertThat(difficulty).isSorted().startsWith(1).endsWith(5);
        player.game.saveNow();
        assertThat(Player.atTitle(disk).pass(3_000).caption()).isEqualTo(player.caption());
    }

    @ParameterizedTest
    @ValueSource(longs = {0, -25_000, 20_812, 3_000_000})
    void theDailyPuzzleWorksOnAnyDateAndItsCodeCanBeDialledElsewhere(long day) {
        Player player = Player.atTitle(disk);
        player.device.day = day;
        String daily = text(home(player).openDaily().tap(Button.A));
        String code = player.fromPauseMenu(Choice.SHOW_CODE).caption().replaceAll("\\D", "");

        Player friend = home(Player.atTitle(new Disk())).choose(Choice.ENTER_CODE);
        for (int digit : code.chars().toArray()) {
            friend.play("U".repeat(digit - '0')).tap(Button.A);
        }
        assertThat(text(friend.tap(Button.A))).isEqualTo(daily);
    }

    @Test
    void aWrongCodeIsRefusedAndKeptForCorrecting() {
        Player player = home(Player.atTitle(disk)).choose(Choice.ENTER_CODE).play("UL");
        String dialled = player.picture();
        assertThat(player.tap(Button.A).caption()).startsWith("100000 is not a code");
        assertThat(player.tap(Button.A).picture()).isEqualTo(dialled);
    }

    @Test
    void ownLevelsAreAWorld() throws IOException {
        Files.writeString(folder.resolve("mine.level"), "name: Mine\nP..E");
        Files.writeString(folder.resolve("broken.level"), "P..");
        Player player = new Player(Player.options(false, 0, 0), disk);
        firstLevel(player).fromPauseMenu(Choice.MAP).play("UD");
        assertThat(player.caption()).startsWith("1 Mine");
        assertThat(player.tap(Button.A).tap(Button.B).win().tap(Button.A).caption())
                .startsWith("The end of OWN");
        assertThat(player.tap(Button.A).caption()).startsWith("Play on");
        assertThat(disk.saved().totalStars()).isEqualTo(3);
    }
}
