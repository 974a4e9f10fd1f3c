package deadwater.commands;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.hosts.disk.UserFiles;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.leds.animation.Search;
import deadwater.rules.Distances;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.Referee;
import deadwater.rules.link.Link;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks the manual's lesson against the commands. */
class LessonPageTest {
    private static final Path REEF = Path.of("docs/reef.level");

    private static String page;
    private static String prose;
    private static Level reef;

    @BeforeAll
    static void readThePage() throws IOException {
        page = Files.readString(Path.of("docs/lesson.md"));
        prose = page.replaceAll("\\s+", " ");
        reef = UserFiles.level(REEF);
    }

    @Test
    void theLinksOpenTheLevels() throws IOException {
        assertThat(Pattern.compile("`(deadwater.html#.+?)`")
                        .matcher(page)
                        .results()
                        .map(link -> Link.in(link.group(1)).orElseThrow()))
                .containsExactly(
                        new Link.ToLevel(Files.readString(REEF)), new Link.ToStage(4, 3), new Link.ToStage(4, 5));
    }

    @Test
    void thePartsTakeFortyFiveMinutes() {
        assertThat(Pattern.compile("(?m)^## .*\\((\\d+) minutes\\)")
                        .matcher(page)
                        .results()
                        .mapToInt(part -> Integer.parseInt(part.group(1)))
                        .sum())
                .isEqualTo(45);
    }

    @Test
    void theObviousWayLosesAndTheTieWins() {
        assertThat(prose).contains("the fifth move of `DDRRRR` walks into it", "win in 6 turns", "answer is `RDDRRR`");
        assertThat(Ran.here("replay", REEF, "DDRRRR").out()).startsWith("outcome: caught\nturns: 5\n");
        assertThat(Ran.here("solve", REEF).out()).contains("turns: 6", "moves: RDDRRR");

        assertThat(nearestWaysAfter("R")).containsExactly(Move.UP, Move.DOWN, Move.LEFT);
        assertThat(Referee.replay(reef, Move.parse("R")).zombie(0))
                .isEqualTo(reef.grid().cell(4, 1));
        assertThat(prose).contains("After `D` instead, every shortest way passes below the rocks");
        assertThat(nearestWaysAfter("D")).containsExactly(Move.DOWN, Move.LEFT);
        assertThat(Referee.replay(reef, Move.parse("D")).zombie(0))
                .isEqualTo(reef.grid().cell(4, 3));
    }

    private static List<Move> nearestWaysAfter(String move) {
        Distances distances = Distances.of(Referee.replay(reef, Move.parse(move)));
        return Move.parse("URDL").stream()
                .filter(way -> distances.isNearest(reef.zombies().get(0), way))
                .toList();
    }

    @Test
    void theRingsAndTheLabAreAsDescribed() {
        assertThat(prose).contains("but 8 steps away", "After ring 8", "7 above, 7 below and 7 to its left");
        assertThat(page)
                .contains("```\n"
                        + Ran.here("replay", REEF, "", "--distances").out().split("distances:\n", 2)[1] + "```");
        AnimatedBoard board = new AnimatedBoard(reef);
        board.showSearch(true);
        Search search = board.search();
        search.goTo(9);
        assertThat(search.sentence()).endsWith("sees up 7, down 7 and left 7.");
        search.goTo(10);
        assertThat(search.sentence()).endsWith("so up.");
    }

    @ParameterizedTest
    @CsvSource({
        "4-3,turns,Fewest turns",
        "4-3,distance,Least distance",
        "4-5,turns,Fewest turns",
        "4-5,distance,Least distance"
    })
    void theSlidingLevelsHaveTheSolversAnswers(String level, String by, String goal) {
        List<String> values = Ran.here("solve", level, "--by", by)
                .out()
                .lines()
                .map(line -> line.split(": ", 2)[1])
                .toList();
        assertThat(page)
                .contains("| %s | %s | `%s` | %s | %s |"
                        .formatted(level, goal, values.get(3), values.get(1), values.get(2)));
    }

    @Test
    void aShutGateIsAWallUnlessThePlayerIsInIt(@TempDir Path folder) throws IOException {
        Path gate = Files.writeString(folder.resolve("gate.level"), "P*=.#E\n##..##\n");
        assertThat(Ran.here("replay", gate, "", "--distances").out()).endsWith("0 1 # . # .\n# # . . # #\n");
        assertThat(Ran.here("replay", gate, "R", "--distances").out()).endsWith("1 0 1 2 # .\n# # 2 3 # #\n");
        assertThat(Ran.here("replay", gate, "RR", "--distances").out()).endsWith("2 1 0 1 # .\n# # 1 2 # #\n");
    }
}
