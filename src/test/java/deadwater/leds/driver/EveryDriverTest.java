package deadwater.leds.driver;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.Allocation;
import deadwater.Panels;
import deadwater.base.device.Canvas;
import deadwater.base.device.Clock;
import deadwater.base.device.Ink;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** What the game and the Pi rely on, whatever the chip. A new chip needs a line in {@link #configs}. */
@ParameterizedClass
@MethodSource("configs")
class EveryDriverTest {
    private final Panel panel;
    private final ChipModel model;
    private final Tap wire;
    private final Driver driver;
    private final Random random = new Random(1);

    EveryDriverTest(String config) {
        panel = Panels.of(config.split(", ", -1));
        model = panel.model();
        wire = new Tap(model);
        driver = panel.driver(wire, PanelKind.PI);
    }

    static List<String> configs() {
        return List.of(
                "chip = max7219",
                "chip = max7219, panel = 96x8, walls = dim",
                "chip = max7219, panel = 64x32, rotate = 90, walls = dim",
                "chip = ws2812",
                "chip = ws2812, panel = 32x8, layout = columns, rotate = 270",
                "chip = sh1106, rotate = 180",
                "chip = ssd1306, rotate = 90");
    }

    @Test
    void everyPictureArrivesWithinWhatTheBusWasAskedFor() {
        for (int now = 0; now < 3000; now += 400) {
            Canvas picture = noise();
            driver.brightness(random.nextInt(16));
            driver.show(picture, now);
            assertThat(light()).hasToString(picture.toString());
        }
        driver.blank();
        assertThat(wire.longestSend).isEqualTo(panel.needs().longestSend());
    }

    @Test
    void aStillPictureIsSentOnlyOnceASecond() {
        Canvas picture = noise();
        driver.show(picture, 0);
        wire.take();

        driver.show(picture, 999);
        assertThat(wire.take()).isEmpty();
        driver.show(picture, 1000);
        assertThat(wire.take()).isNotEmpty();
    }

    @Test
    void anotherProcessCanBlankWhatAKilledOneLeftLit() {
        driver.show(Panels.filled(panel.width(), panel.height(), Ink.TEXT), 0);
        Driver other = panel.driver(wire, PanelKind.PI);

        assertThat(other.blank()).isTrue();
        assertThat(other.isAsleep()).isTrue();
        assertThat(light().litCount()).isZero();
    }

    @Test
    void sleepIsDarkAndNeedsNoRefreshAndAPictureWakesIt() {
        driver.show(Panels.noise(panel.width(), panel.height(), random, Ink.WALL, Ink.PLAYER), 0);

        driver.sleep(20);
        assertThat(driver.refresh(40)).isEqualTo(Clock.NEVER);
        assertThat(light().litCount()).isZero();

        Canvas picture = noise();
        driver.show(picture, 60);
        assertThat(driver.isAsleep()).isFalse();
        assertThat(light()).hasToString(picture.toString());
    }

    @Test
    void whatFailedToGoOutIsSentAgainAtTheNextCall() {
        Canvas picture = noise();
        driver.show(noise(), 0);
        wire.fails = true;
        driver.show(picture, 20);
        wire.fails = false;
        driver.show(picture, 40);
        assertThat(light()).hasToString(picture.toString());

        wire.fails = true;
        driver.sleep(60);
        assertThat(driver.blank()).isFalse();
        wire.fails = false;
        driver.sleep(80);
        assertThat(light().litCount()).isZero();
    }

    @Test
    void afterABurstOfNoiseThePictureIsRightWithinASecond() {
        for (int now = 0; now < 60_000; now += 2000) {
            Canvas picture = noise();
            wire.before = random::nextBytes;
            driver.show(picture, now);
            wire.before = transfer -> {};
            driver.show(picture, now + 1000);
            assertThat(light()).hasToString(picture.toString());
        }
    }

    @Test
    void drivingAndModellingAllocateNothing() {
        EmulatedPanel emulated = new EmulatedPanel(panel, PanelKind.SCREEN);
        Canvas[] pictures = {noise(), Panels.noise(panel.width(), panel.height(), random, Ink.WALL, Ink.PLAYER)};
        long[] now = {0};

        assertThat(Allocation.bytes(() -> exercise(emulated, pictures, now))).isZero();
    }

    static void exercise(EmulatedPanel emulated, Canvas[] pictures, long[] now) {
        for (int i = 0; i < 6; i++, now[0] += 400) {
            emulated.brightness(i);
            emulated.show(pictures[i % 2], now[0]);
            emulated.light();
        }
        emulated.sleep(now[0]);
    }

    private Canvas noise() {
        return Panels.noise(panel.width(), panel.height(), random);
    }

    private Light light() {
        model.startExposure();
        return model.light();
    }
}
