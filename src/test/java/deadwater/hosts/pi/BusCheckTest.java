package deadwater.hosts.pi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import deadwater.Panels;
import deadwater.base.device.HardwareFault;
import deadwater.hosts.pi.Pinout.SpiDevice;
import deadwater.leds.driver.BusNeeds;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BusCheckTest {
    private static final String DMA_OF_SPI_0 = "sys/class/spi_master/spi0/of_node/dmas";

    private final FakeRoot fake;
    private int bus;

    BusCheckTest(@TempDir Path root) {
        fake = new FakeRoot(root).pi().file(DMA_OF_SPI_0, "");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Zero 2 W Rev 1.0 | bcm2835 | 250 | 250 | core_freq=250
            2 Model B Rev 1.1 | bcm2835 | 250 | 250 | [all]
            Zero 2 W Rev 1.0 | bcm2835 | 400 | 400 | [pi02]/core_freq_fixed = 1 # for the LEDs/[all]
            Zero W Rev 1.1 | bcm2835 | 400 | 400 | [pi0w]/core_freq_fixed=1
            3 Model B Plus Rev 1.3 | bcm2835 | 400 | 400 | [pi4]/[pi3+]/core_freq_fixed=1
            400 Rev 1.0 | bcm2711 | 500 | 500 | [pi4]/core_freq_fixed=1
            4 Model B Rev 1.4 | bcm2711 | 200 | 200 | core_freq=200
            4 Model B Rev 1.4 | bcm2711 | 250 | 250 | core_freq=250/core_freq_min=250
            5 Model B Rev 1.0 | rp1 | 500 | 910 | [all]
            """)
    void aSteadyCoreClockPasses(String model, String chip, int slowest, int fastest, String lines) {
        boot(model, slowest, fastest, lines);

        assertThatNoException().isThrownBy(() -> check(chip, "chip = ws2812"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Zero 2 W Rev 1.0 | bcm2835 | 250 | 400 | [all] | between 250 and 400
            Zero 2 W Rev 1.0 | bcm2835 | 100 | 250 | core_freq=250/core_freq_min=100 | between 100 and 250
            Zero 2 W Rev 1.0 | bcm2835 | 100 | 250 | core_freq=250/core_freq_min=100 | Have core_freq=250 under
            Zero 2 W Rev 1.0 | bcm2835 | 400 | 400 | force_turbo=1 | heat
            Zero 2 W Rev 1.0 | bcm2835 | 400 | 400 | force_turbo=1/[pi3]/core_freq_fixed=1 | heat
            Zero 2 W Rev 1.0 | bcm2835 | 400 | 400 | force_turbo=1/[none]/[pi02]/core_freq_fixed=1 | heat
            Zero 2 W Rev 1.0 | bcm2835 | 400 | 400 | force_turbo=1/core_freq_fixed=1/core_freq_fixed=0 | heat
            Zero 2 W Rev 1.0 | bcm2835 | 400 | 400 | force_turbo=1/core_freq_fixed=1 | heat
            Zero 2 W Rev 1.0 | bcm2835 | 400 | 400 | core_freq_fixed=1/[gpio4=1]/core_freq_fixed=0 | heat
            4 Model B Rev 1.4 | bcm2711 | 500 | 500 | core_freq=500/core_freq_min=500 | Have core_freq_fixed=1
            4 Model B Rev 1.4 | bcm2711 | 275 | 275 | core_freq=275/core_freq_min=275 | heat
            4 Model B Rev 1.4 | bcm2711 | 200 | 500 | core_freq_fixed=1 | between 200 and 500
            4 Model B Rev 1.4 | bcm2711 | 200 | 500 | core_freq_fixed=1 | Have core_freq=250 and core_freq_min=250
            4 Model B Rev 1.4 | bcm2711 | 200 | 500 | [all] | Have core_freq_fixed=1
            4 Model B Rev 1.4 | bcm2711 | 500 | 500 | force_turbo=1/core_freq_fixed=1 | with core_freq or force_turbo
            """)
    void anyOtherIsRefusedForTheWs2812AloneHoweverConfigTxtIsEditedAfterwards(
            String model, String chip, int slowest, int fastest, String lines, String says) {
        boot(model, slowest, fastest, lines);
        fake.file("boot/firmware/config.txt", "core_freq=250\ncore_freq_fixed=1\n");

        assertThatThrownBy(() -> check(chip, "chip = ws2812"))
                .isInstanceOf(HardwareFault.class)
                .hasMessageContainingAll("white", "reboot", says);
        check(chip, "chip = max7219");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "0", "18446744073709551615"})
    void aClockThatCannotBeReadIsRefusedUnlessTheOwnerVouchesForIt(String rate) {
        assertThatThrownBy(() -> check("bcm2835", "chip = ws2812")).hasMessageContaining("steady-clock = yes");

        fake.file("run/deadwater-boot/clk_min_rate", rate).file("run/deadwater-boot/clk_max_rate", rate);
        assertThatThrownBy(() -> check("bcm2835", "chip = ws2812")).hasMessageContaining("cannot be read");
        check("bcm2835", "chip = ws2812", "steady-clock = yes");
    }

    @Test
    void rootNeedsNoNotes() {
        range("sys/kernel/debug/clk/fw-clk-core", 250, 250);

        assertThatNoException().isThrownBy(() -> check("bcm2835", "chip = ws2812"));
    }

    @Test
    void withoutNotesAPi4IsToldOfTheOneClockThatPasses() {
        range("sys/kernel/debug/clk/fw-clk-core", 500, 500);
        assertThatThrownBy(() -> check("bcm2711", "chip = ws2812"))
                .hasMessageContaining("without that, use core_freq=250 and core_freq_min=250");

        range("sys/kernel/debug/clk/fw-clk-core", 250, 250);
        check("bcm2711", "chip = ws2812");
    }

    @Test
    void aPortWithNoDmaIsRefusedEvenWithAVouchedClock() {
        String[] vouched = {"chip = ws2812", "steady-clock = yes"};
        bus = 1;
        assertThatThrownBy(() -> check("bcm2711", vouched)).hasMessageContaining("/dev/spidev1.0 has no DMA");
        check("bcm2711", "chip = max7219");
        check("rp1", vouched);

        bus = 4;
        fake.file("sys/class/spi_master/spi4/of_node/dmas", "");
        check("bcm2711", vouched);
    }

    @Test
    void spi0NeedsDmaToo() throws IOException {
        Files.delete(fake.root.resolve(DMA_OF_SPI_0));

        assertThatThrownBy(() -> check("bcm2711", "chip = ws2812", "steady-clock = yes"))
                .hasMessageContainingAll("/dev/spidev0.0 has no DMA", "device tree")
                .hasMessageNotContaining("Move the panel");
        check("bcm2711", "chip = max7219");
    }

    @ParameterizedTest
    @DisabledOnOs(OS.WINDOWS)
    @CsvSource({"initializing, true", "starting, false", "running, false"})
    void configTxtIsNotedWithItsIncludesButOnlyAtBoot(String state, boolean passes) throws Exception {
        range("sys/kernel/debug/clk/fw-clk-core", 400, 400);
        fake.file("boot/firmware/config.txt", "[pi4]\r\n[all]\r\ninclude more.txt\r\n");
        fake.file("boot/firmware/more.txt", "include config.txt\ninclude gone.txt\n core_freq_fixed=1");
        Path notes = Files.createDirectories(fake.root.resolve("run/deadwater-boot"));
        String script = "systemctl() { echo " + state + "; }; . systemd/note-boot";

        assertThat(new ProcessBuilder("sh", "-c", script, "sh", fake.root.toString())
                        .start()
                        .waitFor())
                .isZero();

        assertThat(notes.resolve("clk_max_rate")).hasContent("400000000");
        assertThat(catchThrowable(() -> check("bcm2835", "chip = ws2812")) == null)
                .isEqualTo(passes);
    }

    @Test
    void aPictureThatIsLongerThanTheKernelsBufferNamesTheFix() {
        assertThatThrownBy(() -> check("rp1", "chip = ws2812", "panel = 32x32")).hasMessageContaining("spidev.bufsiz=");

        fake.file("sys/module/spidev/parameters/bufsiz", "65536\n");
        check("rp1", "chip = ws2812", "panel = 32x32");
    }

    private void boot(String model, int slowest, int fastest, String lines) {
        fake.file("proc/device-tree/model", "Raspberry Pi " + model + "\0");
        fake.file("run/deadwater-boot/config.txt", lines.replace('/', '\n'));
        range("run/deadwater-boot", slowest, fastest);
    }

    private void range(String folder, int slowest, int fastest) {
        fake.file(folder + "/clk_min_rate", slowest + "000000\n").file(folder + "/clk_max_rate", fastest + "000000\n");
    }

    private void check(String chip, String... panel) {
        Header header = new Header("/dev/gpiochip0", "pinctrl-" + chip, Map.of());
        BusNeeds needs = Panels.of(panel).needs();
        BusCheck.run(fake.board(), header, new SpiDevice(bus, 0, needs.hertz()), needs);
    }
}
