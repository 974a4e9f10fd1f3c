package deadwater.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds the commands to what the first release printed. That release made these files, so they are never edited. */
class ReleasedCommandsTest {
    private static final Path RELEASED = Path.of("src/test/resources/released");

    static Stream<String> transcripts() throws IOException {
        return Stream.of(Files.readString(RELEASED.resolve("commands.txt")).split("(?m)^\\$ ", -1))
                .skip(1);
    }

    static List<String> flags() throws IOException {
        return Files.readAllLines(RELEASED.resolve("flags.txt"));
    }

    @ParameterizedTest
    @MethodSource("transcripts")
    void outputAndStatusAreTheSame(String transcript) {
        String command = transcript.lines().findFirst().orElseThrow();
        Ran ran = Ran.here((Object[]) command.split(" ", -1));
        assertThat(promised(command + "\n" + ran.out() + "status " + ran.status() + "\n"))
                .isEqualToNormalizingNewlines(promised(transcript));
        assertThat(ran.err().isEmpty()).isEqualTo(ran.status() == 0);
    }

    /** Of equally short and quick wins, {@code --by distance} may print any. */
    private static String promised(String transcript) {
        return transcript.contains("--by distance") ? transcript.replaceAll("moves: \\w+", "moves:") : transcript;
    }

    @ParameterizedTest
    @MethodSource("flags")
    void everyFlagIsStillThere(String line) {
        List<String> words = List.of(line.split(" ", -1));
        assertThat(CommandParser.commandLine()
                        .getSubcommands()
                        .get(words.get(0))
                        .getCommandSpec()
                        .optionsMap()
                        .keySet())
                .containsAll(words.subList(1, words.size()));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void theMockStillPrintsOneBitAndTheSamePlayStillMakesTheSameSave(@TempDir Path folder) throws Exception {
        Path save = Path.of("src/test/resources/saves/played-in-version-1.save");
        String script = "a a up right right right right down 2000 a b menu choose SKIP a a a"
                + " menu choose SET choose LED up b b b 100";
        Ran ran = Ran.inShell(folder, "echo " + script + " show | deadwater --display mock --data-dir new");
        assertThat(ran.out()).matches("([#.]{16}\n){16}\n");
        assertThat(ran.status()).isZero();
        assertThat(Files.readAllLines(folder.resolve("new/deadwater.save")))
                .containsAll(Files.readAllLines(save).stream()
                        .map(line -> line.startsWith("won ") ? line + " unaided" : line)
                        .filter(line -> !line.matches("(deadwater-save|playing|crc32) .*"))
                        .toList());
    }
}
