package deadwater.leds.driver.oled;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import deadwater.Panels;
import deadwater.base.device.Canvas;
import deadwater.leds.driver.ControlPin;
import deadwater.leds.driver.Driver;
import deadwater.leds.driver.Panel;
import deadwater.leds.driver.PanelKind;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Compares the driver and the model with luma.oled, run by the Python that -Ddeadwater.luma names. */
@EnabledIfSystemProperty(named = "deadwater.luma", matches = ".+")
class LumaOledTest {
    // luma.oled 3.10 sends only half of each page to an SH1106 whose picture is turned by a quarter.
    @ParameterizedTest
    @CsvSource({"SH1106,0", "SH1106,2", "SSD1306,0", "SSD1306,1", "SSD1306,2", "SSD1306,3"})
    void theDisplayMemoryIsWhatLumaLeaves(Oled chip, int quarters) throws IOException, InterruptedException {
        Panel panel = Panels.of("chip = " + chip, "rotate = " + 90 * quarters);
        Random random = new Random(quarters);
        Canvas picture = Panels.noise(panel.width(), panel.height(), random);
        OledModel ours = (OledModel) panel.model();
        Driver driver = panel.driver(ours, PanelKind.PI);
        driver.show(Panels.noise(panel.width(), panel.height(), random), 0);
        driver.show(picture, 20);

        OledModel theirs = (OledModel) panel.model();
        theirs.set(ControlPin.RESET, false);
        theirs.set(ControlPin.RESET, true);
        StringBuilder data = new StringBuilder();
        for (String line : lumasWire(chip, quarters, picture)) {
            String hex = line.substring(line.indexOf(' ') + 1);
            theirs.set(ControlPin.DATA_COMMAND, line.startsWith("data"));
            theirs.send(HexFormat.of().parseHex(hex), hex.length() / 2, 1);
            data.append(line.startsWith("data") ? hex : "");
        }

        // luma sends every page whole and in order, so its last bytes are the memory, whatever our model makes of them.
        assertThat(data).endsWith(visibleMemory(chip, ours));
        assertThat(visibleMemory(chip, theirs)).isEqualTo(visibleMemory(chip, ours));
        assertThat(theirs.light()).hasToString(picture.toString());
    }

    private static String visibleMemory(Oled chip, OledModel model) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (int at = 0; at < 1024; at++) {
            bytes.write(model.memory().read(at / 128, at % 128 + (chip == Oled.SH1106 ? 2 : 0)));
        }
        return HexFormat.of().formatHex(bytes.toByteArray());
    }

    private static List<String> lumasWire(Oled chip, int quarters, Canvas picture)
            throws IOException, InterruptedException {
        Process luma = new ProcessBuilder(
                        System.getProperty("deadwater.luma"),
                        "src/test/luma/oled_wire.py",
                        chip.toString(),
                        "" + quarters)
                .redirectErrorStream(true)
                .start();
        try (OutputStream in = luma.getOutputStream()) {
            in.write(picture.toString().getBytes(UTF_8));
        }
        String output = new String(luma.getInputStream().readAllBytes(), UTF_8);
        assertThat(luma.waitFor()).as(output).isZero();
        return output.lines().toList();
    }
}
