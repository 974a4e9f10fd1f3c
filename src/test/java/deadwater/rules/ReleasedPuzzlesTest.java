package deadwater.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import deadwater.rules.campaign.Campaign;
import deadwater.rules.format.LevelFile;
import deadwater.rules.generate.Features;
import deadwater.rules.generate.Generator;
import deadwater.rules.generate.LevelSpec;
import deadwater.rules.generate.PuzzleCode;
import deadwater.rules.solve.Solution;
import deadwater.rules.solve.Solver;
import java.util.Set;
import java.util.zip.CRC32;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** Released levels, seeds, codes, dailies and endless rounds keep their contents, and their best wins. */
class ReleasedPuzzlesTest {
    private static final Solver SOLVER = Solver.forCommandLine();

    @ParameterizedTest(name = "{0} {1}")
    @CsvFileSource(
            resources = {"/released/puzzles.txt", "/released/long-codes.txt"},
            delimiter = ' ')
    void isWhatItWas(String kind, String arguments, String checksum, String byTurns, String byDistance) {
        Level level = level(kind, arguments.split("/", -1));
        String text = LevelFile.format(level);
        CRC32 crc = new CRC32();
        crc.update(text.getBytes(UTF_8));
        assertThat(String.format("%08x", crc.getValue())).as(text).isEqualTo(checksum);
        assertThat(Move.spell(SOLVER.fewestTurns(new State(level)).moves())).isEqualTo(byTurns);
        // Any win that is as short and as quick as the released one will do.
        State released = Referee.replay(level, Move.parse(byDistance));
        Solution shortest = SOLVER.leastDistance(new State(level));
        assertThat(shortest.distance()).isEqualTo(released.distance());
        assertThat(shortest.moves()).hasSize(released.turns());
    }

    private static Level level(String kind, String[] arguments) {
        String first = arguments[0];
        return switch (kind) {
            case "stage" ->
                Campaign.worlds().stream()
                        .flatMap(world -> world.stages().stream())
                        .filter(stage -> stage.id().equals(first))
                        .findFirst()
                        .orElseThrow()
                        .level();
            case "seed" ->
                Generator.generate(new LevelSpec(
                                Long.parseLong(first),
                                Integer.parseInt(arguments[1]),
                                Integer.parseInt(arguments[2]),
                                Integer.parseInt(arguments[3]),
                                Features.classic(arguments[4].equals("slide"))))
                        .orElseThrow();
            case "code" -> PuzzleCode.parse(first).level();
            case "daily" -> PuzzleCode.daily(Long.parseLong(first)).level();
            case "endless" ->
                PuzzleCode.endless(Long.parseLong(first), Integer.parseInt(arguments[1]), Set.of())
                        .level();
            default -> throw new IllegalArgumentException(kind);
        };
    }
}
