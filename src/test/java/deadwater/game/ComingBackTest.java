package deadwater.game;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Button;
import deadwater.base.store.MemoryStore;
import deadwater.game.model.Choice;
import deadwater.game.model.Content;
import deadwater.game.model.MenuItem;
import deadwater.game.model.MenuModel;
import deadwater.game.model.Request;
import deadwater.game.progress.Win;
import deadwater.game.screens.play.PlayScreen;
import deadwater.leds.art.Icon;
import deadwater.rules.Level;
import deadwater.rules.campaign.Stage;
import deadwater.rules.campaign.UserLevels;
import deadwater.rules.campaign.World;
import deadwater.rules.format.LevelFile;
import deadwater.rules.generate.PuzzleCode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The streak, the calendar, pearls, the ends of worlds, and the way back to where the player stopped. */
class ComingBackTest {
    private static final long TODAY = 20_000;

    private final Disk disk = new Disk();

    private Player atHome() {
        disk.given(progress -> progress.recordWin("shark-1", new Win(3, 6, false)));
        return Player.atTitle(disk).tap(Button.A);
    }

    private void givenWins(Stream<String> ids) {
        disk.given(progress -> ids.forEach(id -> progress.recordWin(id, new Win(2, 10, false))));
    }

    private static Player open(Player player, String stage) {
        return player.request(new Request.OpenStage(stage)).tap(Button.B);
    }

    @Test
    void aPastDayIsPlayedFromTheCalendarAndJoinsTheStreak() {
        givenWins(Stream.of(1, 3, 4).map(back -> "code-" + PuzzleCode.daily(TODAY - back)));
        Player player = atHome().choose(Choice.CALENDAR);
        assertThat(player.caption()).isEqualTo("4 Oct 2024: not won yet. Your streak is 1 day.");
        assertThat(player.play("RD").caption()).startsWith("4 Oct");
        assertThat(player.play("U").caption()).startsWith("27 Sep");

        player.play("DLLW").tap(Button.B).win();
        assertThat(player.caption()).endsWith("Your streak is 4 days.");
        Content.Result result = (Content.Result) player.screen().content();
        assertThat(result.toCopy())
                .isEqualTo("Deadwater, 2 Oct 2024\n★★★ and a pearl in "
                        + result.score().par() + " turns\nStreak: 4 days");
    }

    @Test
    void aDayThatIsMissedEndsTheStreak() {
        givenWins(Stream.of(2, 3).map(back -> "code-" + PuzzleCode.daily(TODAY - back)));
        assertThat(atHome().choose(Choice.CALENDAR).caption()).endsWith("Your streak is 0 days.");
    }

    @ParameterizedTest
    @CsvSource({"true, Daily for 4 Oct", "false, Daily for 5 Oct"})
    void afterAWinTheDailyOpensOnTodayIfTheDateIsKnown(boolean knowsDate, String opened) {
        givenWins(Stream.of("code-" + PuzzleCode.daily(TODAY)));
        Player player = atHome();
        player.device.knowsDate = knowsDate;
        assertThat(player.choose(Choice.DAILY).tap(Button.A).tap(Button.B).caption())
                .startsWith(opened);
    }

    @Test
    void aPearlTakesParWithNoHintAndIsNeverTakenAway() {
        Player player = open(atHome(), "shark-2")
                .fromPauseMenu(Choice.HINT)
                .tap(Button.A)
                .play("W");
        player.quit();
        player =
                Player.atTitle(disk).tap(Button.A).fromPauseMenu(Choice.RESTART).win();
        assertThat(player.caption()).endsWith("3 of 3 stars. The hint cost you the pearl.");
        assertThat(player.tap(Button.B).win().caption()).contains("a pearl");

        player.tap(Button.B).fromPauseMenu(Choice.HINT).tap(Button.A).win().quit();
        assertThat(disk.saved().win("shark-2").hasPearl()).isTrue();
        assertThat(disk.saved().win("shark-1").hasPearl()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 9})
    void theWinThatFinishesAWorldHasASceneWithTheFigures(int last) {
        givenWins(IntStream.rangeClosed(1, 9).filter(number -> number != last).mapToObj(number -> "slide-" + number));
        Player player = open(atHome(), "slide-" + last).win();
        int turns = 80 + ((Content.Result) player.screen().content()).score().turns();
        assertThat(player.tap(Button.A).caption())
                .isEqualTo(
                        "The end of SLIDE: 9 of 9 levels won in " + turns + " turns, with 19 of 27 stars and 1 pearl.");
        assertThat(player.pass(60_000).screen()).isInstanceOf(PlayScreen.class);
    }

