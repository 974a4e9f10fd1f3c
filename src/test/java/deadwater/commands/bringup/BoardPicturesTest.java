package deadwater.commands.bringup;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.commands.Configs;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.leds.animation.Tempo;
import deadwater.leds.board.BoardPainter;
import deadwater.leds.driver.Bus;
import deadwater.leds.driver.PanelKind;
import deadwater.leds.driver.TestPicture;
import deadwater.rules.Level;
import deadwater.rules.campaign.Campaign;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The handheld's board is checked against a file of the driver's bytes. This holds the driver to the same file. */
class BoardPicturesTest {
    private static final int SIDE = 16;

    static List<List<String>> pictures() throws IOException {
        return Stream.of(Files.readString(Path.of("hardware/board/test-pictures.txt"))
                        .split("\n\n", -1))
                .skip(1)
                .map(block -> block.lines().toList())
                .toList();
    }

    @Test
    void theFirstIsTheTestPicture() throws IOException {
        Canvas canvas = new Canvas(SIDE, SIDE);
        TestPicture.draw(canvas);
        assertThat(canvas.toString().lines())
                .containsExactlyElementsOf(pictures().get(0).subList(0, SIDE));
    }

    @Test
    void theHandheldIsPicturedWithAFrameOfTheGame() throws IOException {
        String pictured = Files.readAllLines(Path.of("hardware/enclosure/frame.scad")).stream()
                .filter(line -> line.contains("\""))
                .map(line -> line.replaceAll("[ \",]", "") + "\n")
                .collect(Collectors.joining());
        Level level = Campaign.worlds().get(2).stages().get(3).level();
        BoardPainter painter = new BoardPainter(level, SIDE, SIDE);
        Canvas canvas = new Canvas(SIDE, SIDE);
        List<String> frames = new ArrayList<>();
        for (int beat = 0; beat < 12; beat++) {
            painter.paint(canvas, new AnimatedBoard(level), Tempo.LIVELY.millis(beat));
            frames.add(canvas.toString());
        }
        assertThat(frames).as("renew it with hardware/build.sh --frame").contains(pictured);
    }

    @ParameterizedTest
    @MethodSource("pictures")
    void theHandheldsConfigSendsTheseBytes(List<String> lines) {
        Canvas canvas = new Canvas(SIDE, SIDE);
        for (int led = 0; led < SIDE * SIDE; led++) {
            canvas.set(led % SIDE, led / SIDE, lines.get(led / SIDE).charAt(led % SIDE) == '#' ? Ink.TEXT : Ink.DARK);
        }
        Map<Byte, String> lastByRegister = new TreeMap<>();
        Bus wire = (bytes, length, pulses) -> {
            for (int at = 0; at < length * pulses; at += length) {
                lastByRegister.put(bytes[at], HexFormat.of().formatHex(bytes, at, at + length));
            }
            return true;
        };
        Configs.panelOf("hardware/handheld.conf").driver(wire, PanelKind.PI).show(canvas, 0);
        lastByRegister.keySet().removeIf(register -> register < 1 || register > 8);
        assertThat(String.join(" ", lastByRegister.values())).isEqualTo(lines.get(SIDE));
    }
}
