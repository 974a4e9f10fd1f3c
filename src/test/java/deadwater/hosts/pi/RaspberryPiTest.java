package deadwater.hosts.pi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import deadwater.base.device.HardwareFault;
import deadwater.hosts.pi.Pinout.SpiDevice;
import java.nio.file.Path;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class RaspberryPiTest {
    private static final SpiDevice SPI = new SpiDevice(0, 0, 1_000_000);

    private final FakeRoot fake;
    private final RaspberryPi board;
    private final SteppedClock clock = new SteppedClock();

    RaspberryPiTest(@TempDir Path root) {
        fake = new FakeRoot(root);
        board = fake.board();
    }

    @Test
    void onlyARaspberryPiIsOne() {
        assertFault(board::requirePi, "not a Raspberry Pi", "--display window");
        fake.file("proc/device-tree/model", "Orange Pi 5\0");
        assertThat(board.model()).isEmpty();
        fake.pi();
        assertThat(board.requirePi()).isEqualTo("Raspberry Pi Zero 2 W Rev 1.0");
    }

    @Test
    void spiThatIsOffElsewhereOrForbiddenEachHasItsFix() {
        assertFault(() -> board.requireSpi(SPI), "SPI is switched off", "dtparam=spi=on");
        assertFault(() -> board.requireSpi(new SpiDevice(1, 0, 1_000_000)), "Add dtoverlay=spi1-1cs to");
        assertFault(() -> board.requireSpi(new SpiDevice(1, 2, 1_000_000)), "Add dtoverlay=spi1-3cs to");

        fake.device("spidev1.0");
        assertFault(() -> board.requireSpi(SPI), "there is /dev/spidev1.0", "spi-device");
        fake.device("spidev0.0").forbidden.add("spidev0.0");
        assertFault(() -> board.requireSpi(SPI), "No permission to use /dev/spidev0.0", "usermod -aG spi ada");
    }

    @Test
    void aPi5sInternalSpiPortDoesNotCountAsSwitchedOn() {
        fake.device("spidev10.0");

        assertFault(() -> board.requireSpi(SPI), "SPI is switched off");
    }

    @Test
    void gpioThatIsMissingOrForbiddenEachHasItsFix() {
        assertFault(board::requireGpio, "no /dev/gpiochip");
        fake.device("gpiochip0").device("gpiochip1").forbidden.add("gpiochip1");
        assertFault(board::requireGpio, "No permission to use /dev/gpiochip1", "usermod -aG gpio ada");
    }

    @Test
    void aChipThatIsNotTheHeadersIsPassedOver() {
        assumeTrue(OS.LINUX.isCurrentOs());
        fake.device("gpiochip0");

        assertFault(() -> Header.read(board), "No GPIO chip is labelled pinctrl");
    }

    @Test
    void aLateDeviceAndItsLatePermissionAreWaitedFor() {
        fake.device("gpiochip0").forbidden.add("spidev0.0");
        clock.afterSleep = now -> {
            if (now == 8000) {
                fake.device("spidev0.0");
            } else if (now == 9000) {
                fake.forbidden.clear();
            }
        };

        board.awaitDevices(SPI, clock);

        assertThat(clock.millis()).isEqualTo(9000);
    }

    @Test
    void theWaitIsLimited() {
        board.awaitDevices(SPI, clock);
        assertThat(clock.millis()).isEqualTo(30_000);

        fake.device("spidev0.0").forbidden.add("spidev0.0");
        board.awaitDevices(SPI, clock);
        assertThat(clock.millis()).isEqualTo(35_000);
    }

    @Test
    void nativeCodeThatDoesNotLoadIsExplained() {
        assertFault(
                () -> Contexts.explained(
                        () -> {
                            throw new UnsatisfiedLinkError();
                        },
                        failure -> "something else"),
                "noexec");
    }

    private static void assertFault(ThrowingCallable check, String... words) {
        assertThatThrownBy(check).isInstanceOf(HardwareFault.class).hasMessageContainingAll(words);
    }
}