    @ParameterizedTest
    @EnumSource(names = {"B", "MENU"})
    void theSceneComesOnceWhicheverWayTheResultIsLeft(Button way) {
        givenWins(IntStream.rangeClosed(1, 8).mapToObj(number -> "slide-" + number));
        Player player = open(atHome(), "slide-9").win().tap(way);
        assertThat(player.caption()).startsWith("The end of SLIDE");
        assertThat(player.tap(Button.A).caption()).doesNotStartWith("5-1");
        assertThat(open(player, "slide-9").win().tap(way).caption()).doesNotStartWith("The end");
    }

    @Test
    void aHintIsRememberedThoughTheLevelIsLeftBeforeAMove() {
        Player player = open(atHome(), "shark-2").fromPauseMenu(Choice.HINT).pass(2_000);
        open(player, "shark-3").quit();
        assertThat(open(Player.atTitle(disk).tap(Button.B), "shark-2").win().caption())
                .endsWith("3 of 3 stars. The hint cost you the pearl.");
    }

    @ParameterizedTest
    @CsvSource({"true, 2", "false, 3"})
    void aDayThatIsPlayedAheadWaitsToJoinTheStreak(boolean knowsDate, int streak) {
        givenWins(Stream.of(-1, 0, 1).map(ahead -> "code-" + PuzzleCode.daily(TODAY + ahead)));
        Player player = atHome();
        player.device.knowsDate = knowsDate;
        assertThat(player.choose(Choice.CALENDAR).caption()).endsWith("Your streak is " + streak + " days.");
    }

