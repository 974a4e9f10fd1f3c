package deadwater.hosts.desktop.terminal;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.Panels;
import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.leds.driver.EmulatedPanel;
import deadwater.leds.driver.Light;
import java.util.List;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LedTextTest {
    @ParameterizedTest
    @CsvSource({
        "panel = 16x16, 33, 16",
        "panel = 40x8, 40, 4",
        "panel = 64x32, 64, 16",
        "panel = 96x8, 48, 8",
        "chip = sh1106, 64, 16"
    })
    void theLargestDrawingThatFitsEightyColumnsIsTaken(String config, int columns, int rows) {
        assertThat(LedText.largest(light(config), 77, 21))
                .hasSize(rows)
                .allMatch(line -> line.columnLength() == columns);
    }

    @Test
    void twoTonesInOneCharacterKeepTheirColours() {
        AttributedString line = LedText.largest(light("panel = 16x16"), 16, 8).get(0);

        assertThat(line.toString()).startsWith("▀▄ ");
        assertThat(line.styleAt(0))
                .isEqualTo(AttributedStyle.DEFAULT.foreground(52).background(196));
    }

    @Test
    void colourLedsHaveTheirColours() {
        List<AttributedString> lines = LedText.largest(light("chip = ws2812"), 77, 21);

        assertThat(List.of(
                        lines.get(0).styleAt(1),
                        lines.get(1).styleAt(1),
                        lines.get(1).styleAt(3)))
                .doesNotHaveDuplicates()
                .contains(AttributedStyle.DEFAULT.foreground(196).background(16));
    }

    @Test
    void anOledIsDrawnInBraille() {
        assertThat(LedText.largest(light("chip = ssd1306"), 77, 21).get(0).toString())
                .startsWith("⠓ ");
    }

    private static Light light(String config) {
        EmulatedPanel panel = Panels.emulated(config);
        Canvas canvas = new Canvas(panel.width(), panel.height());
        canvas.set(0, 0, Ink.WALL);
        canvas.set(0, 1, Ink.SHARK);
        canvas.set(1, 1, Ink.ZOMBIE);
        panel.show(canvas, 0);
        return panel.light();
    }
}
