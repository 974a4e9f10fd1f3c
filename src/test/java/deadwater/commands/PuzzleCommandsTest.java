package deadwater.commands;

import static deadwater.rules.Samples.FIRST_BITE;
import static deadwater.rules.Samples.ROLLING_BALL;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import deadwater.rules.Samples;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PuzzleCommandsTest {
    @TempDir
    Path folder;

    /** Lines are joined by a slash, to fit in a table. */
    private record Result(int status, String out, String err) {}

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''        | outcome: playing/turns: 0/distance: 0/player: 3,1/zombies: 2,0/sharks: 1,0
            LLLU      | outcome: caught/turns: 2/distance: 2/player: 1,1/zombies: 2,0/sharks: 1,1
            dDd       | outcome: playing/turns: 0/distance: 0/player: 3,1/zombies: 2,0/sharks: 1,0
            lrwlullRR | outcome: won/turns: 7/distance: 6/player: 0,0/zombies: 2,0/sharks: 2,1
            """)
    void replayPrintsWhereEverythingEndsUp(String moves, String expected) throws IOException {
        assertThat(run("replay", file(FIRST_BITE), moves)).isEqualTo(new Result(0, expected, ""));
    }

    @Test
    void replayListsOnlySurvivingZombies() throws IOException {
        String level = file("hungry: yes\nshark: 4,0 5,0\nP....Z.Z..ZE");
        assertThat(run("replay", level, "W").out()).endsWith("/zombies: 6,0 9,0/sharks: 5,0");
        assertThat(run("replay", file("PE"), "R").out()).endsWith("/zombies:/sharks:");
    }

    @Test
    void replayCanAlsoWriteAGif() throws IOException {
        Path gif = folder.resolve("win.gif");
        assertThat(run("replay", file("PE"), "R", "--gif", gif.toString())).isEqualTo(run("replay", file("PE"), "R"));
        assertThat(Files.readAllBytes(gif)).startsWith("GIF89a".getBytes(UTF_8));
    }

    @Test
    void solvePrintsTheBestWayOrExitsWithOne() throws IOException {
        assertThat(run("solve", file(FIRST_BITE)))
                .isEqualTo(new Result(0, "solvable: yes/turns: 7/distance: 6/moves: UDWLULL", ""));
        assertThat(run("solve", file(FIRST_BITE), "--by", "distance").out()).contains("/distance: 4/");
        assertThat(run("solve", "--by=distance", file(ROLLING_BALL)).out()).endsWith("distance: 12/moves: LDLDRDR");
        assertThat(run("solve", file("P#E"))).isEqualTo(new Result(1, "solvable: no", ""));
    }

    @ParameterizedTest
    @CsvSource({"-Xmx32m, turns", "-Xmx168m, distance"})
    void theLargestSearchEndsUnknownInAnyHeap(String heap, String by) throws Exception {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        String classPath = System.getProperty("java.class.path");
        Process solve = new ProcessBuilder(
                        java,
                        heap,
                        "-cp",
                        classPath,
                        Main.class.getName(),
                        "solve",
                        "--by=" + by,
                        file(Samples.endlessSearch()))
                .start();
        assertThat(new String(solve.getInputStream().readAllBytes(), UTF_8))
                .isEqualToIgnoringNewLines("solvable: unknown");
        assertThat(solve.waitFor()).isEqualTo(3);
    }

    @Test
    void generatePrintsALevelThatSolveWins() throws IOException {
        Result level = run("generate", "--seed", "-1", "--size", "9x5", "--difficulty", "2", "--move", "slide");
        assertThat(level.out()).matches("name: Seed -1/move: slide/shark: [^/]+/(/[#.PEZ]{9}){5}");
        assertThat(run("solve", file(level.out().replace('/', '\n'))).status()).isZero();
        assertThat(run("generate", "--seed", "18446744073709551615"))
                .isEqualTo(run("generate", "--seed=-1", "--size=7x7", "--difficulty=3", "--move=walk"));
        assertThat(run("generate", "--code", "308650").out()).startsWith("name: Code 308650/");
    }

    @Test
    void generateTakesEveryRuleAsAFlag() throws IOException {
        String level = run("generate --seed 1 --sharks 2 --zombies 3 --zombie GRAB --hungry --gates".split(" ", -1))
                .out();
        assertThat(level).matches("name: Seed 1/zombie: grab/hungry: yes/(shark: [^/]+/){2}(/[#.*=PEZ]{7}){7}");
        assertThat(level.chars().filter(symbol -> symbol == 'Z')).hasSize(3);
        assertThat(level).contains("*", "=");
        assertThat(run("solve", file(level.replace('/', '\n'))).status()).isZero();
        assertThat(run("generate", "--seed=1", "--sharks=1", "--zombies=1", "--zombie=block"))
                .isEqualTo(run("generate", "--seed=1"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            replay FILE UX                        | move 2 is 'X'
            replay missing.level U                | missing.level: no such file
            solve FILE --by time                  | --by is 'time'
            generate                              | generate needs --seed N or --code CODE
            generate --seed 18446744073709551616  | fits in 64 bits
            generate --seed 1 --size 7            | --size is '7'
            generate --seed 1 --size 4x7          | sizes run from 5x5 to 31x31
            generate --seed 1 --size 7x32         | sizes run from 5x5 to 31x31
            generate --seed 1 --difficulty 0      | difficulties run from 1 to 5
            generate --seed 1 --difficulty 6      | difficulties run from 1 to 5
            generate --seed 1 --move fly          | --move is 'fly'
            generate --seed 1 --sharks 5          | the number of sharks is 5; a level has 0 to 4
            generate --seed 1 --zombies -1        | the number of zombies is -1; a level has 0 to 4
            generate --seed 1 --zombie 2          | --zombie is '2'; it takes block or grab
            generate --seed 1 --hungry --sharks 0 | needs at least one shark and one zombie
            generate --seed 1 --zombie grab --zombies 0 | needs at least one zombie
            generate --code 308650 --gates        | takes no other option
            generate --code 308651                | one of its digits is wrong
            generate --code 308650 --difficulty 3 | takes no other option
            """)
    void badInputGetsOneMessageAndStatusTwo(String command, String cause) throws IOException {
        String[] words = command.split(" ", -1);
        if (command.contains("FILE")) {
            words[1] = file(FIRST_BITE);
        }
        Result result = run(words);
        assertThat(result.status()).isEqualTo(2);
        assertThat(result.out()).isEmpty();
        assertThat(result.err()).contains(cause).hasLineCount(1);
    }

    private String file(String text) throws IOException {
        return Files.writeString(folder.resolve("test.level"), text).toString();
    }

    private static Result run(String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = CommandParser.commandLine()
                .setOut(new PrintWriter(out, true))
                .setErr(new PrintWriter(err, true))
                .execute(args);
        return new Result(status, String.join("/", out.toString().lines().toList()), err.toString());
    }
}
