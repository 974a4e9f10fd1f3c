package deadwater.leds.driver.max7219;

import static deadwater.leds.driver.max7219.Max7219DriverTest.now;
import static org.assertj.core.api.Assertions.assertThat;

import deadwater.Panels;
import deadwater.base.device.Canvas;
import deadwater.base.device.Clock;
import deadwater.base.device.Display;
import deadwater.base.device.Ink;
import deadwater.base.device.Shades;
import deadwater.base.device.WallChoice;
import deadwater.leds.driver.ChipModel;
import deadwater.leds.driver.Driver;
import deadwater.leds.driver.EmulatedPanel;
import deadwater.leds.driver.Light;
import deadwater.leds.driver.PanelKind;
import deadwater.leds.driver.Tap;
import deadwater.leds.driver.max7219.Max7219.Max7219Panel;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DimWallsTest {
    private final Max7219Panel panel = (Max7219Panel) Panels.of("walls = dim");
    private final ChipModel chips = panel.model();
    private final Tap wire = new Tap(chips);
    private final Driver driver = panel.driver(wire, PanelKind.PI);

    @Test
    void wallsGoOutBeforeTheIntensityRisesAndComeBackAfterItFallsInOneCallEach() {
        Driver single = Panels.of("walls = dim", "panel = 8x8").driver(wire, PanelKind.PI);
        Canvas canvas = new Canvas(8, 8);
        canvas.fill(0, 0, 8, 2, Ink.WALL);
        canvas.set(7, 1, Ink.PLAYER);
        single.brightness(2);
        single.show(canvas, 0);
        wire.take();

        assertThat(single.refresh(4)).isEqualTo(5);
        assertThat(wire.take()).isEmpty();
        assertThat(single.refresh(5)).isEqualTo(10);
        assertThat(wire.take()).isEqualTo("0a00 01ff 02ff");
        assertThat(single.refresh(10)).isEqualTo(15);
        assertThat(wire.take()).isEqualTo("0100 0201 0a04");
        assertThat(wire.calls).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "panel = 8x8",
                "panel = 16x16",
                "panel = 48x8",
                "panel = 32x16",
                "panel = 96x8",
                "panel = 32x32",
                "panel = 64x32",
                "panel = 16x16, spi-clock = 500000",
                "panel = 16x16, spi-clock = 230400",
                "panel = 96x8, spi-clock = 1000000",
                "panel = 64x32, spi-clock = 2000000"
            })
    void wallsGiveAtMostAFifthOfAnActorsLightAtEveryBrightnessAndEverySpeedOfAPi(String config) {
        Max7219Panel chain = (Max7219Panel) Panels.of(config.split(", ", -1));
        // A busy Pi, an idle Zero 2 W and an idle Pi 4. On each of them a byte takes nine clocks.
        for (double slowdown : new double[] {1, 1.6, 2.5}) {
            for (int brightness = 0; brightness <= 15; brightness++) {
                Light light = lightOf(chain, (int) (chain.hertz() / slowdown * 8 / 9), brightness);

                assertThat(light.level(1, 1)).isEqualTo(Light.FULL);
                for (int y = 0; y < 8; y++) {
                    assertThat(light.level(0, y))
                            .as("brightness %d, %s times slower", brightness, slowdown)
                            .isBetween(Light.FULL / 32, Light.FULL / 5);
                }
            }
        }
    }

    /** The light of a player among walls over four cycles, on a wire that carries this many bits a second. */
    private static Light lightOf(Max7219Panel chain, int bitsPerSecond, int brightness) {
        ChipModel model = new Max7219Model(chain.layout(), bitsPerSecond, 0);
        Driver real = chain.driver(model, PanelKind.PI);
        Canvas canvas = Panels.filled(chain.width(), chain.height(), Ink.WALL);
        canvas.fill(1, 1, 6, 2, Ink.PLAYER);
        real.brightness(brightness);
        real.show(canvas, 0);
        // The start is a long message, so it is given time to leave the wire.
        long time = 100;
        model.advanceTo(time);
        model.startExposure();
        for (int turn = 0; turn < 8; turn++) {
            time = real.refresh(time);
            model.advanceTo(time);
        }
        return model.light();
    }

    @ParameterizedTest
    @CsvSource({
        "panel = 16x16, walls = auto, 1000000, 10",
        "panel = 32x16, walls = auto, 1000000, 10",
        "panel = 96x8, walls = auto, 2000000, 10",
        "panel = 32x32, walls = dim, 2000000, 10",
        "panel = 64x32, walls = auto, 4000000, 10",
        "panel = 96x8, spi-clock = 1000000, 1000000, 12",
        "panel = 16x16, spi-clock = 230400, 230400, 17"
    })
    void aLongChainGetsAFasterClockAndOnlyASlowOneLengthensTheCycle(String size, String key, int hertz, int cycle) {
        Max7219Panel chain = (Max7219Panel) Panels.of(size, key);
        Driver real = chain.driver(chain.model(), PanelKind.PI);
        real.show(Panels.filled(chain.width(), chain.height(), Ink.WALL), 0);

        assertThat(chain.hertz()).isEqualTo(hertz);
        assertThat(real.refresh(real.refresh(0))).isEqualTo(cycle);
    }

    @Test
    void plainWallsNeedNoFasterClock() {
        assertThat(Panels.of("panel = 64x32", "walls = plain").needs().hertz()).isEqualTo(1_000_000);
    }

    @Test
    void theGameMayBeKilledAfterAnyTransferAndTheBudgetStillHolds() {
        driver.blank();
        wire.after = () -> assertThat(
                        panel.budget().draw(4, now(chips).litCount(), now(chips).brightness()))
                .isLessThanOrEqualTo(350);
        Random random = new Random(1);
        Canvas[] pictures = {
            Panels.noise(16, 16, random, Ink.WALL, Ink.SHARK),
            Panels.noise(16, 16, random, Ink.WALL, Ink.ROUTE, Ink.FAINT),
            Panels.filled(16, 16, Ink.TEXT),
            Panels.filled(16, 16, Ink.WALL),
            new Canvas(16, 16)
        };
        for (long time = 0; time < 60_000; time += random.nextInt(50) == 0 ? 2500 : random.nextInt(8)) {
            if (random.nextInt(3) == 0) {
                driver.brightness(random.nextBoolean() ? 15 : random.nextInt(16));
                driver.show(pictures[random.nextInt(pictures.length)], time);
            }
            driver.refresh(time);
        }
        assertThat(wire.calls).isGreaterThan(300);
    }

    @Test
    void registersAreStillRepairedOnceASecond() {
        Canvas canvas = Panels.noise(16, 16, new Random(2), Ink.WALL, Ink.PLAYER);
        driver.show(canvas, 0);
        chips.send(new byte[] {0x0F, 1, 0x0C, 0, 0x0B, 2, 0x09, -1}, 8, 1);

        long time = 0;
        while (time < 1020) {
            time = driver.refresh(time);
            chips.advanceTo(time);
            driver.show(canvas, time);
            if (time == 1010) {
                chips.startExposure();
            }
        }

        assertThat(chips.light()).hasToString(canvas.toString());
    }

    @Test
    void aPictureWithOneToneIsSteady() {
        driver.brightness(2);
        driver.show(Panels.filled(16, 16, Ink.WALL), 0);
        assertThat(driver.refresh(0)).isEqualTo(5);

        driver.show(Panels.filled(16, 16, Ink.TEXT), 2);

        assertThat(driver.refresh(5)).isEqualTo(Clock.NEVER);
        assertThat(now(chips).litCount()).isEqualTo(256);
        assertThat(now(chips).brightness()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({
        "walls = auto, PI, AT_FIRST_START, TWO_TONES, ONE_BIT",
        "walls = auto, MOCK, IN_MENU, ONE_BIT, TWO_TONES",
        "walls = auto, SCREEN, IN_MENU, TWO_TONES, ONE_BIT",
        "walls = dim, PI, NONE, TWO_TONES, TWO_TONES",
        "walls = plain, SCREEN, NONE, ONE_BIT, ONE_BIT",
        "spi-clock = 100000, PI, NONE, ONE_BIT, ONE_BIT",
        "chip = ws2812, PI, NONE, COLOUR, COLOUR",
        "chip = sh1106, SCREEN, NONE, ONE_BIT, ONE_BIT"
    })
    void theMenuChoosesUnlessTheConfigOrThePanelHas(
            String config, PanelKind host, WallChoice choice, Shades first, Shades switched) {
        Display display = new EmulatedPanel(Panels.of(config), host);
        assertThat(display.wallChoice()).isEqualTo(choice);
        assertThat(display.shades()).isEqualTo(first);

        display.dimWalls(first == Shades.ONE_BIT);

        assertThat(display.shades()).isEqualTo(switched);
    }
}
