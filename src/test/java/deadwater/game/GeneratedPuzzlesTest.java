package deadwater.game;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Button;
import deadwater.game.model.Bookmark;
import deadwater.game.model.Choice;
import deadwater.game.model.Content;
import deadwater.game.model.MenuItem;
import deadwater.game.model.Request;
import deadwater.game.progress.Win;
import deadwater.rules.campaign.Campaign;
import deadwater.rules.format.LevelFile;
import deadwater.rules.generate.PuzzleCode;
import deadwater.rules.generate.Variation;
import deadwater.rules.link.Link;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Daily puzzles, endless rounds and codes, as a player reaches them. */
class GeneratedPuzzlesTest {
    private final Disk disk = new Disk();

    private Player atHome() {
        return Player.atTitle(disk).tap(Button.A).tap(Button.A).fromPauseMenu(Choice.HOME);
    }

    @Test
    void aPlayerWithNoClockStepsOnFromDayToDay() {
        Player player = atHome();
        player.device.knowsDate = false;
        player.openDaily().tap(Button.B);
        assertThat(player.caption()).isEqualTo("Daily for 4 Oct 2024, code " + PuzzleCode.daily(20_000));
        player.win().tap(Button.A).choose(Choice.DAILY).choose(Choice.NEXT_DAY).tap(Button.A);
        assertThat(player.caption()).isEqualTo("Daily for 5 Oct 2024, code " + PuzzleCode.daily(20_001));
        assertThat(player.fromPauseMenu(Choice.SKIP).tap(Button.A).caption()).startsWith("Daily for 6 Oct");
        player.game.saveNow();
        assertThat(Player.atTitle(disk).tap(Button.A).caption()).startsWith("Daily for 6 Oct");
        assertThat(player.fromPauseMenu(Choice.HOME)
                        .choose(Choice.DAILY)
                        .choose(Choice.DAILY)
                        .tap(Button.A)
                        .caption())
                .startsWith("Daily for 5 Oct");
    }

    @Test
    void whereTheDateIsKnownNothingLeadsToTomorrow() {
        Player player = atHome().openDaily().tap(Button.B).tap(Button.MENU);
        assertThat(player.menu().indexOf(Choice.SKIP)).isNegative();
        player.tap(Button.B).win().tap(Button.A);
        assertThat(player.menu().indexOf(Choice.NEXT_DAY)).isNegative();
        assertThat(player.choose(Choice.DAILY).menu().items())
                .extracting(MenuItem::choice)
                .containsExactly(Choice.DAILY, Choice.CALENDAR);
        assertThat(player.choose(Choice.CALENDAR).play("RD").caption()).startsWith("4 Oct 2024: 3 stars");
    }

    @Test
    void tomorrowsCodeIsAPlainPuzzleWhoseWinIsNeverThatDays() {
        String code = PuzzleCode.daily(20_001).toString();
        type(atHome().choose(Choice.ENTER_CODE), code).tap(Button.A).quit();

        Player player = Player.atTitle(disk).tap(Button.B);
        assertThat(player.caption()).isEqualTo("Code " + code);
        assertThat(((Content.Result) player.win().screen().content()).toCopy()).doesNotContain("Oct");
        player.device.day++;
        assertThat(player.tap(Button.MENU).choose(Choice.CALENDAR).caption()).startsWith("5 Oct 2024: not won yet");
    }

    @Test
    void norIsItWhenItComesByALink() {
        Player player = atHome().request(Bookmark.of(new Link.ToCode(PuzzleCode.daily(20_001))))
                .tap(Button.B)
                .win();
        player.device.day++;
        assertThat(player.tap(Button.MENU).choose(Choice.CALENDAR).caption()).startsWith("5 Oct 2024: not won yet");
    }

