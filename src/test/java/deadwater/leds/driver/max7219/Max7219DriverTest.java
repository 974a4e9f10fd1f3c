package deadwater.leds.driver.max7219;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.Panels;
import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.leds.driver.ChipModel;
import deadwater.leds.driver.Driver;
import deadwater.leds.driver.EmulatedPanel;
import deadwater.leds.driver.Light;
import deadwater.leds.driver.PanelKind;
import deadwater.leds.driver.Tap;
import deadwater.leds.driver.max7219.Max7219.Max7219Panel;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class Max7219DriverTest {
    private static final Max7219Panel PAIR = Layouts.panel(Preset.DEFAULT.layout(2, 1));
    private static final Max7219Panel SQUARE = Layouts.panel(Preset.DEFAULT.layout(2, 2));
    private static final String ROWS = "01800100 02000200 03000300 04000400 05000500 06000600 07000700 08000800";
    private static final String START = "0f000f00 0c000c00 0b070b07 09000900 0a020a02 " + ROWS + " 0c010c01";

    private final Canvas canvas = new Canvas(16, 8);
    private final Tap tap = new Tap(PAIR.model());
    private final Driver driver = PAIR.driver(tap, PanelKind.PI);

    Max7219DriverTest() {
        driver.brightness(2);
        canvas.set(0, 0, Ink.TEXT);
    }

    @Test
    void startsInTheSafeOrderAndThenSendsOnlyWhatChangedInOneCall() {
        assertThat(show(0)).isEqualTo(START);
        assertThat(show(20)).isEmpty();

        canvas.fill(1, 2, 1, 2, Ink.TEXT);
        canvas.set(15, 7, Ink.WALL);
        assertThat(show(40)).isEqualTo("03400801 04400000");
        assertThat(tap.calls).isEqualTo(2);
    }

    @Test
    void rewritesThirteenRegistersEverySecondWithoutShuttingDown() {
        show(0);

        assertThat(show(999)).isEmpty();
        assertThat(show(1000)).isEqualTo("0f000f00 0b070b07 09000900 0a020a02 " + ROWS + " 0c010c01");
    }

    @Test
    void sleepShutsTheChipsDownOnceASecondAndAPictureWakesThem() {
        show(0);
        for (int now = 20; now < 2000; now += 50) {
            driver.sleep(now);
        }

        assertThat(tap.take()).isEqualTo("0f000f00 0c000c00 0f000f00 0c000c00");
        assertThat(show(2000)).isEqualTo(START);
    }

    @Test
    void aFailedWriteIsFollowedByAFreshStart() {
        show(0);
        tap.fails = true;
        canvas.fill(0, 1, 1, 3, Ink.TEXT);
        assertThat(show(20)).isEqualTo("02800000");

        tap.fails = false;
        canvas.fill(0, 1, 1, 3, Ink.DARK);
        assertThat(show(60)).isEqualTo(START);
    }

    @Test
    void chipsInAnyStateNeverShowGarbageAfterTheFirstTwoWordsAndCanBeBlanked() {
        Random random = new Random(1);
        for (int seed = 0; seed < 200; seed++) {
            Max7219Panel panel = Layouts.panel(Layouts.scrambled(1 + seed % 8, 1 + seed / 8 % 4, random));
            Canvas picture = Panels.noise(panel.width(), panel.height(), random);
            ChipModel chips = new Max7219Model(panel.layout(), panel.hertz(), seed);
            List<Integer> lit = new ArrayList<>();
            Tap wire = new Tap(chips);
            wire.after = () -> lit.add(now(chips).litCount());
            panel.driver(wire, PanelKind.PI).show(picture, 0);
            assertThat(lit.subList(1, lit.size() - 1)).containsOnly(0);
            assertThat(now(chips)).hasToString(picture.toString());

            ChipModel abandoned = new Max7219Model(panel.layout(), panel.hertz(), seed);
            assertThat(panel.driver(abandoned, PanelKind.PI).blank()).isTrue();
            assertThat(now(abandoned).litCount()).isZero();
        }
    }

    @Test
    void afterAnyFlippedBitThePictureIsRightWithinTwoSeconds() {
        Random random = new Random(2);
        Canvas first = Panels.noise(16, 16, random);
        Canvas second = Panels.noise(16, 16, random);
        // The start, a change of picture and a repair.
        int bits = (14 + 8 + 13) * 64;
        int spoiled = 0;
        for (int bit = 0; bit < bits; bit++) {
            int flip = bit;
            ChipModel chips = SQUARE.model();
            Tap wire = new Tap(chips);
            wire.before = transfer ->
                    transfer[flip / 8 % 8] ^= (byte) (wire.transfers.size() == flip / 64 + 1 ? 1 << flip % 8 : 0);
            Driver noisy = SQUARE.driver(wire, PanelKind.PI);
            noisy.brightness(2);
            boolean wrong = false;
            for (int now = 0; now <= 2000; now += 500) {
                Canvas wanted = now == 0 ? first : second;
                noisy.show(wanted, now);
                wrong |= !now(chips).toString().equals(wanted.toString());
            }
            assertThat(now(chips)).as("bit %d", flip).hasToString(second.toString());
            assertThat(now(chips).brightness()).isEqualTo(2);
            spoiled += wrong ? 1 : 0;
        }
        assertThat(spoiled).isGreaterThan(bits / 2);
    }

    @Test
    void aFullerPictureIsDimmedBeforeItLightsAndABlinkDoesNotPump() {
        ChipModel chips = SQUARE.model();
        SQUARE.driver(chips, PanelKind.PI).blank();
        Tap wire = new Tap(chips);
        wire.after = () -> assertThat(SQUARE.budget()
                        .draw(4, now(chips).litCount(), now(chips).brightness()))
                .isLessThanOrEqualTo(350);
        Driver bright = SQUARE.driver(wire, PanelKind.PI);
        bright.brightness(15);
        Canvas full = Panels.filled(16, 16, Ink.TEXT);
        Canvas dark = new Canvas(16, 16);

        bright.show(dark, 0);
        assertThat(now(chips).brightness()).isEqualTo(15);
        for (int now = 1000; now < 6000; now += 20) {
            bright.show(now % 1000 < 500 ? full : dark, now);
            assertThat(now(chips).brightness()).isEqualTo(3);
        }
        for (int now = 6000; now <= 8000; now += 20) {
            bright.show(dark, now);
        }
        assertThat(now(chips).brightness()).isEqualTo(15);
    }

    @Test
    void weakerLedsMayBeDrivenHarder() {
        EmulatedPanel weak = Panels.emulated("led-current = 10");
        weak.brightness(15);

        weak.show(Panels.filled(16, 16, Ink.TEXT), 0);

        assertThat(weak.light().brightness()).isEqualTo(15);
    }

    /** What the chips show at this instant. */
    static Light now(ChipModel chips) {
        chips.startExposure();
        return chips.light();
    }

    private String show(long now) {
        driver.show(canvas, now);
        return tap.take();
    }
}
