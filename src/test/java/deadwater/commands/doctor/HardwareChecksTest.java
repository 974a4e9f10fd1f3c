package deadwater.commands.doctor;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.Panels;
import deadwater.base.device.Button;
import deadwater.hosts.pads.LearntPad;
import deadwater.hosts.pi.Pinouts;
import deadwater.hosts.pi.input.FakeDevice;
import deadwater.hosts.pi.input.UsbOptions;
import deadwater.hosts.pi.input.UsbOptions.KeyboardOwner;
import deadwater.leds.driver.Panel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.AbstractStringAssert;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(OS.WINDOWS)
class HardwareChecksTest {
    private FakePi pi;
    private KeyboardOwner keyboard = KeyboardOwner.SHARED;
    private boolean kiosk;

    @BeforeEach
    void build(@TempDir Path root) throws IOException {
        pi = new FakePi(root);
    }

    @Test
    void aHealthyPiPassesEveryCheck() {
        assertThat(pi.examine().keySet())
                .containsExactlyInAnyOrder("board", "system", "java", "spi", "groups", "gpio", "pins", "pwm");
        assertThat(pi.examine().values()).extracting(Finding::verdict).containsOnly(Finding.Severity.OK);
        finding("board").isEqualTo("ok - Raspberry Pi Zero 2 W Rev 1.0");
        finding("system").isEqualTo("ok - Debian 12, 64-bit");
        finding("pins").isEqualTo("ok - all 9 are free");
    }

    @Test
    void anotherComputerFailsOnceAndSkipsTheRest() throws IOException {
        Files.delete(pi.root.resolve("proc/device-tree/model"));

        finding("board").startsWith("failed").contains("--display terminal");
        assertThat(pi.examine().values()).filteredOn(Finding::isFailure).hasSize(1);
    }

    @Test
    void a32BitSystemIsNamedAndPasses() throws IOException {
        Files.delete(pi.root.resolve("lib/ld-linux-aarch64.so.1"));

        finding("system").isEqualTo("ok - Debian 12, 32-bit");
    }

    @Test
    void oneFaultDoesNotHideTheNext() throws IOException {
        Files.delete(pi.root.resolve("dev/spidev0.0"));
        pi.forbidden.add(pi.root.resolve("dev/gpiochip0"));

        finding("spi").startsWith("failed").contains("raspi-config");
        finding("groups").startsWith("skipped");
        finding("gpio").startsWith("failed").contains("usermod -aG gpio pi");
        finding("pins").startsWith("skipped");
    }

    @Test
    void underSudoTheServicesGroupsAreChecked() throws IOException {
        pi.user = "root";
        finding("groups").startsWith("ok");

        pi.installService();
        pi.devicesBelongTo("spi", "pi,deadwater2");
        finding("groups").startsWith("failed").contains("sudo usermod -aG spi deadwater`");

        pi.devicesBelongTo("spi", "pi,deadwater");
        finding("groups").startsWith("ok");
    }

    @Test
    void aDeviceThatNoGroupMayUseNeedsMoreThanUsermod() throws IOException {
        Files.setPosixFilePermissions(pi.root.resolve("dev/gpiochip0"), PosixFilePermissions.fromString("rw-------"));
        finding("groups").startsWith("failed - No group may use /dev/gpiochip0").contains("groupadd -fr gpio");

        pi.devicesBelongTo("root", "pi");
        finding("groups").contains("groupadd -fr spi").doesNotContain("-aG root");
    }

    @Test
    void everyBusyPinIsNamedWithItsHolder() {
        pi.holders.put(5, "deadwater-pin-up");
        pi.holders.put(23, "lirc");
        pi.holders.put(17, "");
        pi.holders.put(4, "onewire");

        finding("pins")
                .startsWith("failed - GPIO 23 (pin-a, header pin 16) is held by \"lirc\". GPIO 17")
                .contains("held by the kernel")
                .doesNotContain("onewire", "pin-up");
    }

    @Test
    void ourServiceIsToldFromACopyStartedByHand() throws IOException {
        pi.holders.put(5, "deadwater-pin-up");
        finding("pins").startsWith("failed").contains("started by hand");

        pi.write("sys/fs/cgroup/system.slice/deadwater.service/cgroup.procs", "412\n");
        finding("pins").startsWith("ok").contains("deadwater.service", "systemctl stop deadwater");
    }

