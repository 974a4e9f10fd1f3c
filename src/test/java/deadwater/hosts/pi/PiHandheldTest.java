package deadwater.hosts.pi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.pi4j.io.gpio.digital.DigitalOutput;
import com.pi4j.io.gpio.digital.DigitalState;
import com.pi4j.io.gpio.digital.PullResistance;
import com.pi4j.io.spi.SpiMode;
import deadwater.Panels;
import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import deadwater.base.device.Handheld;
import deadwater.base.device.HardwareFault;
import deadwater.base.device.Ink;
import deadwater.hosts.pi.Pinout.ActiveLevel;
import deadwater.leds.driver.EmulatedPanel;
import deadwater.leds.driver.PanelKind;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PiHandheldTest {
    private final SteppedClock clock = new SteppedClock();
    private FakeHeader header = new FakeHeader("max7219");
    private PiHandheld pi;

    @TempDir
    Path root;

    @AfterEach
    void close() {
        if (pi != null) {
            pi.close();
        }
    }

    @Test
    void aPanelThatIsFittedAnewGetsItsOwnClockAndIsLeftDark(@TempDir Path folder) throws IOException {
        FakeHeader header = new FakeHeader("max7219");
        String[] lines = {"rotate = 180", "spi-clock = 500000", "walls = plain"};
        Canvas dot = new Canvas(16, 16);
        dot.set(0, 0, Ink.TEXT);

        try (PiHandheld pi = header.open(folder, new SteppedClock())) {
            pi.fit(Panels.of(lines)).show(dot, 0);

            assertThat(header.light().isLit(15, 15)).isTrue();
            assertThat(header.spiConfig.baud()).isEqualTo(500_000);
        }
        assertThat(header.light().litCount()).isZero();
        assertThat(header.spiCloses).isEqualTo(2);
    }

    @Test
    void chipsThatWakeAllLitAreDarkWithinAMillisecondAllThroughTheRiseOfTheirSupply() throws IOException {
        byte[] everyLedOn = {0x0F, 1, 0x0F, 1, 0x0F, 1, 0x0F, 1};
        List<Integer> litAfterEachMillisecond = new ArrayList<>();
        clock.afterSleep = now -> {
            assertThat(header.output("pin-display-enable").isHigh()).isTrue();
            litAfterEachMillisecond.add(header.light().litCount());
            header.chips.send(everyLedOn, everyLedOn.length, 1);
        };

        open();

        assertThat(litAfterEachMillisecond).hasSizeGreaterThanOrEqualTo(20).containsOnly(0);
        assertThat(header.light().litCount()).isZero();
        assertThat(header.spiConfig.baud()).isEqualTo(1_000_000);
        assertThat(header.spiConfig.mode()).isEqualTo(SpiMode.MODE_0);
    }

    @ParameterizedTest
    @CsvSource({"low, PULL_UP, LOW", "high, PULL_DOWN, HIGH"})
    void aButtonIsPulledAwayFromItsActiveLevel(String active, PullResistance pull, DigitalState pressed)
            throws IOException, InterruptedException {
        header = new FakeHeader("max7219", "buttons-active = " + active);
        Handheld parts = open();
        assertThat(parts.buttons().poll(0)).isZero();

        header.input("pin-left").mockState(pressed);
        Thread.sleep(5);

        assertThat(header.input("pin-left").pull()).isEqualTo(pull);
        assertThat(parts.buttons().poll(5)).isEqualTo(Button.LEFT.bit());
    }

    @ParameterizedTest
    @CsvSource({"low, PULL_UP, LOW, HIGH", "high, PULL_DOWN, HIGH, LOW"})
    void aNormallyClosedButtonIsPulledLikeTheOthersAndPressedWhenOpen(
            String active, PullResistance pull, DigitalState closed, DigitalState open)
            throws IOException, InterruptedException {
        header = new FakeHeader("max7219", "buttons-active = " + active, "buttons-inverted = A");
        Handheld parts = open();
        assertThat(header.input("pin-a").pull()).isEqualTo(pull);
        assertThat(parts.buttons().poll(0)).isEqualTo(Button.A.bit());

        header.input("pin-a").mockState(closed);
        Thread.sleep(30);
        assertThat(parts.buttons().poll(30)).isZero();

        header.input("pin-a").mockState(open);
        Thread.sleep(5);
        assertThat(parts.buttons().poll(35)).isEqualTo(Button.A.bit());
    }

    @Test
    void theBatterySignalIsActiveLowWhateverTheButtonsAre() throws IOException {
        header = new FakeHeader("max7219", "buttons-active = high");
        Handheld parts = open();
        assertThat(parts.power().isBatteryLow()).isFalse();

        header.input("pin-low-battery").mockState(DigitalState.LOW);

        assertThat(parts.power().isBatteryLow()).isTrue();
    }

    @Test
    void aPinThatIsNoneIsNotClaimed() throws IOException {
        header = new FakeHeader("max7219", "pin-menu = none", "pin-low-battery = none", "pin-display-enable = none");

        assertThat(open().power().isBatteryLow()).isFalse();
        assertThat(header.pins.registry().all()).hasSize(Button.COUNT - 1).doesNotContainKey("deadwater-pin-menu");
    }

    @ParameterizedTest
    @ValueSource(strings = {"max7219", "ws2812", "sh1106", "ssd1306"})
    void closingDarkensAnyChipForGoodAndReleasesEverythingOnce(String chip) throws IOException {
        header = new FakeHeader(chip);
        Handheld parts = open();
        DigitalOutput supply = header.output("pin-display-enable");
        parts.display().show(picture(), 0);
        assertThat(header.light()).hasToString(pictureAsLight());

        pi.close();
        parts.display().show(picture(), 2000);
        pi.close();

        assertThat(header.light().litCount()).isZero();
        assertThat(supply.isLow()).isTrue();
        assertThat(header.spiCloses).isOne();
        assertThat(header.pins.isShutdown()).isTrue();
    }

    @Test
    void failedWritesAreLoggedOnceAndThePictureComesBack() throws IOException {
        Handheld parts = open();
        ByteArrayOutputStream log = new ByteArrayOutputStream();
        PrintStream err = System.err;
        System.setErr(new PrintStream(log, true, UTF_8));
        try {
            for (int frame = 0; frame <= 100; frame++) {
                header.spiFails = frame < 100;
                parts.display().show(picture(), 20L * frame);
            }
        } finally {
            System.setErr(err);
        }

        assertThat(log.toString(UTF_8)).containsOnlyOnce("A write to /dev/spidev0.0 failed");
        assertThat(header.light()).hasToString(pictureAsLight());
    }

    @Test
    void aPortThatNeverWorksIsAFaultAtTheStartAndTheSupplyStaysOff() {
        header.spiFails = true;

        assertThatThrownBy(this::open)
                .isInstanceOf(HardwareFault.class)
                .hasMessageStartingWith("Writing to /dev/spidev0.0 fails");
        assertThat(clock.millis()).isZero();
        assertThat(header.pins.isShutdown()).isTrue();
    }

    @Test
    void aBusyPinIsNamedAndItsOwnersPanelIsLeftAlone() {
        new Gpio(header.pins).input(new Pin("other", 5), ActiveLevel.LOW, false);

        assertThatThrownBy(this::open)
                .isInstanceOf(HardwareFault.class)
                .hasMessageStartingWith("GPIO 5 (pin-up, header pin 29) is busy")
                .hasMessageContaining("systemctl stop deadwater");
        assertThat(header.transfers).isZero();
    }

    private Handheld open() throws IOException {
        pi = header.open(root, clock);
        return pi.handheld();
    }

    private String pictureAsLight() {
        EmulatedPanel direct = new EmulatedPanel(header.panel, PanelKind.PI);
        direct.show(picture(), 0);
        assertThat(direct.light().litCount()).isPositive();
        return direct.light().toString();
    }

    private Canvas picture() {
        return Panels.noise(header.panel.width(), header.panel.height(), new Random(1));
    }
}