    @Test
    void homeSaysWhereThePlayerStoppedAndHowTodayStands() {
        Player player = atHome();
        MenuItem play = player.menu().items().get(0);
        assertThat(play.detail()).startsWith("1-1 ");
        assertThat(play.board())
                .isEqualTo(LevelFile.format(
                        Campaign.worlds().get(0).stages().get(0).level()));
        int daily = player.menu().indexOf(Choice.DAILY);
        assertThat(player.menu().items().get(daily).detail()).isEqualTo("4 Oct, streak 0");

        assertThat(player.request(new Request.ChooseItem(daily)).tap(Button.B).caption())
                .startsWith("Daily for 4 Oct");
        assertThat(player.fromPauseMenu(Choice.HOME).menu().items().get(0).detail())
                .startsWith("Daily for 4 Oct");
        MenuItem won = player.tap(Button.A).win().tap(Button.A).menu().items().get(daily);
        assertThat(won.detail()).isEqualTo("4 Oct, streak 1");
        assertThat(won.stars()).isEqualTo(3);
    }

    @Test
    void everyDaysCodeTellsItsDay() {
        for (long day = -20; day < 10_020; day++) {
            assertThat(PuzzleCode.daily(day).day(day - 400)).hasValue(day);
        }
        assertThat(PuzzleCode.parse(longCode()).day(20_000)).isEmpty();
    }

    @Test
    void aWrongCodeThatWasTypedKeepsItsDigits() {
        Player player =
                type(atHome().choose(Choice.ENTER_CODE), "408650").tap(Button.A).tap(Button.A);
        assertThat(player.screen().content()).isEqualTo(new Content.Digits("408650", 0));
        assertThat(type(player, "3").play("WWWWW").tap(Button.B).caption()).isEqualTo("Code 308650");
    }

    @Test
    void endlessDrawsOnTheRulesThatWereMetAndOnNoOthers() {
        disk.given(progress -> progress.recordWin("grab-1", new Win(3, 9, false)));
        Player player =
                Player.atTitle(disk).tap(Button.A).choose(Choice.ENDLESS).tap(Button.A);
        Set<Variation> seen = EnumSet.noneOf(Variation.class);
        for (int round = 0; round < 9; round++) {
            seen.addAll(Variation.in(player.animation().level()));
            player.win().tap(Button.A).tap(Button.A);
        }
        assertThat(seen).containsExactly(Variation.GRAB);
    }

    @Test
    void aLongCodeIsDialledByGoingOnPastTheSixthDigit() {
        String code = longCode();
        Player player = atHome().choose(Choice.ENTER_CODE);
        player.play(code.chars().mapToObj(digit -> "U".repeat(digit - '0')).collect(Collectors.joining("R")));
        assertThat(player.tap(Button.A).tap(Button.A).caption()).isEqualTo("Code " + code);
    }

    @Test
    void codesOfBothLengthsCanBeTyped() {
        for (String code : List.of(PuzzleCode.daily(1).toString(), longCode())) {
            Player player = Player.atTitle(new Disk())
                    .tap(Button.A)
                    .tap(Button.A)
                    .fromPauseMenu(Choice.HOME)
                    .choose(Choice.ENTER_CODE);
            type(player, code);
            if (code.length() == PuzzleCode.SHORT_DIGITS) {
                player.tap(Button.A);
            }
            assertThat(player.tap(Button.A).caption()).isEqualTo("Code " + code);
        }
    }

    private static String longCode() {
        return IntStream.range(0, 9)
                .mapToObj(round -> PuzzleCode.endless(1, round, Set.of(Variation.GRAB)))
                .filter(code -> code.length() == PuzzleCode.LONG_DIGITS)
                .findFirst()
                .orElseThrow()
                .toString();
    }

    @Test
    void aTypedCodeCanBeCorrectedOrTypedAgain() {
        Player player = type(atHome().choose(Choice.ENTER_CODE), "11111111").tap(Button.A);
        type(type(player, "308659").tap(Button.LEFT), "0");
        assertThat(player.tap(Button.A).tap(Button.A).caption()).isEqualTo("Code 308650");
    }

    private static Player type(Player player, String digits) {
        digits.chars().forEach(digit -> player.request(new Request.TypeDigit(digit - '0')));
        return player;
    }
}
