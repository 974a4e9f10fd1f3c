package deadwater.commands;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.Panels;
import deadwater.base.config.ConfigValue;
import deadwater.base.config.ConfigValues;
import deadwater.base.device.WallChoice;
import deadwater.hosts.config.ConfigFile;
import deadwater.hosts.pi.Pin;
import deadwater.hosts.pi.Pinout;
import deadwater.hosts.sdcard.SdCard;
import deadwater.leds.driver.PanelKind;
import deadwater.leds.driver.max7219.CurrentBudget;
import deadwater.leds.driver.max7219.Max7219.Max7219Panel;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The config files of every release must go on meaning what they meant. Never edit them. */
class ReleasedConfigTest {
    private static final Path FOLDER = Path.of("src/test/resources/released-configs");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            deadwater.conf   | auto | [1,1:fc16, 0,1:fc16, 1,0:fc16, 0,0:fc16] | [25, 12, 17]
            desk-square.conf | pi   | [1,1:fc16, 0,1:fc16, 1,0:fc16, 0,0:fc16] | []
            desk-strip.conf  | pi   | [3,0:fc16, 2,0:fc16, 1,0:fc16, 0,0:fc16] | []
            """)
    void aShippedFileGivesTheSameSettings(String file, String display, String modules, String extraPins) {
        Config config = Configs.ofFlags("--config", FOLDER.resolve(file).toString());
        Max7219Panel panel = (Max7219Panel) config.panel();
        Pinout pinout = config.pinout();

        assertThat(config.display()).hasToString(display);
        assertThat(panel.layout().chips()).hasToString(modules);
        assertThat(panel.budget()).isEqualTo(new CurrentBudget(350, 40));
        assertThat(panel.driver(panel.model(), PanelKind.PI).wallChoice()).isEqualTo(WallChoice.AT_FIRST_START);
        assertThat(pinout.spi().path()).isEqualTo("/dev/spidev0.0");
        assertThat(pinout.spi().hertz()).isEqualTo(1_000_000);
        assertThat(pinout.claimed().subList(0, 7)).extracting(Pin::bcm).containsExactly(5, 6, 16, 26, 23, 24, 22);
        assertThat(Arrays.asList(pinout.displayEnable(), pinout.piezo(), pinout.lowBattery()))
                .filteredOn(Objects::nonNull)
                .extracting(Pin::bcm)
                .hasToString(extraPins);
        assertThat(pinout.controls()).isEmpty();
        assertThat(config.game().play().brightness()).isEqualTo(2);
        assertThat(config.game().play().attractAfterSeconds()).isEqualTo(120);
        assertThat(config.game().play().sleepAfterSeconds()).isEqualTo(600);
        assertThat(config.game().kiosk()).isFalse();
    }

    @Test
    void everyKeyOfTheReleaseIsStillTakenAndHasItsDefault() {
        String uncommented =
                ConfigFile.read(FOLDER.resolve("deadwater.conf")).text().replaceAll("(?m)^#(?=[a-z])", "");

        assertThat(uncommented.lines().filter(line -> line.matches("[a-z-]+ = .*")))
                .hasSize(25);
        assertThat(Configs.ofText(uncommented)).isEqualTo(Configs.ofText(""));
    }

    @ParameterizedTest
    @CsvSource({"handheld, handheld", "oled-hat, oled-hat", "desk-ws2812, desk-ws2812", "deadwater, none"})
    void aCopiedExampleMeansTheSameAsItsBuild(String file, String build) {
        assertThat(Configs.ofFlags("--display=pi", "--config=" + FOLDER.resolve("of-7af81f8/" + file + ".conf")))
                .isEqualTo(Configs.ofFlags("--display=pi", "--config=/dev/null", "--build=" + build));
    }

    @Test
    void aLayoutThatWasCalibratedByTheButtonsIsStillUsed() {
        Path folder = FOLDER.resolve("calibrated-by-975cf5c");

        Config config = Configs.ofFlags(
                "--display=mock", "--config=" + folder.resolve("deadwater.conf"), "--data-dir=" + folder);

        assertThat(config.panel()).isEqualTo(Panels.of("panel = 8x8", "wiring = fc16-180"));
    }

    @Test
    void aCardKeepsItsBuildAndItsCalibratedLayout() {
        SdCard card = new SdCard(FOLDER.resolve("card-of-975cf5c"));
        ConfigValues flags = new ConfigValues();
        flags.put(ConfigValue.ofFlag(GameKeys.DATA_DIR, card.folder().toString()));

        LoadedConfig config = new ConfigLoader(card.settings(), true, card, flags).loadForPlay();

        assertThat(config.skipped()).isEmpty();
        assertThat(config.written().panel()).isEqualTo(Panels.of("chip = sh1106", "rotate = 180"));
        assertThat(config.inForce().panel()).isEqualTo(Panels.of("chip = sh1106", "rotate = 0"));
    }

    @Test
    void thePinsThatAnOledTakesByDefaultAreStillFreeForButtons() {
        assertThat(Configs.ofText("pin-a = 4\npin-b = 27").pinout().buttons().values())
                .extracting(Pin::bcm)
                .contains(4, 27);
    }
}
