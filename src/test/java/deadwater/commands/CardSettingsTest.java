package deadwater.commands;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deadwater.base.BadInput;
import deadwater.base.config.Builds;
import deadwater.base.config.ConfigError;
import deadwater.base.config.ConfigKey;
import deadwater.base.config.ConfigValues;
import deadwater.hosts.sdcard.SdCard;
import deadwater.leds.driver.chips.Chips;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileTime;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CardSettingsTest {
    @TempDir
    private Path card;

    @ParameterizedTest
    @ValueSource(strings = {"handheld", "oled-hat", "desk-square", "desk-strip", "desk-ws2812"})
    void everyBuildThatTheCardOffersIsThatOfItsFile(String build) throws IOException {
        String offered = Files.readString(Path.of("src/card/owner/deadwater.conf"));
        Files.writeString(card.resolve("deadwater.conf"), offered.replace("#build = " + build, "build = " + build));
        Config expected = Configs.ofFlags("--config", "hardware/" + build + ".conf");

        assertThat(usable().inForce().panel()).isEqualTo(expected.panel());
        assertThat(usable().inForce().pinout().claimed())
                .extracting(Object::toString)
                .isEqualTo(expected.pinout().claimed().stream()
                        .map(Object::toString)
                        .toList());
        assertThat(skippedLines()).isEmpty();
    }

    @Test
    void aNewCardNamesNoBuild() throws IOException {
        write(Files.readString(Path.of("src/card/owner/deadwater.conf")));

        assertThatThrownBy(this::usable).hasMessageContainingAll("names no build", "oled-hat");
    }

    @Test
    void theOwnerWinsOverTheBuildAndTheCardOverBoth() throws IOException {
        write("\uFEFFbrightness = 3\r\nBuild = OLED HAT\r\ndisplay = window\r\ndata-dir = C:\\Games\r\n");

        Config config = usable().inForce();

        assertThat(config.panel().width()).isEqualTo(128);
        assertThat(config.game().play().brightness()).isEqualTo(3);
        assertThat(config.display()).isEqualTo(DisplayKind.PI);
        assertThat(DataFolder.isStandard(config.game().dataDir())).isTrue();
        assertThat(config.game().levelsDir()).isEqualTo(card.resolve("levels"));
        assertThat(messages()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"deadwater.conf.txt", "DEADWATER.CONF.TXT.txt", "deadwater.txt", "deadwater.conf.conf"})
    void ofTwoFilesTheNewerIsRead(String name) throws IOException {
        Path old = write("build = none\nbrightness = 1");
        Files.writeString(card.resolve("._" + name), "brightness = 9");
        Path renamed = Files.writeString(card.resolve(name), "build = none\nbrightness = 5");

        Files.setLastModifiedTime(old, FileTime.fromMillis(0));
        assertThat(usable().inForce().game().play().brightness()).isEqualTo(5);
        Files.setLastModifiedTime(
                old, FileTime.fromMillis(Files.getLastModifiedTime(renamed).toMillis() + 2000));
        assertThat(usable().inForce().game().play().brightness()).isEqualTo(1);
        Files.delete(old);
        assertThat(usable().inForce().game().play().brightness()).isEqualTo(5);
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
                "playlist = ws2812",
                "wiring = max7219",
                "spi-device = /dev/spidev1.2",
                "sound",
                "kiosk = maybe",
                "layout = 0,0"
            })
    void aMistakeCostsOnlyItsLine(String mistake) throws IOException {
        write("build = handheld\n" + mistake + "\nsleep-after = 7\n");

        LoadedConfig usable = usable();

        assertThat(skippedLines()).containsExactly(2);
        assertThat(usable.inForce().game().play().sleepAfterSeconds()).isEqualTo(7);
        assertThat(usable.inForce().game().play().brightness()).isEqualTo(9);
        assertThat(messages())
                .singleElement()
                .asString()
                .contains("deadwater.conf:2: ")
                .doesNotContain(".. ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"pin-a = 25", "pin-right = 21", "spi-device = /dev/spidev1.0"})
    void aClashWithTheBuildCostsOnlyTheOwnersLine(String clash) throws IOException {
        write("build = oled-hat\npin-up = 5\n" + clash + "\npin-left = 6\n");

        assertThat(skippedLines()).containsExactly(3);
        assertThat(messages())
                .singleElement()
                .asString()
                .contains("deadwater.conf:3: this line does not suit the build");
    }

    @Test
    void aPanelThatTheBuildsBudgetCannotCarryCostsOnlyItsLine() throws IOException {
        write("build = desk-strip\nwiring = generic\npanel = 96x16\n");

        assertThat(skippedLines()).containsExactly(3);
    }

    @Test
    void aChipThatDoesNotSuitTheBuildIsNamedInTheOwnersFile() throws IOException {
        Path file = write("build = handheld\nchip = ws2812\nsound = no\n");
        String message = file + ":2: this line does not suit the build, whose led-current has no effect with"
                + " chip = ws2812; take the line out, or choose another build";

        assertThatThrownBy(this::usable).hasMessage(message);
        assertThatThrownBy(loader()::load).hasMessage(message);
    }

    @Test
    void everyMistakeIsLoggedUnderItsOwnNumber() throws IOException {
        write("colour = red\nbuild = handheld\nrotate = 45\n");

        assertThat(skippedLines()).containsExactly(1, 3);
        assertThat(messages()).hasSize(2).last().asString().contains("deadwater.conf:3: rotate");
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
                "build = handheld\nchip = neopixel",
                "build = handheld\nchip: neopixel",
                "build = handheld\npanel = WS2812B",
                "build = handheld\nbiuld = oled-hat"
            })
    void nothingIsSentToAPanelWhoseKindIsInDoubt(String text) throws IOException {
        write(text);

        assertThatThrownBy(this::usable).isInstanceOf(BadInput.class).hasMessageContaining("deadwater.conf");
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-16", "x-UTF-16LE-BOM", "UTF-16LE", "windows-1252"})
    void aFileInAnotherEncodingIsRefused(String encoding) throws IOException {
        Files.write(card.resolve("deadwater.conf"), "build = oled-hat\r\n# Zoë's\r\n".getBytes(encoding));

        assertThatThrownBy(this::usable).isInstanceOf(BadInput.class).hasMessageContaining("not UTF-8");
    }

    @ParameterizedTest
    @ValueSource(strings = {"DEADWATER_CARD=. deadwater %s", "deadwater %s --config deadwater.conf"})
    void aLineThatPowerShellAppendedAsUtf16DrivesNoPanel(String command) throws Exception {
        Files.write(write("chip = max7219\r\n"), "chip = ws2812\r\n".getBytes(UTF_16LE), StandardOpenOption.APPEND);

        Ran play = Ran.inShell(card, "echo show | STATE_DIRECTORY=data " + command.formatted("play --display mock"));
        Ran doctor = Ran.inShell(card, "STATE_DIRECTORY=data " + command.formatted("doctor"));

        assertThat(play.status()).isEqualTo(Main.BAD_INPUT);
        assertThat(play.out()).isEmpty();
        assertThat(play.err()).contains("deadwater.conf: the text is not UTF-8", "UTF-16");
        assertThat(doctor.out()).containsPattern("config: failed - .*not UTF-8.*UTF-16");
    }

    @Test
    void aBuildMayHaveAWordProcessorsQuotesAndDash() throws IOException {
        write("build = “oled–hat”\r\n");

        assertThat(usable().inForce().panel().width()).isEqualTo(128);
        assertThat(skippedLines()).isEmpty();
    }

    @Test
    void aMissingPackIsLookedForWhereTheOwnerCanReach() throws IOException {
        write("build = handheld\nplaylist = Reef\n");

        assertThat(messages()).singleElement().asString().contains("Packs go in " + card.resolve("levels") + ".");
    }

    @Test
    void richTextIsNamed() throws IOException {
        Files.writeString(card.resolve("deadwater.conf.rtf"), "{\\rtf1\n\\f0 build = oled-hat\\\nrotate = 90}");

        assertThatThrownBy(this::usable).hasMessageContaining("deadwater.conf.rtf is rich text");
    }

    @ParameterizedTest
    @ValueSource(strings = {"handheld", "oled-hat", "desk-square", "desk-strip", "desk-ws2812"})
    void anyOneSettingButTheChipAndTheBuildCanBeWrongAndTheGameStillStarts(String build) throws IOException {
        for (ConfigKey key : Config.KEYS) {
            for (String value : List.of(key.standard(), "", "0", "1", "25", "90", "none", "8x8", "96x16", "what?")) {
                if (!key.equals(Chips.CHIP) && !key.equals(Builds.KEY)) {
                    write("build = " + build + "\n" + key + " = " + value + "\n");

                    assertThatCode(() -> assertThat(skippedLines()).isSubsetOf(2))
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

    @ParameterizedTest
    @ValueSource(strings = {"play --display mock", "play --display=mock", "--display=mock --kiosk=no"})
    void thePanelShowsTheMistakeUntilAPressAndThenPlays(String words) throws Exception {
        write("chip = max7219\nbrightness = 99\n");
        String play = " | STATE_DIRECTORY=data DEADWATER_CARD=. deadwater " + words;

        Ran ran = Ran.inShell(card, "echo 900 show 900 show a 3000 say" + play);

        assertThat(ran.status()).isZero();
        assertThat(ran.err()).contains("deadwater.conf:2: brightness", "'99'. The line is passed over.");
        assertThat(ran.out().split("\n\n", -1))
                .hasSize(3)
                .doesNotHaveDuplicates()
                .allMatch(shown -> shown.contains("#") || shown.equals("Deadwater.\n"));
        assertThat(ran.out()).endsWith("Deadwater.\n");
    }

    private Path write(String text) throws IOException {
        return Files.writeString(card.resolve("deadwater.conf"), text);
    }

    private ConfigLoader loader() {
        SdCard sdCard = new SdCard(card);
        return new ConfigLoader(sdCard.settings(), true, sdCard, new ConfigValues());
    }

    private LoadedConfig usable() {
        return loader().loadForPlay();
    }

    private List<Integer> skippedLines() {
        return usable().skipped().stream().map(error -> error.origin().line()).toList();
    }

    private List<String> messages() {
        return usable().skipped().stream().map(ConfigError::getMessage).toList();
    }
}
