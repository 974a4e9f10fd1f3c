package deadwater.commands;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deadwater.Panels;
import deadwater.base.BadInput;
import deadwater.base.config.ConfigKey;
import deadwater.leds.driver.PanelKeys;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CalibrateCommandTest {
    private static final String LINES = """
            panel = 32x8
            chain = bottom-left
            """;

    @TempDir
    Path folder;

    private final StringWriter out = new StringWriter();

    @Test
    void theShippedFileKeepsEveryLineAndGainsTheLayout() throws IOException {
        Path shipped = Path.of("systemd/deadwater.conf");
        Path file = Files.copy(shipped, folder.resolve("deadwater.conf"));

        record(file);

        assertThat(Files.readAllLines(file)).containsSubsequence(Files.readAllLines(shipped));
        assertThat(Configs.ofFlags("--config", file.toString()).panel()).isEqualTo(Panels.of(LINES));
        assertThat(folder.toFile().list()).containsExactly("deadwater.conf");
    }

    @Test
    void aMissingFileIsMade() {
        record(folder.resolve("new.conf"));

        assertThat(folder.resolve("new.conf")).hasContent(LINES);
    }

    @Test
    void ifTheFileCannotBeWrittenTheLinesAreStillPrinted() throws IOException {
        Files.createSymbolicLink(folder.resolve("gone"), folder.resolve("nowhere"));
        assertThatThrownBy(() -> record(folder.resolve("gone/new.conf")))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("cannot be written");
        assertThat(out.toString()).isEqualToNormalizingNewlines(LINES);
    }

    @Test
    void aChipThatAFlagNamedIsWrittenWithItsLayout() {
        Path file = folder.resolve("new.conf");

        calibrate("left a", file, "--chip=sh1106");

        assertThat(file).hasContent("chip = sh1106\nrotate = 180\n");
    }

    @Test
    void aFlagThatTheAnswersHaveCorrectedIsNoMistake() {
        Path file = folder.resolve("new.conf");

        Ran ran = calibrate("down left down right down a a", file, "--panel=16x8");

        assertThat(ran.status()).as(ran.err()).isZero();
        assertThat(file).content().contains("panel = 8x16", "layout = 0,0:fc16 0,1:parola");
    }

    private Ran calibrate(String answers, Path file, String flag) {
        InputStream keyboard = System.in;
        System.setIn(new ByteArrayInputStream(("up down left right a b menu " + answers + " 100").getBytes(UTF_8)));
        try {
            return Ran.here("calibrate", "--display=mock", flag, "--config", file, "--data-dir", folder);
        } finally {
            System.setIn(keyboard);
        }
    }

    private void record(Path file) {
        Map<ConfigKey, String> found = new LinkedHashMap<>();
        found.put(PanelKeys.PANEL, "32x8");
        found.put(PanelKeys.CHAIN, "bottom-left");
        CalibrateCommand.record(found, file, new PrintWriter(out), new PrintWriter(new StringWriter()));
    }
}
