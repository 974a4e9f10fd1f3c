package deadwater.leds.driver.ws2812;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deadwater.Panels;
import deadwater.base.BadInput;
import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.leds.driver.BusNeeds;
import deadwater.leds.driver.Driver;
import deadwater.leds.driver.EmulatedPanel;
import deadwater.leds.driver.PanelKind;
import deadwater.leds.driver.Tap;
import deadwater.leds.driver.ws2812.Ws2812.Ws2812Panel;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class Ws2812Test {
    @Test
    void aPictureIsOneTransferOfGreenRedAndBlueBetweenTwoPauses() {
        Ws2812Panel panel = panel();
        Tap wire = new Tap(panel.model());
        Driver driver = panel.driver(wire, PanelKind.PI);
        Canvas canvas = new Canvas(16, 16);
        canvas.set(0, 0, Ink.EXIT);
        driver.brightness(15);

        driver.show(canvas, 0);

        String pause = "00".repeat(128);
        assertThat(wire.transfers)
                .containsExactly(pause + "e8ee8888" + "eeeeeeee" + "88888888" + "88".repeat(12 * 255) + pause);
        assertThat(panel.needs()).isEqualTo(new BusNeeds(3_200_000, 3328, BusNeeds.Timing.STEADY, List.of()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            snake = yes                          | 0,0 1,0 15,0 15,1 0,7
            snake = no                           | 0,0 1,0 15,0 0,1 15,7
            chain = bottom-right                 | 15,7 14,7 0,7 0,6 15,0
            layout = columns                     | 0,0 0,1 1,0 2,0 15,0
            layout = columns; chain = top-right  | 15,0 15,1 14,0 13,0 0,0
            rotate = 180                         | 15,7 14,7 0,7 0,6 15,0
            rotate = 90                          | 0,15 0,14 0,0 1,0 7,15
            """)
    void theStripIsFoldedAsTheKeysSay(String keys, String places) {
        Tiling strip = panel("panel = 16x8", keys.replace("; ", "\n")).tiling();

        assertThat(IntStream.of(0, 1, 15, 16, 127).mapToObj(led -> strip.x(led) + "," + strip.y(led)))
                .containsExactly(places.split(" ", -1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            snake = no                                | 0,0 0,1 7,7 8,0 0,8 15,15
            snake = yes                               | 0,0 7,1 0,7 8,0 0,8 8,15
            snake = no; rotate = 90                   | 0,15 1,15 7,8 0,7 8,15 15,0
            snake = no; tile-order = 0,0 1,0 1,1:180 0,1:180 | 0,0 0,1 7,7 8,0 15,15 0,8
            snake = no; tile-order = 1, 1 : 90, 0,1, 0,0, 1,0:270 | 15,8 14,8 8,15 0,8 0,0 15,0
            """)
    void fourBoardsMakeASquare(String keys, String places) {
        Tiling tiling = panel("tile = 8x8", keys.replace("; ", "\n")).tiling();

        assertThat(IntStream.of(0, 8, 63, 64, 128, 255).mapToObj(led -> tiling.x(led) + "," + tiling.y(led)))
                .containsExactly(places.split(" ", -1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tile = 4x4                                 | boards that fill panel = 16x16
            tile = 0x8                                 | boards that fill panel = 16x16
            tile = 32x8                                | boards that fill panel = 16x16
            tile-order = 0,0                           | needs the size of each board
            tile = 8x8; tile-order = 0,0 1,0 0,1       | each tile once, from 0,0 to 1,1
            tile = 8x8; tile-order = 0,0 1,0 0,1 0,1   | each tile once
            tile = 8x8; tile-order = 0,0 1,0 0,1 2,1   | each tile once
            tile = 8x8; tile-order = 0,0 1,0 0,1 1,1:45 | :90, :180 or :270
            tile = 16x8; tile-order = 0,0 0,1:90       | only if it is square
            colour-order = grbw                        | one of grb, rgb
            """)
    void tilesAndColoursThatCannotBeAreRefusedByName(String keys, String message) {
        assertThatThrownBy(() -> panel(keys.replace("; ", "\n")))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @EnumSource
    void theColoursGoOutInTheOrderThatIsNamed(ColourOrder order) {
        Ws2812Panel panel = panel("colour-order = " + order);
        Ws2812Model leds = (Ws2812Model) panel.model();
        Tap wire = new Tap(leds);
        Driver driver = panel.driver(wire, PanelKind.PI);
        Canvas canvas = new Canvas(16, 16);
        canvas.set(0, 0, Ink.EXIT);
        driver.brightness(15);

        driver.show(canvas, 0);

        String yellow =
                order.name().replace("R", "eeeeeeee").replace("G", "e8ee8888").replace("B", "88888888");
        assertThat(wire.take()).startsWith("00".repeat(128) + yellow);
        assertThat(leds.colour(0)).isEqualTo(0xFFB000);
    }

    @ParameterizedTest
    @ValueSource(ints = {317, 400, 756, 3000})
    void noPictureExceedsTheBudgetAndNoInkVanishes(int budget) {
        Ws2812Panel panel = panel("current-budget = " + budget);
        Ws2812Model leds = (Ws2812Model) panel.model();
        Driver driver = panel.driver(leds, PanelKind.PI);
        driver.brightness(15);
        Random random = new Random(1);
        for (Ink ink : Ink.values()) {
            for (Canvas canvas :
                    new Canvas[] {Panels.filled(16, 16, ink), Panels.noise(16, 16, random, Ink.WALL, ink)}) {
                driver.show(canvas, 5000L * ink.ordinal());
                assertThat(milliamps(leds)).isLessThanOrEqualTo(budget);
                assertThat(leds.light().toString().replace('+', '#'))
                        .isEqualTo(canvas.toString().replace('+', '#'));
            }
        }
    }

    @Test
    void theBudgetIsUsedUpAndABlinkDoesNotPump() {
        Ws2812Panel panel = panel();
        Ws2812Model leds = (Ws2812Model) panel.model();
        Driver driver = panel.driver(leds, PanelKind.PI);
        driver.brightness(15);
        Canvas full = Panels.filled(16, 16, Ink.TEXT);
        Canvas dot = new Canvas(16, 16);
        dot.set(0, 0, Ink.TEXT);

        for (int now = 0; now < 4000; now += 100) {
            driver.show(now % 1000 < 500 ? full : dot, now);
            assertThat(leds.colour(0)).isEqualTo(0x080808);
        }
        for (int now = 4000; now <= 6000; now += 100) {
            driver.show(dot, now);
        }
        assertThat(leds.colour(0)).isEqualTo(0xFFFFFF);
    }

    @Test
    void plainWallsKeepTheirColourAtFullStrength() {
        EmulatedPanel panel = Panels.emulated("chip = ws2812", "walls = plain");
        Canvas canvas = new Canvas(16, 16);
        canvas.set(0, 0, Ink.ROUTE);
        canvas.set(1, 0, Ink.PLAYER);

        panel.show(canvas, 0);

        assertThat(panel.light().colour(0, 0)).isEqualTo(0xFF0000);
    }

    @Test
    void aClockAtHalfSpeedTurnsADarkPanelWhite() {
        Ws2812Panel panel = panel();
        Ws2812Model leds = new Ws2812Model(panel.tiling(), panel.order(), panel.hertz() / 2, 1);

        panel.driver(leds, PanelKind.PI).blank();

        assertThat(milliamps(leds)).isGreaterThan(15_000);
    }

    /** The kernel divides 250 MHz by an even number, and heat or a low supply then brings a Pi 4 down to 200 MHz. */
    @ParameterizedTest
    @ValueSource(ints = {Waveform.SLOWEST_HERTZ, Waveform.HERTZ, Waveform.FASTEST_HERTZ})
    void aThrottledPi4StillShowsThePicture(int hertz) {
        Ws2812Panel panel = panel("spi-clock = " + hertz);
        int divider = 2 * (int) Math.ceil(250e6 / hertz / 2);
        Ws2812Model throttled = new Ws2812Model(panel.tiling(), panel.order(), 200_000_000 / divider, 1);
        Ws2812Model steady = (Ws2812Model) panel.model();
        Canvas canvas = Panels.noise(16, 16, new Random(1), Ink.WALL, Ink.EXIT);

        panel.driver(throttled, PanelKind.PI).show(canvas, 0);
        panel.driver(steady, PanelKind.PI).show(canvas, 0);

        assertThat(IntStream.range(0, 256)).allMatch(led -> throttled.colour(led) == steady.colour(led));
    }

    private static Ws2812Panel panel(String... lines) {
        return (Ws2812Panel) Panels.of("chip = ws2812", String.join("\n", lines));
    }

    private static double milliamps(Ws2812Model leds) {
        return 256
                + IntStream.range(0, 256).map(leds::colour).map(InkColours::sum).sum() * 20.0 / 255;
    }
}
