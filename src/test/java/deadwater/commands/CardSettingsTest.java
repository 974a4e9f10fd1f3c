package deadwater.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deadwater.base.BadInput;
import deadwater.base.config.ConfigKey;
import deadwater.hosts.sdcard.SdCard;
import deadwater.leds.driver.chips.Chips;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CardSettingsTest {
    private final List<String> logged = new ArrayList<>();

    @TempDir
    private Path card;

    @ParameterizedTest
    @ValueSource(strings = {"handheld", "oled-hat", "desk-square", "desk-strip", "desk-ws2812"})
    void everyBuildThatTheCardOffersIsThatOfItsFile(String build) throws IOException {
        String offered = Files.readString(Path.of("src/card/owner/deadwater.conf"));
        Files.writeString(card.resolve("deadwater.conf"), offered.replace("= handheld", "= " + build));
        Config expected = Configs.ofFlags("--config", "hardware/" + build + ".conf");

        assertThat(offered).contains("#   " + build + " ");
        assertThat(usable().config().inForce().panel()).isEqualTo(expected.panel());
        assertThat(usable().config().inForce().pinout().claimed())
                .extracting(Object::toString)
                .isEqualTo(expected.pinout().claimed().stream()
                        .map(Object::toString)
                        .toList());
        assertThat(usable().notice()).isEmpty();
    }

    @Test
    void theOwnerWinsOverTheBuildAndTheCardOverBoth() throws IOException {
        write("\uFEFFbrightness = 3\r\nBuild = OLED HAT\r\ndisplay = window\r\ndata-dir = C:\\Games\r\n");

        Config config = usable().config().inForce();

        assertThat(config.panel().width()).isEqualTo(128);
        assertThat(config.game().brightness()).isEqualTo(3);
        assertThat(config.display()).isEqualTo(DisplayKind.PI);
        assertThat(DataFolder.isStandard(config.game().dataDir())).isTrue();
        assertThat(config.game().levelsDir()).isEqualTo(card.resolve("levels"));
        assertThat(logged).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"deadwater.conf.txt", "DEADWATER.CONF.TXT.txt", "deadwater.txt", "deadwater.conf.conf"})
    void ofTwoFilesTheNewerIsRead(String name) throws IOException {
        Path old = write("build = none\nbrightness = 1");
        Files.writeString(card.resolve("._" + name), "brightness = 9");
        Path renamed = Files.writeString(card.resolve(name), "build = none\nbrightness = 5");

        Files.setLastModifiedTime(old, FileTime.fromMillis(0));
        assertThat(usable().config().inForce().game().brightness()).isEqualTo(5);
        Files.setLastModifiedTime(
                old, FileTime.fromMillis(Files.getLastModifiedTime(renamed).toMillis() + 2000));
        assertThat(usable().config().inForce().game().brightness()).isEqualTo(1);
        Files.delete(old);
        assertThat(usable().config().inForce().game().brightness()).isEqualTo(5);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "brightness = 99",
                "kisok = yes",
                "panel = 16 by",
                "pin-a = 5",
                "pin-up = 6",
                "pin-up = 10",
                "playlist = News2026",
                "sound",
                "kiosk = maybe",
                "layout = 0,0"
            })
    void aMistakeCostsOnlyItsLine(String mistake) throws IOException {
        write("build = handheld\n" + mistake + "\nsleep-after = 7\n");

        CardSettings.Usable usable = usable();

        assertThat(usable.notice()).isEqualTo("CONF LINE 2");
        assertThat(usable.config().inForce().game().sleepAfterSeconds()).isEqualTo(7);
        assertThat(usable.config().inForce().game().brightness()).isEqualTo(9);
        assertThat(logged)
                .singleElement()
                .asString()
                .contains("deadwater.conf:2: ")
                .doesNotContain(".. ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"pin-a = 25", "pin-right = 21", "spi-device = /dev/spidev1.0"})
    void aClashWithTheBuildCostsOnlyTheOwnersLine(String clash) throws IOException {
        write("build = oled-hat\npin-up = 5\n" + clash + "\npin-left = 6\n");

        assertThat(usable().notice()).isEqualTo("CONF LINE 3");
        assertThat(logged).singleElement().asString().contains("deadwater.conf:3: this line does not suit the build");
    }

    @Test
    void aChipThatDoesNotSuitTheBuildIsNamedInTheOwnersFile() throws IOException {
        Path file = write("build = handheld\nchip = ws2812\nsound = no\n");
        String message = file + ":2: this line does not suit the build, whose led-current has no effect with"
                + " chip = ws2812; take the line out, or choose another build";

        assertThatThrownBy(this::usable).hasMessage(message);
        assertThatThrownBy(new CardSettings(new SdCard(card, Path.of("hardware")))::values)
                .hasMessage(message);
    }

    @Test
    void everyMistakeIsLoggedUnderItsOwnNumber() throws IOException {
        write("colour = red\nbuild = handheld\nrotate = 45\n");

        assertThat(usable().notice()).isEqualTo("CONF LINE 1");
        assertThat(logged).hasSize(2).last().asString().contains("deadwater.conf:3: rotate");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "#build = desk-ws2812",
                "build = desk-ws281",
                "build: desk-ws2812",
                "biuld = oled-hat",
                "build = handheld\nchp = WS2812",
                "build = handheld\nbuild = oled-hat",
                "build = handheld\nchip = neopixel"
            })
    void nothingIsSentToAPanelWhoseKindIsInDoubt(String text) throws IOException {
        write(text);

        assertThatThrownBy(this::usable).isInstanceOf(BadInput.class).hasMessageContaining("deadwater.conf");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "x-UTF-16LE-BOM", "windows-1252"})
    void aFileInAnotherEncodingStillLightsThePanel(String encoding) throws IOException {
        Files.write(card.resolve("deadwater.conf"), "build = oled-hat\r\n# Zoë's\r\n".getBytes(encoding));

        CardSettings.Usable usable = usable();

        assertThat(usable.config().inForce().panel().width()).isEqualTo(128);
        assertThat(usable.notice()).isEqualTo("CONF TEXT");
        assertThat(logged).singleElement().asString().contains("not UTF-8");
    }

    @Test
    void aBuildMayHaveAWordProcessorsQuotesAndDash() throws IOException {
        write("build = “oled–hat”\r\n");

        assertThat(usable().config().inForce().panel().width()).isEqualTo(128);
        assertThat(usable().notice()).isEmpty();
    }

    @Test
    void aMissingPackIsLookedForWhereTheOwnerCanReach() throws IOException {
        write("build = handheld\nplaylist = Reef\n");

        usable();

        assertThat(logged).singleElement().asString().contains("Packs go in " + card.resolve("levels") + ".");
    }

    @Test
    void richTextIsNamed() throws IOException {
        Files.writeString(card.resolve("deadwater.conf.rtf"), "{\\rtf1\n\\f0 build = oled-hat\\\nrotate = 90}");

        assertThatThrownBy(this::usable).hasMessageContaining("deadwater.conf.rtf is rich text");
    }

    @ParameterizedTest
    @ValueSource(strings = {"handheld", "oled-hat", "desk-square", "desk-strip", "desk-ws2812"})
    void anyOneSettingButTheChipCanBeWrongAndTheGameStillStarts(String build) throws IOException {
        for (ConfigKey key : Config.KEYS) {
            for (String value : List.of(key.standard(), "", "0", "1", "25", "90", "none", "8x8", "96x16", "what?")) {
                if (!key.equals(Chips.CHIP)) {
                    write("build = " + build + "\n" + key + " = " + value + "\n");

                    assertThatCode(() -> assertThat(usable().notice()).isIn("", "CONF LINE 2"))
                            .as("%s = %s", key, value)
                            .doesNotThrowAnyException();
                }
            }
        }
    }

    @Test
    void aMistakeThatTheGamePassesOverDoesNotKeepThePanelFromBeingDarkened() throws Exception {
        write("chip = max7219\nbrightness = 99\n");

        Ran ran = Ran.inShell(card, "STATE_DIRECTORY=data DEADWATER_CARD=. deadwater blank --display mock");

        assertThat(ran.status()).as(ran.err()).isZero();
    }

    @Test
    void theReportTellsOfLevelsAndStrayFilesEvenWithNoSettings() throws Exception {
        Files.writeString(Files.createDirectory(card.resolve("levels")).resolve("reef.level"), "P.E\n");
        Files.writeString(card.resolve("cove.level"), "P..E\n");

        Ran ran = Ran.inShell(card, "STATE_DIRECTORY=data DEADWATER_CARD=. deadwater doctor");

        assertThat(ran.out()).contains("levels: ok - 1 of your own", "files: warning - cove.level is passed over");
    }

    @Test
    void aMissingFileIsNamedWithWhatToWriteInIt() {
        assertThatThrownBy(this::usable).hasMessageContainingAll("deadwater.conf is missing", "oled-hat");
    }

    @Test
    void thePanelShowsTheMistakeUntilAPressAndThenPlays() throws Exception {
        write("chip = max7219\nbrightness = 99\n");
        String play = " | STATE_DIRECTORY=data DEADWATER_CARD=. deadwater play --display mock";

        Ran ran = Ran.inShell(card, "echo 900 show 900 show a 3000 say" + play);

        assertThat(ran.err()).contains("deadwater.conf:2: brightness");
        assertThat(ran.out().split("\n\n", -1))
                .hasSize(3)
                .doesNotHaveDuplicates()
                .allMatch(shown -> shown.contains("#") || shown.equals("Deadwater.\n"));
        assertThat(ran.out()).endsWith("Deadwater.\n");
    }

    private Path write(String text) throws IOException {
        return Files.writeString(card.resolve("deadwater.conf"), text);
    }

    private CardSettings.Usable usable() {
        return new CardSettings(new SdCard(card, Path.of("hardware"))).forgiving(List.of(), logged::add);
    }
}
