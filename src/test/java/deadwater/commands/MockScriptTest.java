package deadwater.commands;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.text.Language;
import deadwater.game.model.Choice;
import deadwater.rules.campaign.Campaign;
import deadwater.rules.campaign.World;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The mock's {@code choose} and {@code say}, against the whole game. */
class MockScriptTest {
    private static final String FIRST_BITE = "shark: 1,0 1,1 2,1\nE.Z.#\n...P.\n.#.#.\n.....\n.#...";

    @TempDir
    Path folder;

    @Test
    void aCatchAndAWinAreSaidFromTheMoveOn() throws IOException {
        Ran ran = inFirstBite("left +left say -left 5000 say +menu 500 say -menu menu choose retry"
                + " up down a left up left +left say -left 300 say 5000 say");
        assertThat(ran.out().lines().map(caption -> caption.split("\\W", 2)[0]))
                .containsExactly("Caught", "Caught", "Caught", "Won", "Won", "Won");
    }

    @Test
    void aGrazeIsNoTurnAndNoStepInAMenu() throws IOException {
        String graze = " +up 16 +left 100 -left 16 -up 1000 say show";
        for (String start : List.of("3000", "menu choose HOME")) {
            assertThat(inFirstBite(start + graze).out())
                    .isEqualTo(inFirstBite(start + " +up 132 -up 1000 say show").out())
                    .isNotEqualTo(inFirstBite(start + " up left 932 say show").out());
        }
    }

    @Test
    void choosingMovesToTheItemAndPressesA() throws IOException {
        assertThat(inFirstBite("menu choose set choose fast say a say").out())
                .isEqualTo("Everything moves at half the speed.\nEverything moves at full speed.\n");
    }

    /** Each chain follows the manual of release 975cf5c. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    PLAY                                                | Bite
                    HINT                                                | Hint:
                    RETRY                                               | Bite
                    PLAN menu choose STEP                               | Bite
                    LAB                                                 | search
                    MAP choose GRAB choose 5-5 b                        | 5-5
                    MAP choose DEEP a b                                 | 10-1
                    MAP choose 3-4 b menu choose SKIP b                 | 3-5
                    COPY                                                | This is a copy
                    HELP choose PEEK                                    | Peek to see
                    SET choose LED                                      | Make the LEDs
                    SET choose WIPE choose NO b choose HINT             | Hint:
                    HOME choose PLAY                                    | Bite
                    HOME choose DAY b                                   | Daily for
                    HOME choose DAY b menu choose CODE                  | gives this puzzle
                    HOME choose DAYS                                    | Your streak is
                    HOME choose CODE                                    | Enter a puzzle's code
                    HOME choose ENDLESS b menu choose HOME choose ENDLESS choose 1 | Round 1
                    HOME choose MAP choose SHARK choose 1-2 b           | 1-2
                    HOME choose MAKE menu choose WALL up a menu choose SAVE | Saved as
                    COPY menu choose RULE choose WALK                   | Slide is on
                    COPY menu choose SIZE                               | wide
                    COPY menu choose BY                                 | Made by
                    COPY menu choose NEW                                | A new level
                    COPY menu choose SAVE menu choose LIST choose Bite choose DEL | is in the bin
                    COPY menu choose HOME choose SET                    | Make the LEDs
                    """)
    void theReleasedChainsOfChooseArrive(String chain, String caption) throws IOException {
        Ran ran = inLevel("name: Bite\n" + FIRST_BITE, "menu choose " + chain + " say");
        assertThat(ran.out()).as(ran.err()).contains(caption);
    }

    @Test
    void chooseTakesTheEnglishWordInAnyLanguage() throws IOException {
        Language.use(new Language(key -> Language.ENGLISH.text(key.ordinal()).replaceAll("[A-Z]", "Q")));
        try {
            Ran ran = inFirstBite("menu choose HELP choose PEEK b b choose COPY menu choose ZOMBIE menu choose RULE"
                    + " choose WALK b menu choose HOME choose MAP choose GRAB choose 5-5 b say");
            assertThat(ran.out()).as(ran.err()).startsWith("5-5 Q");
        } finally {
            Language.use(Language.ENGLISH);
        }
    }

    @Test
    void aLevelsNameIsNotTakenForAWinOrACatch() throws IOException {
        for (String name : List.of("Wonderland", "Caught napping")) {
            assertThat(inLevel("name: " + name + "\nP.E", "say").out())
                    .contains(name)
                    .doesNotStartWith(name);
        }
    }

    @Test
    void aPackIsChosenByItsName() throws IOException {
        Path pack = Files.createDirectory(folder.resolve("Year 4 Otters, spring term"));
        Files.writeString(pack.resolve("1.level"), "name: Zoë's pond\nPE");
        Ran ran = inFirstBite("+menu -menu choose map choose year 4 otters, spring term say choose 1 a right say");
        assertThat(ran.out()).matches(".*Zoë's pond.*\nWon.*\n");
    }

    @Test
    void aPackThatIsCalledByANumberIsNotTakenForALevel() throws IOException {
        Files.writeString(Files.createDirectory(folder.resolve("1")).resolve("a.level"), "name: Pond\nP..E");
        Ran ran = inFirstBite("menu choose MAP choose OWN choose 1 b menu choose MAP choose 1 choose 1 b say");
        assertThat(ran.out()).as(ran.err()).startsWith("1 Pond");
    }

    @Test
    void aWordThatIsNotOnShowIsBadInput() throws IOException {
        Ran inMenu = inFirstBite("menu choose jump");
        assertThat(inMenu.status()).isEqualTo(2);
        assertThat(inMenu.err()).contains("'jump'", "PLAY", "HINT", "RETRY");
        Ran onBoard = inFirstBite("choose hint");
        assertThat(onBoard.status()).isEqualTo(2);
        assertThat(onBoard.err()).contains("no menu is on show");
    }

    @Test
    void theManualHasEveryFixedWord() throws IOException {
        String manual =
                Files.readString(Path.of("docs/playing.md")) + Files.readString(Path.of("docs/making-levels.md"));
        assertThat(manual.split("\\W+", -1))
                .containsAll(Stream.concat(
                                Arrays.stream(Choice.values())
                                        .map(choice -> choice.item("").word()),
                                Campaign.worlds().stream().map(World::name))
                        .filter(word -> !word.isEmpty())
                        .toList());
    }

    private Ran inFirstBite(String script) throws IOException {
        return inLevel(FIRST_BITE, script);
    }

    private Ran inLevel(String text, String script) throws IOException {
        Path level = Files.writeString(folder.resolve("test.level"), text);
        InputStream in = System.in;
        PrintStream out = System.out;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream(("9000 " + script).getBytes(UTF_8)));
        System.setOut(new PrintStream(printed, true, UTF_8));
        try {
            Ran ran = Ran.here(
                    "play",
                    "--level",
                    level,
                    "--display=mock",
                    "--config=systemd/deadwater.conf",
                    "--data-dir",
                    folder);
            return new Ran(ran.status(), printed.toString(UTF_8), ran.err());
        } finally {
            System.setIn(in);
            System.setOut(out);
        }
    }
}
