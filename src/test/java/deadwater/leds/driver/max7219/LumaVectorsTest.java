package deadwater.leds.driver.max7219;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.leds.driver.Corner;
import deadwater.leds.driver.PanelKind;
import deadwater.leds.driver.max7219.Preset.Snake;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Compares the chips' registers with those that luma.led_matrix leaves, from the file named by -Ddeadwater.vectors. */
@EnabledIfSystemProperty(named = "deadwater.vectors", matches = ".+")
class LumaVectorsTest {
    private static final Map<String, Wiring> BY_BLOCK_ORIENTATION =
            Map.of("90", Wiring.FC16, "180", Wiring.FC16_90, "-90", Wiring.FC16_180, "0", Wiring.FC16_270);

    @Test
    void everyRowMatches() throws IOException {
        List<String> rows = Files.readAllLines(Path.of(System.getProperty("deadwater.vectors"))).stream()
                .filter(line -> !line.startsWith("#"))
                .skip(1)
                .toList();

        assertThat(rows).hasSize(288).allSatisfy(row -> {
            String[] field = row.split("\t", -1);
            Corner start = field[4].equals("1") ? Corner.TOP_RIGHT : Corner.TOP_LEFT;
            Layout layout = new Preset(BY_BLOCK_ORIENTATION.get(field[2]), start, Snake.NO)
                    .layout(Integer.parseInt(field[0]) / 8, Integer.parseInt(field[1]) / 8)
                    .rotated(Integer.parseInt(field[3]));
            assertThat(layout.width() + "x" + layout.height()).isEqualTo(field[6] + "x" + field[7]);
            assertThat(registers(layout, picture(layout, field[8]))).isEqualTo(field[9]);
        });
    }

    private static Canvas picture(Layout layout, String hexRows) {
        Canvas canvas = new Canvas(layout.width(), layout.height());
        String[] rows = hexRows.split(",", -1);
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < canvas.width(); x++) {
                canvas.set(
                        x, y, (Long.parseLong(rows[y], 16) >> (canvas.width() - 1 - x) & 1) != 0 ? Ink.TEXT : Ink.DARK);
            }
        }
        return canvas;
    }

    private static String registers(Layout layout, Canvas canvas) {
        Max7219Model chips = Layouts.panel(layout).model();
        Layouts.panel(layout).driver(chips, PanelKind.PI).show(canvas, 0);
        StringJoiner hex = new StringJoiner(",");
        for (int chip = 0; chip < layout.chips().size(); chip++) {
            hex.add("%016x".formatted(Long.reverseBytes(chips.litDigits(chip))));
        }
        return hex.toString();
    }
}
