package deadwater.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import deadwater.hosts.pi.RaspberryPi;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DoctorCommandTest {
    @TempDir
    Path folder;

    @BeforeEach
    void onlyOffAPi() {
        assumeTrue(RaspberryPi.local().model().isEmpty());
    }

    @Test
    void printsALineForEveryCheckAndReportsTheMissingPi() throws IOException {
        Ran ran = doctor("brightness = 3");

        assertThat(ran.status()).isEqualTo(Main.HARDWARE_FAULT);
        assertThat(ran.out().lines().map(line -> line.substring(0, line.indexOf(": "))))
                .containsExactlyInAnyOrder(
                        "board",
                        "system",
                        "java",
                        "spi",
                        "groups",
                        "gpio",
                        "pins",
                        "pwm",
                        "config",
                        "data-dir",
                        "levels",
                        "panel",
                        "usb",
                        "languages");
        assertThat(ran.out()).contains("board: failed - ", "config: ok - " + folder.resolve("test.conf"));
    }

    @Test
    void aBadConfigIsOneFindingAmongTheOthersAndItsTextIsSafeToPrint() throws IOException {
        Ran ran = doctor("bright\033ness = 3");

        assertThat(ran.status()).isEqualTo(Main.BAD_INPUT);
        assertThat(ran.out())
                .contains("board: ", "config: failed - ", "test.conf:1: unknown key")
                .doesNotContain("\033");
    }

    @Test
    void aFileThatWasMeantAsALevelIsAWarning() throws IOException {
        Files.writeString(folder.resolve("mine.level.txt"), "P.E\n");

        assertThat(doctor("data-dir = " + folder).out()).containsPattern("levels: warning - .*mine.level.txt");
    }

    @Test
    void aKioskThatWouldNotWorkIsFoundInTheConfig() throws IOException {
        assertThat(doctor("kiosk = yes\nattract-after = 0\nsleep-after = 0").out())
                .contains("config: warning - ");

        Ran ran = doctor("playlist = nowhere");
        assertThat(ran.status()).isEqualTo(Main.BAD_INPUT);
        assertThat(ran.out()).containsPattern("config: failed - .*nowhere");
    }

    private Ran doctor(String config) throws IOException {
        Path file = Files.writeString(folder.resolve("test.conf"), config);
        return Ran.here("doctor", "--config", file);
    }
}
