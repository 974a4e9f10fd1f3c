package deadwater.hosts.sdcard;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SdCardTest {
    @TempDir
    private Path card;

    private Path settings;

    @BeforeEach
    void writeOldSettings() throws IOException {
        settings = Files.writeString(card.resolve("deadwater.conf"), "build = handheld\n");
        Files.setLastModifiedTime(settings, FileTime.fromMillis(0));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "Buy batteries",
                "# build = oled-hat",
                "Build: glued on Monday",
                "Try build = x",
                "build =\nsoon"
            })
    void newerNotesDisplaceNoSettings(String notes) throws IOException {
        Files.writeString(card.resolve("Deadwater.txt"), notes);

        assertThat(new SdCard(card).settings()).isEqualTo(settings);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"\uFEFFBuild = OLED HAT", "sound = no\rchip=ws2812", "build: oled-hat\r\n", "\\f0 build = x\\"})
    void aNewerFileThatNamesAPanelIsMeantEvenIfItWillBeRefused(String text) throws IOException {
        Path newer = Files.writeString(card.resolve("Deadwater.txt"), text);
        assertThat(new SdCard(card).settings()).isEqualTo(newer);

        Files.writeString(newer, text, UTF_16);
        assertThat(new SdCard(card).settings()).isEqualTo(newer);
    }
}