    @Test
    void aSilentPiezoIsOnlyAWarning() throws IOException {
        Path chip = pi.root.resolve("sys/class/pwm/pwmchip0");
        pi.forbidden.add(chip);
        finding("pwm").startsWith("warning").contains("usermod -aG gpio pi");

        Files.delete(chip);
        finding("pwm").startsWith("warning").contains("dtoverlay=pwm,pin=12,func=4");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            12 | 4 | ok
            13 12 | 4 | ok
            18 | 2 | warning - PWM comes out on GPIO 18, but the piezo is on GPIO 12
            18 19 | 2 2 | warning - PWM comes out on GPIO 18 and 19
            12 | 2 | warning - With func=2, GPIO 12
            """)
    void pwmMustComeOutOnThePiezosPinInTheRunningDeviceTree(String pins, String functions, String expected)
            throws IOException {
        String gpio = "sys/firmware/devicetree/base/soc/gpio@7e200000/";
        pi.write("boot/firmware/config.txt", "dtoverlay=pwm,pin=12,func=4");
        pi.writeCells("sys/devices/platform/soc/3f20c000.pwm/pwm/pwmchip0/device/of_node/pinctrl-0", "200");
        pi.writeCells(gpio + "pwm_pins/phandle", "200");
        pi.writeCells(gpio + "pwm_pins/brcm,pins", pins);
        pi.writeCells(gpio + "pwm_pins/brcm,function", functions);
        pi.writeCells(gpio + "unused/phandle", "7");
        pi.writeCells(gpio + "unused/brcm,pins", "12");
        pi.writeCells(gpio + "unused/brcm,function", "4");

        finding("pwm").startsWith(expected);
    }

    @Test
    void analogueAudioCountsUntilTheReboot() throws IOException {
        pi.write("boot/firmware/config.txt", "dtparam=audio=off");
        pi.write("proc/asound/cards", " 0 [Headphones     ]: bcm2835_headpho - bcm2835 Headphones\n");

        finding("pwm").startsWith("warning - The Pi's analogue");
    }

    @Test
    void aVouchThatTheFirmwareContradictsIsAWarning() throws IOException {
        Panel panel = Panels.of("chip = ws2812", "steady-clock = yes");
        pi.write("sys/class/spi_master/spi0/of_node/dmas", "");
        assertThat(pi.checks().panel(panel).toString()).startsWith("ok").contains("vouches");

        pi.write("run/deadwater-boot/clk_min_rate", "250000000");
        pi.write("run/deadwater-boot/clk_max_rate", "400000000");
        assertThat(pi.checks().panel(panel).toString()).startsWith("warning").contains("250 and 400");
    }

    @ParameterizedTest
    @CsvSource({"/dev/mmcblk0p2 / ext4 rw, warning", "overlayroot / overlay rw, ok", "/dev/root / ext4 ro, ok"})
    void aDataDiskUnderAWritableRootIsAWarning(String root, String verdict) throws IOException {
        pi.write("proc/mounts", root + ",noatime 0 0\n/dev/sda1 /var/lib/deadwater ext4 rw 0 0\n");
        finding("system").startsWith("ok");

        Path wants = Files.createDirectories(pi.root.resolve("etc/systemd/system/deadwater.service.wants"));
        Files.createSymbolicLink(wants.resolve("deadwater-data.service"), Path.of("deadwater-data"));
        finding("system").startsWith(verdict);
    }

    @Test
    void anOledsControlPinsAreCheckedToo() {
        pi.pinout = Pinouts.of("chip = sh1106");
        pi.holders.put(4, "onewire");

        finding("pins").startsWith("failed - GPIO 4 (pin-reset, header pin 7) is held by \"onewire\"");
    }

    @Test
    void invertedButtonsAreNamed() {
        pi.pinout = Pinouts.of("buttons-inverted = menu, a, b", "pin-b = none");

        finding("pins").endsWith("are free; an open contact presses A, MENU");
    }

    @Test
    void padsAreNamedAndOtherDevicesAreNot() throws IOException {
        pi.plugIn(FakeDevice.powerButton());
        assertThat(usb()).isEqualTo("ok - no pad or keyboard is plugged in");

        pi.plugIn(FakeDevice.encoder());
        assertThat(usb()).isEqualTo("ok - pad 0079:0006 \"Test\", which does not name A, B, MENU");
        assertThat(usb(new LearntPad("0079:0006", Map.of(Button.A, 290)))).endsWith(", as taught on the panel");

        pi.devicesBelongTo("input", "somebody");
        assertThat(usb()).startsWith("warning").contains("usermod -aG input pi");
    }

    @Test
    void havingNothingToPressIsAWarning() throws IOException {
        pi.pinout = Pinouts.withoutButtons();
        pi.plugIn(FakeDevice.hdmiSocket());

        assertThat(usb()).startsWith("warning - No button has a pin");
    }

    @Test
    void aKeyboardThatIsTheConsolesIsNothingToPress() throws IOException {
        pi.pinout = Pinouts.withoutButtons();
        pi.plugIn(FakeDevice.keyboard());
        assertThat(usb()).startsWith("ok - keyboard 046d:c31c");

        keyboard = KeyboardOwner.CONSOLE;
        assertThat(usb()).startsWith("warning - No button has a pin").contains("left to the console");
    }

    @Test
    void aKioskIsWarnedOfAPadThatWasNeverTaught() throws IOException {
        kiosk = true;
        pi.plugIn(FakeDevice.encoder());

        assertThat(usb()).startsWith("warning - pad 0079:0006").contains("kiosk = no");
        assertThat(usb(new LearntPad("0079:0006", Map.of(Button.A, 290)))).startsWith("ok");
    }

    private String usb(LearntPad... taught) {
        return pi.checks()
                .usb(new UsbOptions(keyboard, null), List.of(taught), kiosk)
                .toString();
    }

    private AbstractStringAssert<?> finding(String check) {
        return assertThat(pi.examine().get(check).toString());
    }
}
