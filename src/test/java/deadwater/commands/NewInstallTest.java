package deadwater.commands;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A new install of the package drives no panel until it is told which one is wired. */
class NewInstallTest {
    private final Path folder;
    private final Path file;
    private final Path marker;

    NewInstallTest(@TempDir Path folder) throws IOException {
        this.folder = folder;
        file = Files.copy(Path.of("systemd/deadwater.conf"), folder.resolve("deadwater.conf"));
        marker = Files.createFile(folder.resolve("deadwater.conf.needs-build"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"play", "edit", "blank", "calibrate"})
    void noCommandOpensTheRealPanel(String command) {
        Ran ran = Ran.here(command, "--display=pi", "--config=" + file, "--data-dir=" + folder);

        assertThat(ran.status()).isEqualTo(Main.BAD_INPUT);
        assertThat(ran.err()).contains(file + " names no build", "desk-ws2812");
    }

    @Test
    void doctorSaysWhy() {
        Ran ran = Ran.here("doctor", "--config=" + file, "--data-dir=" + folder);

        assertThat(ran.status()).isEqualTo(Main.BAD_INPUT);
        assertThat(ran.out()).contains("config: failed - " + file + " names no build");
    }

    @Test
    void whatNeedsNoPanelStillWorks() throws Exception {
        String flags = " --config deadwater.conf --data-dir .";

        Ran ran = Ran.inShell(
                folder,
                "echo 3000 a 60000 | deadwater --display mock" + flags + " && deadwater stats --display pi" + flags);

        assertThat(ran.status()).as(ran.err()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"build = none", "kiosk = yes", "brightness = 3", "walls = plain", "current-budget = 750"})
    void aLineThatSuitsAnyPanelDoesNotEndTheWait(String line) throws IOException {
        Files.writeString(file, line);

        assertThat(doubt()).isNotNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"build = handheld", "chip = max7219", "chip = ws2812", "panel = 32x8", "wiring = generic"})
    void aLineThatDescribesThePanelDoes(String line) throws IOException {
        Files.writeString(file, line);

        assertThat(doubt()).isNull();
    }

    @ParameterizedTest
    @ValueSource(strings = {"desk-square", "desk-strip", "of-7af81f8/handheld", "of-7af81f8/oled-hat"})
    void soDoesACopyOfAReleasedExample(String name) throws IOException {
        Files.copy(Path.of("src/test/resources/released-configs/" + name + ".conf"), file, REPLACE_EXISTING);

        assertThat(doubt()).isNull();
    }

    @Test
    void anUpgradePlaysOnWithAnUneditedFile() throws IOException {
        Files.delete(marker);

        assertThat(doubt()).isNull();
    }

    private @Nullable String doubt() {
        return Configs.ofFlags("--config=" + file).panelDoubt();
    }
}
