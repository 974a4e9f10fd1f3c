package deadwater.commands;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.hosts.disk.UserFiles;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.leds.animation.Search;
import deadwater.rules.Distances;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.Referee;
import deadwater.rules.State;
import deadwater.rules.campaign.PuzzleIds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the manual's lesson, with the levels that are printed in it. */
class LessonPageTest {
    private static final Pattern FILE = Pattern.compile("(?s)Save this as `(.+?)`.*?```\n(.*?)```");
    private static final Pattern COMMAND = Pattern.compile("(?m)^\\$ deadwater (.*)\n((?:[^$`\n].*\n)*)");

    @TempDir
    static Path folder;

    private static String page;
    private static String prose;
    private static Level reef;

    @BeforeAll
    static void saveTheLevels() throws IOException {
        page = Files.readString(Path.of("docs/lesson.md"));
        prose = page.replace('\n', ' ');
        for (MatchResult file : FILE.matcher(page).results().toList()) {
            Files.writeString(folder.resolve(file.group(1)), file.group(2));
        }
        reef = UserFiles.level(folder.resolve("reef.level"));
    }

    @Test
    void everyCommandPrintsWhatThePageSays() {
        assertThat(COMMAND.matcher(page).results()).hasSize(5).allSatisfy(command -> {
            Object[] words = Stream.of(command.group(1).split(" "))
                    .map(word -> word.contains(".") ? folder.resolve(word) : word.replace("\"", ""))
                    .toArray();
            assertThat(Ran.here(words)).isEqualTo(new Ran(0, command.group(2), ""));
        });
        assertThat(Files.isRegularFile(folder.resolve("answers.png"))).isTrue();
        assertThat(folder.resolve("answers.png").toFile().length())
                .isGreaterThan(folder.resolve("worksheet.png").toFile().length());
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
        assertThat(Ran.here("replay", folder.resolve("reef.level"), "DDRRRR").out())
                .startsWith("outcome: caught\nturns: 5\n");
        assertThat(Ran.here("solve", folder.resolve("reef.level")).out()).contains("turns: 6", "moves: RDDRRR");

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
        assertThat(prose)
                .contains(
                        "| 8, because",
                        "Ring 2 and ring 6 have 4 each",
                        "After ring 8",
                        "7 above, 7 below and 7 to its left");
        Distances distances = Distances.of(new State(reef));
        assertThat(IntStream.rangeClosed(0, distances.farthest())
                        .mapToLong(ring -> IntStream.range(0, reef.grid().cells())
                                .filter(cell -> distances.at(cell) == ring)
                                .count()))
                .containsExactly(1L, 3L, 4L, 2L, 2L, 2L, 4L, 3L, 1L);

        AnimatedBoard board = new AnimatedBoard(reef);
        board.showSearch(true);
        Search search = board.search();
        search.goTo(9);
        assertThat(search.sentence()).endsWith("sees up 7, down 7 and left 7.");
        search.goTo(10);
        assertThat(search.sentence()).endsWith("so up.");
    }

    @Test
    void theSlidingLevelsAreThoseOfTheCampaign() {
        assertThat(prose)
                .contains(
                        "level 4-3 of",
                        "level 4-5. Its fewest turns are 7, over 17 squares, and its least distance is 13, in 8 turns");
        assertThat(PuzzleIds.of(UserFiles.level(folder.resolve("near-miss.level"))))
                .isEqualTo("slide-3");
        String dodgem = "src/main/resources/campaign/slide-5.level";
        assertThat(Ran.here("solve", dodgem).out()).contains("turns: 7\ndistance: 17\n");
        assertThat(Ran.here("solve", dodgem, "--by", "distance").out()).contains("turns: 8\ndistance: 13\n");
    }

    @Test
    void aShutGateIsAWallUnlessThePlayerIsInIt() throws IOException {
        Path gate = Files.writeString(folder.resolve("gate.level"), "P*=.#E\n##..##\n");
        assertThat(Ran.here("replay", gate, "", "--distances").out()).endsWith("0 1 # . # .\n# # . . # #\n");
        assertThat(Ran.here("replay", gate, "R", "--distances").out()).endsWith("1 0 1 2 # .\n# # 2 3 # #\n");
        assertThat(Ran.here("replay", gate, "RR", "--distances").out()).endsWith("2 1 0 1 # .\n# # 1 2 # #\n");
    }
}
