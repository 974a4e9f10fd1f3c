package deadwater.commands;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deadwater.base.BadInput;
import deadwater.base.config.ConfigError;
import deadwater.base.config.ConfigKey;
import deadwater.base.config.ConfigOrigin;
import deadwater.base.config.ConfigOrigin.ConfigLayer;
import deadwater.base.config.ConfigText;
import deadwater.base.config.ConfigValues;
import deadwater.hosts.config.ConfigFile;
import deadwater.leds.driver.PanelKeys;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConfigTest {
    private static final String CLEAN = "panel = 32x8\npin-up = 4\nkiosk = yes\npin-piezo = none\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFFpanel = 32x8\r\npin-up = 4\r\nkiosk = yes\r\npin-piezo = none",
                "\n  PANEL=32X8  \n\n\tPin_Up\t=\t04\nKIOSK = True\nPIN-PIEZO = NONE\n",
                "panel = “32x8” # a “strip”\npin-up = ‘4’\nkiosk = „yes“\npin-piezo = \"none” ; not fitted",
                "# mine\npanel = 32 x 8 # a strip\n; old\npin-up = \"4\"\nkiosk = 'on'\npin-piezo = none ; not fitted\n",
                "panel\u00A0=\u00A032×8\rpin-up = 4\rpin-up = 4\rkiosk = 1\rpin-piezo = none\r",
                "\u3000panel\u202F=\u200732\u2009x\u20098\u200B\npin-up = 4\u2007# mine\nkiosk = yes\npin-piezo = none\u00A0",
                "panel = 32x8\npanel = 32 × 8\npin-up = 4\npin-up = 04\nkiosk = yes\nkiosk = YES\nkiosk = on\npin-piezo = none"
            })
    void aFileAsPeopleSaveItReadsLikeACleanOne(String text) {
        assertThat(Configs.ofText(text)).isEqualTo(Configs.ofText(CLEAN)).isNotEqualTo(Configs.ofText(""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            brigtness = 3 | my.conf:1: unknown key 'brigtness'
            /brightness 3 | my.conf:2: expected key = value, not 'brightness 3'
            brightness = 16 | my.conf:1: brightness must be a whole number from 0 to 15, not '16'
            brightness = | my.conf:1: brightness must be a whole number from 0 to 15, not ''
            brightness = 1/brightness = 2 | my.conf:2: brightness is already set to '1'
            pin-a = 4/pin-b = 4 | my.conf:2: pin-b cannot be GPIO 4: pin-a uses it too
            pin-up = 17 | my.conf:1: pin-up cannot be GPIO 17: pin-low-battery uses it too, by default
            pin-menu = 10 | my.conf:1: pin-menu cannot be GPIO 10: that is an SPI pin
            pin-menu = no | my.conf:1: pin-menu must be a GPIO (BCM) number from 0 to 27, or none, not 'no'
            buttons-active = up | my.conf:1: buttons-active must be one of low, high
            keyboard = yes | my.conf:1: keyboard must be one of shared, game, console
            pin-up = 29 | my.conf:1: pin-up must be a GPIO (BCM) number
            pin-piezo = 4 | my.conf:1: pin-piezo must be a GPIO with PWM
            spi-clock = 20000000 | my.conf:1: spi-clock must be a whole number from 10000 to 10000000
            spi-device = spi0 | my.conf:1: spi-device must be a port
            panel = 12x12 | my.conf:1: panel must be WIDTHxHEIGHT
            current-budget = 71 | my.conf:1: current-budget must be a number of mA from 72
            rotate = 45 | my.conf:1: rotate must be one of 0, 90, 180, 270, not '45'
            data-dir = a/data-dir = A | my.conf:2: data-dir is already set to 'a'
            kiosk = yes/kiosk = off | my.conf:2: kiosk is already set to 'yes'
            panel = 104x8 | my.conf:1: panel must be WIDTHxHEIGHT with sides of 8, 16, 24 and so on up to 96
            panel = 96x24 | my.conf:1: panel is too large: 96x24 is 36 modules of 8x8, and this chip can have 32
            led-current = 0 | my.conf:1: led-current must be a whole number from 1 to 100
            walls = dim/spi-clock = 100000 | my.conf:1: walls cannot be dim while spi-clock is under 230400
            chip = tft | my.conf:1: chip must be one of max7219, ws2812, sh1106, ssd1306, not 'tft'
            chip = ws2812/wiring = parola | my.conf:2: wiring has no effect with chip = ws2812
            chip = ws2812/spi-clock = 1000000 | my.conf:2: spi-clock must be from 3000000 to 4800000 for a ws2812
            chip = ws2812/current-budget = 300 | my.conf:2: current-budget must be a number of mA from 317
            chip = sh1106/panel = 16x16 | my.conf:2: panel must be 128x64 for an sh1106
            chip = sh1106/pin-data-command = 24 | my.conf:2: pin-data-command cannot be GPIO 24: pin-b uses it too
            chip = sh1106/pin-data-command = none | my.conf:2: pin-data-command must be a GPIO
            kiosk = maybe | my.conf:1: kiosk must be yes or no
            layout = 0,0:fc16 | my.conf:1: layout does not fit panel = 16x16: the panel has 4 modules, not 1
            layout = 0,0:fc17 | my.conf:1: layout wiring must be one of fc16,
            layout = 0,0 | my.conf:1: layout must be rows, or COLUMN,ROW:WIRING
            snake = yes/layout = 0,0:fc16 | my.conf:1: snake has no effect while layout lists the modules
            """)
    void aMistakeIsRefusedByName(String lines, String message) {
        assertThatThrownBy(() -> Configs.ofText(lines.replace('/', '\n')))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith(message);
    }

    @Test
    void aFoldersNameKeepsItsUnusualSpaces() {
        ConfigValues values =
                new ConfigText("my.conf", "data-dir =\u2003my\u3000saves\u2003").read(Config.KEYS, ConfigLayer.FILE);

        assertThat(Config.KEYS)
                .filteredOn(values::isGiven)
                .map(key -> values.get(key).text())
                .containsExactly("my\u3000saves");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            “Ada’s #1” # hers | Ada’s #1
            ‘Ada’s #1’        | Ada’s #1
            Ada’s # ‘hers’    | Ada’s
            the “best”        | the “best”
            """)
    void onlyTheQuotesRoundAValueAreTakenOff(String typed, String meant) {
        ConfigValues values = new ConfigText("my.conf", "data-dir = " + typed).read(Config.KEYS, ConfigLayer.FILE);

        assertThat(Config.KEYS)
                .filteredOn(values::isGiven)
                .map(key -> values.get(key).text())
                .containsExactly(meant);
    }

    @Test
    void aFlagWinsOverTheFile() throws IOException {
        String file = Files.writeString(folder.resolve("a.conf"), "brightness = 9\nsleep-after = 7")
                .toString();

        Config config = Configs.ofFlags("--config", file, "--brightness", "4", "--kiosk");

        assertThat(config.game().play().brightness()).isEqualTo(4);
        assertThat(config.game().play().sleepAfterSeconds()).isEqualTo(7);
        assertThat(config.game().kiosk()).isTrue();
        assertThatThrownBy(() -> Configs.ofFlags("--config", file, "--pin-a", "8"))
                .hasMessageStartingWith("--pin-a cannot be GPIO 8");
    }

    @Test
    void aBuildIsUnderTheFileAndTheFlags() throws IOException {
        String file = "--config=" + Files.writeString(folder.resolve("a.conf"), "brightness = 4\nbuild = handheld");

        assertThat(Configs.ofFlags(file).panel()).isEqualTo(Configs.panelOf("hardware/handheld.conf"));
        assertThat(Configs.ofFlags(file).game().play().brightness()).isEqualTo(4);
        assertThat(Configs.ofFlags(file, "--build=oled-hat").panel())
                .isEqualTo(Configs.panelOf("hardware/oled-hat.conf"));
        assertThat(Configs.ofFlags(file, "--build=none").panel())
                .isEqualTo(Configs.ofText("").panel());
        assertThatThrownBy(() -> Configs.ofFlags(file, "--chip=ws2812"))
                .hasMessageStartingWith("--chip does not suit the build, whose led-current");
        assertThatThrownBy(() -> Configs.ofFlags(file, "--build=oled"))
                .hasMessageStartingWith("--build must be one of");
    }

    @Test
    void anErrorCarriesItsOrigin() {
        assertThatThrownBy(() -> Configs.ofText("\nrotate = 45")).isInstanceOfSatisfying(ConfigError.class, error -> {
            assertThat(error.origin()).isEqualTo(new ConfigOrigin(ConfigLayer.FILE, "my.conf", 2));
            assertThat(error.key()).isEqualTo(PanelKeys.ROTATE);
        });
    }

    @Test
    void aLongValueIsQuotedInWholeCharacters() {
        assertThatThrownBy(() -> Configs.ofText("brightness = x" + "🦈".repeat(100)))
                .hasMessageEndingWith("'x" + "🦈".repeat(59) + "...'");
    }

    @Test
    void aFileThatCannotBeUsedIsNamed() throws IOException {
        Path wide = Files.writeString(folder.resolve("wide"), CLEAN, UTF_16);
        Path huge = Files.writeString(folder.resolve("huge"), "#".repeat(ConfigFile.LIMIT.maxBytes() + 1));
        Map.of(wide, "UTF-8", huge, "64 KiB", folder.resolve("gone"), "no such file", folder, "")
                .forEach((file, cause) -> assertThatThrownBy(() -> Configs.ofFlags("--config", file.toString()))
                        .isInstanceOf(BadInput.class)
                        .hasMessageStartingWith(file + ": ")
                        .hasMessageContaining(cause));
    }

    @Test
    void theDataFolderFollowsThePlatform() {
        assertThat(DataFolder.standard("Linux", "/h", Map.of())).isEqualTo(Path.of("/h/.local/share/deadwater"));
        assertThat(DataFolder.standard("Linux", "/h", Map.of("XDG_DATA_HOME", "/x")))
                .isEqualTo(Path.of("/x/deadwater"));
        assertThat(DataFolder.standard("Linux", "/h", Map.of("STATE_DIRECTORY", "/s", "XDG_DATA_HOME", "/x")))
                .isEqualTo(Path.of("/s"));
        assertThat(DataFolder.standard("Mac OS X", "/h", Map.of()))
                .isEqualTo(Path.of("/h/Library/Application Support/Deadwater"));
        assertThat(DataFolder.standard("Windows 11", "/h", Map.of("APPDATA", "/a")))
                .isEqualTo(Path.of("/a/Deadwater"));
        assertThat(Configs.ofText("data-dir = \"~/My #1 Saves\"").game().dataDir())
                .isEqualTo(Path.of(System.getProperty("user.home"), "My #1 Saves"));
    }

    @Test
    void settingKeysKeepsEveryOtherLineAndComment() {
        String old = "# Mine\r\nrotate = 90 # upright\r\n#chain = bottom-right\r\npin-up=4\r\n";
        Map<ConfigKey, String> values =
                Map.of(PanelKeys.ROTATE, "0", PanelKeys.CHAIN, "top-left", PanelKeys.SNAKE, "yes");

        assertThat(new ConfigText("my.conf", old).with(values))
                .isEqualTo(
                        "# Mine\r\nrotate = 0 # upright\r\n#chain = bottom-right\r\nchain = top-left\r\npin-up=4\r\nsnake = yes\r\n");
    }

    @Test
    void anyTextGivesAConfigOrAPrintableRefusal() {
        List<String> pieces = new ArrayList<>(List.of(
                "=",
                " ",
                "\n",
                "\r",
                "#",
                ";",
                "\"",
                "'",
                "\0",
                "\u001b[2J",
                "\ud83e",
                "-1",
                "99999999999",
                "0,0:",
                "x",
                "8",
                "none",
                "~",
                "\u0663"));
        for (ConfigKey key : Config.KEYS) {
            pieces.addAll(List.of("\n" + key + " = ", "\n" + key + " = " + key.standard() + "\n", key.standard()));
        }
        Random random = new Random(2);
        int accepted = 0;
        for (int trial = 0; trial < 10_000; trial++) {
            StringBuilder text = new StringBuilder("\n" + Config.KEYS.get(trial % Config.KEYS.size()) + "=");
            random.ints(random.nextInt(5), 0, pieces.size()).forEach(piece -> text.append(pieces.get(piece)));
            try {
                Configs.ofText(text.toString());
                accepted++;
            } catch (BadInput refusal) {
                assertThat(refusal.getMessage())
                        .doesNotContainPattern("\\p{Cntrl}")
                        .hasSizeLessThan(300);
            }
        }
        assertThat(accepted).isBetween(50, 9_000);
    }
}
