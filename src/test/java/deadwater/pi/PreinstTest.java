package deadwater.pi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(OS.WINDOWS)
class PreinstTest {
    @ParameterizedTest
    @CsvSource({"armv6l, 1", "armv7l, 0", "aarch64, 0"})
    void onlyAPiThatCannotRunJavaIsRefused(String machine, int status, @TempDir Path bin)
            throws IOException, InterruptedException {
        Path uname = Files.writeString(bin.resolve("uname"), "#!/bin/sh\necho " + machine + "\n");
        assertThat(uname.toFile().setExecutable(true)).isTrue();
        ProcessBuilder script =
                new ProcessBuilder("sh", "src/deb/control/preinst", "install").redirectErrorStream(true);
        script.environment().put("PATH", bin + ":" + System.getenv("PATH"));

        Process run = script.start();
        String said = new String(run.getInputStream().readAllBytes(), UTF_8);

        assertThat(run.waitFor()).isEqualTo(status);
        assertThat(said.contains("Use a Pi Zero 2 W")).isEqualTo(status != 0);
    }
}
