package deadwater.commands;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.text.Text;
import deadwater.game.session.Place;
import deadwater.hosts.disk.UserFiles;
import deadwater.rules.campaign.Campaign;
import deadwater.rules.campaign.PuzzleIds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Wherever a level file is read, 4-3 is that level of the campaign. */
class LevelNumbersTest {
    @TempDir
    Path folder;

    @Test
    void eachNumberIsItsStage() {
        assertThat(Campaign.worlds().stream().flatMap(world -> Place.allIn(world).stream()))
                .hasSize(90)
                .allSatisfy(place -> assertThat(PuzzleIds.of(UserFiles.level(Path.of(place.number()))))
                        .isEqualTo(place.stage().id()));
    }

    @Test
    void theCommandsTakeANumber() {
        assertThat(Ran.here("solve", "4-3").out()).endsWith("moves: DRULU\n");
        assertThat(Ran.here("check", "4-3")).isEqualTo(new Ran(0, "4-3: \"Near Miss\": par 5\n", ""));
        assertThat(Ran.here("import", "4-3", "--data-dir", folder).out()).contains("4-3: The level is on the map");
        for (int run = 0; run < 2; run++) {
            assertThat(Ran.here("replay", "4-3", "DRULU", "--gif", folder.resolve("a.gif"))
                            .out())
                    .startsWith("outcome: won");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"11-1", "4-0", "0-1", "4-10", "99999999999999999999-1"})
    void aNumberThatIsNoLevelIsExplained(String number) {
        String cause = number + ": no such file, and no such level of the campaign, which has the worlds 1 to 10";
        assertThat(Ran.here("solve", number).status()).isEqualTo(Main.BAD_INPUT);
        assertThat(Ran.here("render", number, folder.resolve("a.png")).err()).startsWith(cause);
        assertThat(Ran.here("import", number, "--data-dir", folder).err()).startsWith(cause);
        Ran checked = Ran.here("check", number, "1-1");
        assertThat(checked.status()).isOne();
        assertThat(checked.out()).startsWith(cause).contains("\n1-1: ");
    }

    @Test
    void playTakesALevelWithoutItsFlag() throws IOException, InterruptedException {
        String play =
                "echo 9000 down 900 right 900 up 900 left 900 up 900 say | deadwater --display mock --data-dir data 4-3";

        assertThat(Ran.inShell(folder, play).out()).startsWith("Won");
        assertThat(Ran.here("play", "4-3", "--level", "4-4").err()).contains("two levels");
    }

    @Test
    void theEditorOpensACopy() throws IOException, InterruptedException {
        Ran ran = Ran.inShell(folder, "echo 900 say | deadwater edit 4-3 --display mock --data-dir data");
        assertThat(ran.out()).contains(Text.EDITOR_COPY.get());
        assertThat(folder.resolve("4-3")).doesNotExist();
    }

    @Test
    void aFileWithThatNameWinsAndANumberAloneIsPlayed() throws IOException, InterruptedException {
        Files.writeString(folder.resolve("4-3"), "P.E");
        String play =
                "echo 9000 down 900 right 900 up 900 left 900 up 900 say | deadwater 4-3 --display mock --data-dir data";

        String out = Ran.inShell(folder, "deadwater solve 4-3; rm 4-3; " + play).out();

        assertThat(out).contains("moves: RR\nWon");
    }
}
