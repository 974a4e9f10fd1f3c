package deadwater.hosts.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Fills the heap of a real JVM, which has the options that the package's launcher gives it. */
@EnabledOnOs(OS.LINUX)
class FullHeapTest {
    @TempDir
    Path folder;

    private record Ended(int status, List<String> out, String err) {}

    @Test
    void aSearchThatRunsOutOfMemoryIsUnknownAndTheNextOneWorks() throws Exception {
        Ended game = play("search");
        assertThat(game.out()).containsExactly("UNKNOWN", "YES");
        assertThat(game.err()).contains("searching", "OutOfMemoryError: Java heap space");
        assertThat(game.status()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"game", "job"})
    void aSearchGivesWayWhenAnotherThreadFindsTheHeapFull(String thread) throws Exception {
        Ended game = play(thread);
        assertThat(game.out()).as(game.err()).containsExactly("UNKNOWN", "YES");
        assertThat(game.status()).isZero();
    }

    @Test
    void anIdleSolverGivesItsMemoryBack() throws Exception {
        Ended game = play("idle");
        assertThat(game.out()).as(game.err()).hasSize(2).endsWith("YES");
        assertThat(game.status()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"leak", "thread"})
    void aThreadThatDiesOfAFullHeapEndsTheProcess(String scenario) throws Exception {
        Ended game = play(scenario);
        assertThat(game.status()).isEqualTo(3);
        assertThat(game.err()).contains("OutOfMemoryError");
    }

    @Test
    void onlyAGameOutlivesAFullHeap() throws Exception {
        String option = "-XX:+ExitOnOutOfMemoryError";
        for (String game : List.of("", "play", "edit", "--kiosk", "reef.level")) {
            assertThat(launcherOptions(game)).as(game).doesNotContain(option);
        }
        for (String command : List.of("solve", "check", "generate", "calibrate")) {
            assertThat(launcherOptions(command)).as(command).contains(option);
        }
    }

    private Ended play(String scenario) throws Exception {
        List<String> command = new ArrayList<>(launcherOptions("play"));
        command.add(0, Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), FullHeap.class.getName(), scenario));
        return run(new ProcessBuilder(command));
    }

    /** Runs the launcher with a {@code java} that only prints its arguments. */
    private List<String> launcherOptions(String command) throws Exception {
        Path java = Files.writeString(folder.resolve("java"), "#!/bin/sh\nprintf '%s\\n' \"$@\"\n");
        Files.setPosixFilePermissions(java, PosixFilePermissions.fromString("rwx------"));
        ProcessBuilder launcher = new ProcessBuilder("/bin/sh", "src/deb/deadwater", command);
        launcher.environment().clear();
        launcher.environment().put("PATH", folder.toString());
        List<String> arguments = run(launcher).out();
        return arguments.subList(0, arguments.indexOf("-jar"));
    }

    private Ended run(ProcessBuilder builder) throws Exception {
        Path out = folder.resolve("out");
        Path err = folder.resolve("err");
        Process process =
                builder.redirectOutput(out.toFile()).redirectError(err.toFile()).start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES)).as("it ends").isTrue();
        } finally {
            process.destroyForcibly();
        }
        return new Ended(process.exitValue(), Files.readAllLines(out), Files.readString(err));
    }
}