    @Test
    void withNoDateTheStreakStartsAgainAfterASkip() {
        givenWins(Stream.of(0, 2, 3, 4).map(ahead -> "code-" + PuzzleCode.daily(TODAY + ahead)));
        disk.given(progress -> progress.skip("code-" + PuzzleCode.daily(TODAY + 1)));
        Player player = atHome();
        player.device.knowsDate = false;
        assertThat(player.choose(Choice.CALENDAR).caption())
                .isEqualTo("9 Oct 2024: not won yet. Your streak is 3 days.");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 500})
    void withNoDateStartsNeitherMakeNorBreakAStreak(int startsEachDay) {
        for (int won = 1; won <= 7; won++) {
            Player player = withNoDateOn(TODAY + (long) won * startsEachDay).choose(Choice.CALENDAR);
            assertThat(((Content.Calendar) player.screen().content()).streak()).isEqualTo(won - 1);

            player.tap(Button.A).tap(Button.B).win();
            assertThat(((Content.Result) player.screen().content()).score().streak())
                    .isEqualTo(won);
            player.quit();
        }
    }

    /** Released cards offered the clock's day, so two starts a day left every second one unplayed. */
    @Test
    void withNoDateScatteredWinsAreKeptAndTheStreakGoesOnFromTheLast() {
        givenWins(Stream.of(-4, -2, 0).map(ahead -> "code-" + PuzzleCode.daily(TODAY + ahead)));
        Player player = withNoDateOn(TODAY + 30).openDaily().tap(Button.B);
        assertThat(player.caption()).startsWith("Daily for 5 Oct");
        assertThat(player.win().caption()).endsWith("Your streak is 2 days.");
        player.quit();

        assertThat(withNoDateOn(TODAY + 31)
                        .choose(Choice.CALENDAR)
                        .play("LLLLLL")
                        .caption())
                .startsWith("30 Sep 2024: 2 stars.");
    }

    @Test
    void withNoDateACodeThatIsByChanceALaterDaysLeavesTheStreakAlone() {
        givenWins(Stream.of(-1, 0, 300).map(ahead -> "code-" + PuzzleCode.daily(TODAY + ahead)));

        assertThat(withNoDateOn(TODAY + 400).choose(Choice.CALENDAR).caption())
                .isEqualTo("5 Oct 2024: not won yet. Your streak is 2 days.");
    }

    private Player withNoDateOn(long clockDay) {
        Player player = atHome();
        player.device.knowsDate = false;
        player.device.day = clockDay;
        return player;
    }

    @Test
    void theEarliestDayOnShowCanBePlayedAndIsStillADailyAtTheNextStart() {
        Player player = atHome().choose(Choice.CALENDAR).request(new Request.BrowseTo(-1_000));
        assertThat(((Content.Calendar) player.screen().content()).chosen()).isZero();
        assertThat(player.caption()).startsWith("18 Sep 2023");
        player.tap(Button.A).tap(Button.B).quit();
        assertThat(Player.atTitle(disk).tap(Button.B).caption()).startsWith("Daily for 18 Sep 2023");
    }

    @ParameterizedTest
    @CsvSource({"0, Daily for 4 Oct", "-3, Daily for 1 Oct", "1, Code"})
    void theDialledCodeOfADayThatHasComeIsThatDaily(int ahead, String title) {
        Player player = atHome().choose(Choice.ENTER_CODE);
        for (char digit : PuzzleCode.daily(TODAY + ahead).toString().toCharArray()) {
            player.request(new Request.TypeDigit(digit - '0'));
        }
        assertThat(player.tap(Button.A).tap(Button.B).caption()).startsWith(title);
    }

    @Test
    void playPassesOverAnEndlessRoundThatHasNoMoveInIt() {
        Player player = open(atHome(), "grab-3").play("W");
        player.fromPauseMenu(Choice.HOME)
                .choose(Choice.ENDLESS)
                .tap(Button.B)
                .win()
                .tap(Button.A)
                .pass(60_000);
        assertThat(player.caption()).startsWith("Round 2");
        assertThat(player.fromPauseMenu(Choice.HOME)
                        .choose(Choice.PLAY_ON)
                        .tap(Button.B)
                        .caption())
                .startsWith("5-3");
    }

    @Test
    void playPassesOverThatRoundAfterALevelHasBeenTriedOutToo() {
        Player player = open(atHome(), "grab-3").play("W");
        player.fromPauseMenu(Choice.HOME).choose(Choice.ENDLESS).tap(Button.B);
        player.fromPauseMenu(Choice.EDIT_COPY).fromPauseMenu(Choice.TRY_OUT).tap(Button.MENU);
        player.fromPauseMenu(Choice.HOME).choose(Choice.PLAY_ON);
        assertThat(player.tap(Button.B).caption()).startsWith("5-3");
    }

    @Test
    void theNameCardShowsABlockForEachLetterThatTheFontLacksAndKeepsIt() {
        Player maker = Player.inLevel("name: Риф\nP..E").fromPauseMenu(Choice.EDIT_COPY);
        assertThat(maker.fromPauseMenu(Choice.NAME).picture().lines().skip(5).limit(5))
                .containsExactly(
                        "................",
                        "................",
                        ".###............",
                        ".###............",
                        ".###............");
        assertThat(maker.play("U").caption()).isEqualTo("Name: РифA");
    }

    @Test
    void theEditorsToolsLieOverTheDraft() {
        Player player = open(atHome(), "grab-3").fromPauseMenu(Choice.HOME).choose(Choice.EDITOR);
        Level draft = player.animation().level();
        assertThat(player.tap(Button.MENU).animation().level()).isEqualTo(draft);
    }

    @Test
    void anItemIsNumberedAmongItsKind() {
        MenuItem listed = new MenuItem(Choice.LISTED, "", Icon.SAVE, "Риф", "Риф", "", 0);
        MenuModel list = new MenuModel("My levels", List.of(Choice.NEW_LEVEL.item(), listed), 1, List.of());
        assertThat(list.legible().chosenItem().word()).isEqualTo("1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"slide-9", "deep-9"})
    void theLastLevelAloneFinishesNothing(String stage) {
        assertThat(open(atHome(), stage).win().tap(Button.A).screen().content()).isNotInstanceOf(Content.Finish.class);
    }

    @Test
    void theLastWorldHasItsOwnSceneWhileOthersAreUnfinished() {
        givenWins(IntStream.rangeClosed(1, 8).mapToObj(number -> "deep-" + number));
        assertThat(open(atHome(), "deep-9").win().tap(Button.A).caption()).startsWith("The end of DEEP: 9 of 9");
    }

    @Test
    void aSkipHasNoScene() {
        givenWins(IntStream.rangeClosed(1, 9).mapToObj(number -> "slide-" + number));
        assertThat(open(atHome(), "slide-9").fromPauseMenu(Choice.SKIP).screen().content())
                .isNotInstanceOf(Content.Finish.class);
    }

    @Test
    void playGoesOnWhereThePlayerStopped() {
        Player player = open(open(atHome(), "shark-4").play("W"), "grab-3").play("W");
        player.fromPauseMenu(Choice.HOME)
                .choose(Choice.ENDLESS)
                .tap(Button.B)
                .win()
                .tap(Button.MENU);
        assertThat(player.choose(Choice.PLAY_ON).tap(Button.B).caption()).startsWith("5-3");
        assertThat(player.animation().turns()).isOne();

        player.fromPauseMenu(Choice.RESTART).win().quit();
        assertThat(atHome().choose(Choice.PLAY_ON).tap(Button.B).caption()).startsWith("5-4");
    }

    @ParameterizedTest
    @CsvSource({"16, 16", "128, 64"})
    void aNameThatTheFontLacksIsShownAsItsNumber(int width, int height) {
        assertThat(pictures("Риф", "Θάλασσα", width, height)).isEqualTo(pictures("Длинное имя", "海", width, height));
    }

    @Test
    void anOledShowsNoQuestionMarksForWhereALevelWasSaved() throws IOException {
        assertThat(afterSaving("Риф")).isEqualTo(afterSaving("Ύφαλος")).isNotEqualTo(afterSaving("Reef"));
    }

    private static String afterSaving(String file) throws IOException {
        Disk disk = new Disk().given(progress -> progress.recordWin("shark-1", new Win(3, 6, false)));
        disk.store.write(file + ".level", "P.....E\n" + ".......\n".repeat(6));
        Player maker = new Player(new FakeHandheld(128, 64), Player.options(null), disk.services());
        maker.tap(Button.A).choose(Choice.EDITOR).fromPauseMenu(Choice.LIST).choose(Choice.LISTED);
        assertThat(maker.choose(Choice.CHANGE).fromPauseMenu(Choice.SAVE_LEVEL).caption())
                .startsWith("Saved as " + file);
        return maker.picture();
    }

    /** Every picture on the way into a pack's level. They can be the same for two names only if they show neither. */
    private static List<String> pictures(String name, String packName, int width, int height) {
        Level level = LevelFile.parse("test", "name: " + name + "\nauthor: " + name + "\nP..E");
        World pack = new World("pack-1", packName, List.of(new Stage("one", level)));
        Disk disk = new Disk(new MemoryStore(), () -> new UserLevels(List.of(pack), List.of()));
        disk.given(progress -> progress.recordWin("shark-1", new Win(3, 6, false)));
        Player player = new Player(new FakeHandheld(width, height), Player.options(null), disk.services());
        player.tap(Button.A).choose(Choice.MAP).tap(Button.UP);
        List<String> pictures = new ArrayList<>();
        for (Button next : List.of(Button.A, Button.MENU, Button.B)) {
            for (int look = 0; look < 60; look++) {
                pictures.add(player.pass(500).picture());
            }
            player.tap(next);
        }
        return pictures;
    }
}
