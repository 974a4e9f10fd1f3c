package deadwater.hosts.pi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Calls the script as the unit does, with a {@code sleep} that only says how long it would take. */
@EnabledOnOs(OS.LINUX)
class RestartPaceTest {
    @TempDir
    private Path runtime;

    private int invocation;

    @Test
    void theFifthFailureBringsAMinutesPauseAndSaysWhy() throws Exception {
        fail(4);
        assertThat(pause()).isEmpty();
        fail(1);
        assertThat(pause()).contains("keeps failing").endsWith("sleep 60\n");
    }

    @Test
    void aCleanStopForgetsTheFailures() throws Exception {
        fail(5);
        run("record", "success");
        fail(4);
        assertThat(pause()).isEmpty();
    }

    @Test
    void aFailureCountsForTenMinutes() throws Exception {
        fail(5);
        ageFirstFailure(9);
        assertThat(pause()).endsWith("sleep 60\n");
        ageFirstFailure(12);
        assertThat(pause()).isEmpty();
    }

    private void ageFirstFailure(int minutes) throws Exception {
        Files.setLastModifiedTime(
                runtime.resolve("1"), FileTime.from(Instant.now().minus(Duration.ofMinutes(minutes))));
    }

    private void fail(int times) throws Exception {
        for (int i = 0; i < times; i++) {
            run("record", "signal");
        }
    }

    private String pause() throws Exception {
        return run("pause", "");
    }

    private String run(String verb, String result) throws Exception {
        ProcessBuilder shell = new ProcessBuilder(
                        "sh", "-c", "sleep() { echo sleep $1; }; . systemd/restart-pace", "sh", verb)
                .redirectErrorStream(true);
        shell.environment()
                .putAll(Map.of(
                        "RUNTIME_DIRECTORY", runtime.toString(),
                        "SERVICE_RESULT", result,
                        "INVOCATION_ID", String.valueOf(++invocation)));
        Process process = shell.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(output).isZero();
        return output;
    }
}
