package deadwater.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import deadwater.Panels;
import deadwater.base.config.Builds;
import deadwater.base.config.ConfigKey;
import deadwater.hosts.pi.Pin;
import deadwater.hosts.pi.Pinout;
import deadwater.leds.driver.ControlPin;
import deadwater.leds.driver.max7219.CurrentBudget;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds the defaults, the config files, the manual and the hardware tables to one another. */
class ShippedFilesTest {
    private static final Path SHIPPED = Path.of("systemd/deadwater.conf");

    @Test
    void theDefaultPinsAreThoseOfThePinTable() throws IOException {
        assertThat(pins(Configs.ofText("").pinout())).containsExactlyInAnyOrderElementsOf(pinTable());
    }

    @Test
    void thePinTablesSpiPinsAreRefusedAsButtons() throws IOException {
        assertThat(rows("hardware/pins.csv"))
                .filteredOn(row -> Configs.ofText("").pinout().spi().takes(Integer.parseInt(row[2])))
                .extracting(row -> row[0])
                .containsExactly("DIN", "CLK", "LOAD");
    }

    @Test
    void theShippedConfigShowsEveryDefaultAndChangesNone() throws IOException {
        assertThat(Files.readAllLines(SHIPPED))
                .containsAll(Config.KEYS.stream()
                        .map(key -> "#" + key + " = " + key.standard())
                        .toList());
        assertThat(Configs.ofFlags("--config", SHIPPED.toString())).isEqualTo(Configs.ofText(""));
    }

    @Test
    void theManualListsEveryKeyWithItsDefault() throws IOException {
        String manual = Files.readString(Path.of("docs/configuration.md"));
        for (ConfigKey key : Config.KEYS) {
            assertThat(manual).contains("| `" + key + "` | `" + key.standard() + "` |");
        }
    }

    @Test
    void theDeskBuildsAndTheHandheldUseOnlyPinsOfThePinTable() throws IOException {
        List<String> table = pinTable();
        try (Stream<Path> files = Files.list(Path.of("hardware"))) {
            assertThat(files.map(Path::toString).filter(name -> name.matches(".*(desk-.*|handheld.)conf")))
                    .isNotEmpty()
                    .allSatisfy(file -> assertThat(
                                    pins(Configs.ofFlags("--config", file).pinout()))
                            .isSubsetOf(table));
        }
    }

    @Test
    void theBuildsAreTheConfigFilesOfTheHardware() {
        assertThat(new File("hardware").list((folder, name) -> name.endsWith(".conf")))
                .containsExactlyInAnyOrderElementsOf(
                        Builds.NAMES.stream().map(name -> name + ".conf").toList());
        for (String name : Builds.NAMES) {
            assertThat(Configs.ofFlags("--config=/dev/null", "--build=" + name))
                    .isEqualTo(Configs.ofFlags("--config=hardware/" + name + ".conf"));
            // The card's cut-power raises this pin, and reads only the owner's lines.
            assertThat(Configs.ofFlags("--config=/dev/null", "--build=" + name)
                            .pinout()
                            .claimed())
                    .extracting(Pin::bcm)
                    .doesNotContain(27);
        }
    }

    @Test
    void theOledHatHasWavesharesPins() {
        Config hat = Configs.ofFlags("--config", "hardware/oled-hat.conf");

        assertThat(hat.panel()).isEqualTo(Panels.of("chip = sh1106", "rotate = 180"));
        assertThat(hat.pinout().claimed().subList(0, 7)).extracting(Pin::bcm).containsExactly(6, 19, 5, 26, 21, 20, 16);
        assertThat(hat.pinout().controls().get(ControlPin.DATA_COMMAND).bcm()).isEqualTo(24);
        assertThat(hat.pinout().controls().get(ControlPin.RESET).bcm()).isEqualTo(25);
    }

    @Test
    void thePowerBudgetUsesTheDriversFormula() throws IOException {
        assertThat(rows("hardware/power-budget.csv")).isNotEmpty().allSatisfy(row -> {
            double draw = new CurrentBudget(350, 40)
                    .draw(Integer.parseInt(row[1]), Integer.parseInt(row[2]), Integer.parseInt(row[3]));
            assertThat(Double.parseDouble(row[4])).isCloseTo(draw, within(1e-9));
        });
    }

    private static List<String> pins(Pinout pinout) {
        List<Pin> pins = new ArrayList<>(pinout.buttons().values());
        pins.addAll(Arrays.asList(pinout.displayEnable(), pinout.piezo(), pinout.lowBattery()));
        return pins.stream()
                .filter(Objects::nonNull)
                .map(pin -> pin.key() + "," + pin.bcm() + "," + pin.header())
                .toList();
    }

    private static List<String> pinTable() throws IOException {
        return rows("hardware/pins.csv").stream()
                .filter(row -> !row[1].isEmpty())
                .map(row -> row[1] + "," + row[2] + "," + row[3])
                .toList();
    }

    private static List<String[]> rows(String table) throws IOException {
        return Files.readAllLines(Path.of(table)).stream()
                .skip(1)
                .map(line -> line.split(",", -1))
                .toList();
    }
}
