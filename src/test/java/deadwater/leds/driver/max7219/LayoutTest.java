package deadwater.leds.driver.max7219;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import deadwater.Panels;
import deadwater.base.config.ConfigText;
import deadwater.base.device.Canvas;
import deadwater.leds.driver.ChipModel;
import deadwater.leds.driver.Corner;
import deadwater.leds.driver.PanelKind;
import deadwater.leds.driver.max7219.Layout.Placement;
import deadwater.leds.driver.max7219.Max7219.Max7219Panel;
import deadwater.leds.driver.max7219.Preset.Snake;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LayoutTest {
    @ParameterizedTest
    @CsvSource({
        "FC16, v, 7-u", "FC16_90, 7-u, 7-v", "FC16_180, 7-v, u", "FC16_270, u, v",
        "PAROLA, v, u", "PAROLA_90, 7-u, v", "PAROLA_180, 7-v, 7-u", "PAROLA_270, u, 7-v"
    })
    void everyPixelReachesItsDigitAndBit(Wiring wiring, String digit, String bit) {
        for (int v = 0; v < 8; v++) {
            for (int u = 0; u < 8; u++) {
                long block = 1L << (8 * v + u);
                long digits = 1L << (8 * evaluate(digit, u, v) + evaluate(bit, u, v));
                assertThat(wiring.digits(block)).isEqualTo(digits);
                assertThat(wiring.block(digits)).isEqualTo(block);
            }
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "BOTTOM_RIGHT | NO      | [1,1:fc16, 0,1:fc16, 1,0:fc16, 0,0:fc16]",
                "TOP_LEFT     | NO      | [0,0:fc16, 1,0:fc16, 0,1:fc16, 1,1:fc16]",
                "TOP_RIGHT    | YES     | [1,0:fc16, 0,0:fc16, 0,1:fc16-180, 1,1:fc16-180]",
                "BOTTOM_LEFT  | UPRIGHT | [0,1:fc16, 1,1:fc16, 1,0:fc16, 0,0:fc16]"
            })
    void presetsRunAlongTheRowsFromACorner(Corner start, Snake snake, String chips) {
        assertThat(new Preset(Wiring.FC16, start, snake).layout(2, 2).chips()).hasToString(chips);
    }

    @Test
    void rotatingTurnsThePictureClockwiseOnAnyPanel() {
        Random random = new Random(1);
        for (int trial = 0; trial < 50; trial++) {
            Layout layout = Layouts.scrambled(4, 2, random);
            Canvas canvas = Panels.noise(16, 32, random);
            ChipModel chips = Layouts.panel(layout).model();
            Layouts.panel(layout.rotated(1)).driver(chips, PanelKind.PI).show(canvas, 0);
            chips.startExposure();

            Canvas turned = new Canvas(32, 16);
            for (int y = 0; y < 32; y++) {
                for (int x = 0; x < 16; x++) {
                    turned.set(31 - y, x, canvas.ink(x, y));
                }
            }
            assertThat(chips.light()).hasToString(turned.toString());
            assertThat(layout.rotated(4)).isEqualTo(layout);
        }
    }

    @Test
    void anyLayoutCanBeWrittenAndReadBack() {
        Random random = new Random(1);
        for (int trial = 0; trial < 300; trial++) {
            int columns = 1 + random.nextInt(12);
            Layout layout = Layouts.scrambled(columns, 1 + random.nextInt(Math.min(4, 32 / columns)), random);
            String text = new ConfigText("", "snake = yes\nrotate = 90").with(LayoutKeys.describe(layout));
            assertThat(((Max7219Panel) Panels.of(text)).layout()).as(text).isEqualTo(layout);
        }
    }

    @Test
    void theModulesMustFillThePanel() {
        Placement first = new Placement(0, 0, Wiring.FC16);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Layout(2, 1, List.of(first)))
                .withMessage("the panel has 2 modules, not 1");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Layout(2, 1, List.of(first, first)))
                .withMessage("two modules are at 0,0");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Layout(2, 1, List.of(first, new Placement(0, 1, Wiring.FC16))))
                .withMessageStartingWith("0,1:fc16 is off the panel");
    }

    private static int evaluate(String formula, int u, int v) {
        int value = formula.endsWith("u") ? u : v;
        return formula.startsWith("7-") ? 7 - value : value;
    }
}
