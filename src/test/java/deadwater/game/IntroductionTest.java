package deadwater.game;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Button;
import deadwater.base.text.Text;
import deadwater.game.model.Choice;
import deadwater.game.model.Content;
import deadwater.game.model.Prompt;
import deadwater.game.progress.Win;
import deadwater.game.screens.play.PlayScreen;
import deadwater.rules.campaign.Campaign;
import deadwater.rules.campaign.Stage;
import deadwater.rules.format.LevelFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is shown before a level, and for how long. */
class IntroductionTest {
    private Disk disk = new Disk();

    @ParameterizedTest
    @CsvSource({"8,8", "16,16", "32,8", "96,8", "32,32", "128,64"})
    void aStrangerIsPlayingWithinFifteenSecondsOnEveryPanel(int width, int height) {
        Player player = new Player(new FakeHandheld(width, height), Player.options(null), disk.services());
        assertThat(player.tap(Button.A).pass(15_000).screen().content()).isEqualTo(Content.Plain.BOARD);
    }

    @Test
    void aLevelFromTheCommandLineIsReadyWithinThreeSecondsWhateverItHolds() {
        String level = "name: Everything\nauthor: Somebody\nshark: 0,1 1,1\nP*=E\n...Z";
        Player player = new Player(Player.options(LevelFile.parse("test", level)), disk);
        assertThat(player.pass(2_900).screen()).isInstanceOf(PlayScreen.class);
    }

    @ParameterizedTest
    @CsvSource({
        "shark-2, A",
        "shark-2, HOLD MENU",
        "shark-3, MENU",
        "zombie-1, ZOMBIE",
        "zombie-7, STACK",
        "zombie-9, TIE",
        "slide-1, SLIDE",
        "grab-1, GRAB",
        "hungry-1, YUM",
        "gate-1, GATE"
    })
    void aLessonComesBeforeTheFirstLevelThatNeedsIt(String stage, String word) {
        assertThat(words(before(stage))).contains(word);
    }

    @Test
    void peekingIsTaughtEvenIfTheFirstLevelWasSkippedAndItsButtonIsAPrompt() {
        Player player = Player.atTitle(disk).tap(Button.A).tap(Button.A).fromPauseMenu(Choice.SKIP);
        assertThat(untilTheBoard(
                        player,
                        seen -> seen.screen()
                                .prompts()
                                .get(Math.min(1, seen.screen().prompts().size() - 1))))
                .contains(
                        new Prompt(Prompt.Input.HOLD_MENU, Text.PROMPT_PEEK),
                        new Prompt(Prompt.Input.A, Text.PROMPT_WAIT));
    }

    @Test
    void onePressSkipsEveryLesson() {
        assertThat(before("shark-2").tap(Button.B).screen()).isInstanceOf(PlayScreen.class);
    }

    @Test
    void aLevelOfAPackIsIntroducedByItsNameAndAuthor(@TempDir Path folder) throws IOException {
        disk = new Disk(folder);
        Files.writeString(
                Files.createDirectory(folder.resolve("Otters")).resolve("1.level"),
                "name: Round We Go\nauthor: Kim\nP..E");
        disk.given(progress -> progress.recordWin("shark-1", new Win(3, 9, false)));
        Player player = new Player(Player.options(false, 0, 0), disk);
        player.tap(Button.A).choose(Choice.MAP).tap(Button.UP).tap(Button.DOWN).tap(Button.A);
        assertThat(words(player)).containsSubsequence("1", "Round We Go", "By Kim");
    }

    private Player before(String stage) {
        Campaign.worlds().stream()
                .flatMap(world -> world.stages().stream().map(Stage::id))
                .takeWhile(id -> !id.equals(stage))
                .forEach(id -> disk.given(progress -> progress.recordWin(id, new Win(3, 9, false))));
        return Player.atTitle(disk).tap(Button.A).choose(Choice.PLAY_ON);
    }

    private static Set<String> words(Player player) {
        return untilTheBoard(player, seen -> wordOf(seen.screen().content()));
    }

    private static String wordOf(Content content) {
        if (content instanceof Content.Practice lesson) {
            return lesson.notice().word();
        }
        return content instanceof Content.Notice card ? card.word() : "";
    }

    private static <T> Set<T> untilTheBoard(Player player, Function<Player, T> look) {
        Set<T> seen = new LinkedHashSet<>();
        for (int i = 0; i < 600 && !(player.screen() instanceof PlayScreen); i++) {
            seen.add(look.apply(player));
            player.pass(100);
        }
        return seen;
    }
}
