package deadwater.leds.driver.ws2812;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.Panels;
import deadwater.base.device.Canvas;
import deadwater.base.device.Handheld;
import deadwater.base.device.Ink;
import deadwater.game.FakeHandheld;
import deadwater.game.Game;
import deadwater.game.GameOptions;
import deadwater.hosts.jvm.LocalServices;
import deadwater.hosts.jvm.Loop;
import deadwater.leds.driver.Bus;
import deadwater.leds.driver.Driver;
import deadwater.leds.driver.Panel;
import deadwater.leds.driver.PanelKeys;
import deadwater.leds.driver.PanelKind;
import deadwater.leds.driver.ws2812.Ws2812.Ws2812Panel;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a 16x16 WS2812B panel draws when it is sent the default MAX7219's commands. docs/panels.md has these figures. */
class WrongChipTest {
    private static final Ws2812Panel WIRED = (Ws2812Panel) Panels.of("chip = ws2812");
    private static final int DEFAULT_BUDGET = Integer.parseInt(PanelKeys.CURRENT_BUDGET.standard());

    @Test
    void theGameLeftAloneTakesItOverTheDefaultBudget(@TempDir Path data) {
        Meter meter = new Meter(Panels.of());
        FakeHandheld rest = new FakeHandheld(16, 16);
        Game game = new Game(
                new Handheld(meter.driver, rest, rest, rest, rest, rest),
                rest,
                new GameOptions(2, false, 120, 600, true, "", "", List.of(), null, null),
                LocalServices.inline(data));

        while (rest.millis() < 600_000) {
            Loop.step(game);
        }

        assertThat(meter.peakMilliamps).isEqualTo(556).isGreaterThan(DEFAULT_BUDGET);
    }

    @Test
    void aChequerboardHasMorePulses() {
        Meter meter = new Meter(Panels.of());
        Canvas canvas = new Canvas(16, 16);
        for (int pixel = 0; pixel < 256; pixel++) {
            canvas.set(pixel % 16, pixel / 16, (pixel + pixel / 16) % 2 == 0 ? Ink.TEXT : Ink.DARK);
        }

        meter.driver.show(canvas, 0);

        assertThat(meter.peakMilliamps).isEqualTo(736);
    }

    @Test
    void theFirstMessageOfACalibrationTakesItOverItsOwnBudgetToo() {
        Meter meter = new Meter(Panels.of().probe());

        meter.driver.blank();

        assertThat(meter.peakMilliamps).isEqualTo(1096).isGreaterThan(WIRED.budget());
    }

    /** Wires a driver to LEDs that are dark at first, and notes the most that they draw. */
    private static final class Meter implements Bus {
        // The game sends nothing for a millisecond or more between two messages. The LEDs then show what they have got.
        private static final byte[] PAUSE = new byte[128];

        final Driver driver;
        private final Ws2812Model leds;
        long peakMilliamps;
        // The model wakes with random colours, which do not count.
        private final int[] atFirst;

        Meter(Panel configured) {
            leds = new Ws2812Model(
                    WIRED.tiling(), WIRED.order(), configured.needs().hertz(), 0);
            atFirst = IntStream.range(0, 256).map(leds::colour).toArray();
            driver = configured.driver(this, PanelKind.PI);
        }

        @Override
        public boolean send(byte[] bytes, int length, int pulses) {
            leds.send(bytes, length, pulses);
            leds.send(PAUSE, PAUSE.length, 1);
            int sum = IntStream.range(0, 256)
                    .filter(led -> leds.colour(led) != atFirst[led])
                    .map(led -> InkColours.sum(leds.colour(led)))
                    .sum();
            peakMilliamps = Math.max(peakMilliamps, Math.round(Ws2812Panel.milliamps(256, sum)));
            return true;
        }
    }
}
