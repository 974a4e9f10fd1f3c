package deadwater.doctor;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.pi.Pinouts;
import deadwater.pi.input.FakeDevice;
import deadwater.pi.input.UsbOptions;
import deadwater.pi.input.UsbOptions.KeyboardOwner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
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

    @BeforeEach
    void build(@TempDir Path root) throws IOException {
        pi = new FakePi(root);
    }

    @Test
    void aHealthyPiPassesEveryCheck() {
        assertThat(pi.examine().keySet())
                .containsExactlyInAnyOrder("board", "system", "java", "spi", "groups", "gpio", "pins", "pwm");
        assertThat(pi.examine().values()).extracting(Finding::verdict).containsOnly(Finding.Verdict.OK);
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
            dtoverlay=pwm,pin=12,func=4 | ok
            dtoverlay=pwm/dtparam=pin=12/dtparam=func=4 | ok
            dtoverlay=pwm-2chan,pin=12,func=4,pin2=13,func2=4 | ok
            dtparam=audio=off/dtoverlay=vc4-kms-v3d/dtoverlay=pwm,pin=12,func=4 | ok
            dtoverlay=pwm | warning - PWM comes out on GPIO 18, but the piezo is on GPIO 12
            dtoverlay=pwm-2chan | warning - PWM comes out on GPIO 18 and 19
            dtoverlay=pwm,pin=12 | warning - With func=2, GPIO 12
            dtparam=audio=on/dtoverlay=vc4-kms-v3d/dtparam=audio=off/dtoverlay=pwm,pin=12,func=4 | warning - The Pi's analogue
            """)
    void pwmMustComeOutOnThePiezosPin(String lines, String expected) throws IOException {
        pi.write("boot/firmware/config.txt", lines.replace('/', '\n'));

        finding("pwm").startsWith(expected);
    }

    @Test
    void anOledsControlPinsAreCheckedToo() {
        pi.pinout = Pinouts.of("chip = sh1106");
        pi.holders.put(4, "onewire");

        finding("pins").startsWith("failed - GPIO 4 (pin-reset, header pin 7) is held by \"onewire\"");
    }

    @Test
    void padsAreNamedAndOtherDevicesAreNot() throws IOException {
        pi.plugIn(FakeDevice.powerButton());
        assertThat(usb()).isEqualTo("ok - no pad or keyboard is plugged in");

        pi.plugIn(FakeDevice.encoder());
        assertThat(usb()).isEqualTo("ok - pad 0079:0006 \"Test\"");

        pi.devicesBelongTo("input", "somebody");
        assertThat(usb()).startsWith("warning").contains("usermod -aG input pi");
    }

    @Test
    void havingNothingToPressIsAWarning() {
        pi.pinout = Pinouts.withoutButtons();

        assertThat(usb()).startsWith("warning - No button has a pin");
    }

    private String usb() {
        return pi.checks().usb(new UsbOptions(KeyboardOwner.SHARED, null)).toString();
    }

    private AbstractStringAssert<?> finding(String check) {
        return assertThat(pi.examine().get(check).toString());
    }
}
