package deadwater.hosts.desktop.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import deadwater.Panels;
import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.gui.picture.ScreenCopy;
import deadwater.hosts.desktop.Boards;
import deadwater.hosts.desktop.ScreenCopies;
import deadwater.leds.driver.EmulatedPanel;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.List;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TerminalLayoutTest {
    private static final ScreenCopy PLAYING = ScreenCopies.playing(Boards.BITE);

    @ParameterizedTest
    @CsvSource({"8,8", "16,16", "32,8", "32,16", "32,32", "8,32", "16,32", "24,24"})
    void everyPanelFitsEightyByTwentyFourWithItsCaptionAndKeys(int width, int height) {
        List<String> lines = lines(width, height, 80, 24);
        String text = String.join("\n", lines);
        int lit = text.chars()
                .map(letter -> letter == '█' ? 2 : "●▀▄".indexOf(letter) >= 0 ? 1 : 0)
                .sum();
        assertThat(lit).isEqualTo(width * (height - 1));
        assertThat(text).contains("A caption", "Ctrl-C quit", "Space wait", "F3 peek", "F5 restart", "WARN a line");
    }

    @Test
    void aLongCaptionBreaksBetweenWords() {
        assertThat(TerminalLayout.wrapped("La búsqueda termina aquí.", AttributedStyle.BOLD, 16))
                .extracting(Object::toString)
                .containsExactly(" La búsqueda", " termina aquí.");
    }

    @Test
    void nothingSpillsOverAtAnySize() {
        for (int columns = 1; columns < 90; columns += 4) {
            for (int rows = 1; rows < 28; rows += 2) {
                int width = columns;
                assertThat(lines(16, 16, columns, rows))
                        .hasSizeLessThanOrEqualTo(rows)
                        .allMatch(line -> line.length() < width);
            }
        }
    }

    @Test
    void theSizeThatASmallTerminalIsAskedForIsEnough() {
        assertThat(lines(32, 32, 34, 18)).containsExactly("Enlarge to 35x19, or Ctrl-C");
        assertThat(lines(32, 32, 35, 19)).hasSize(19);
    }

    @ParameterizedTest
    @CsvSource({"16,16", "32,8"})
    void theBoardIsSpelledOutBesideThePanelOrUnderIt(int width, int height) {
        assertThat(String.join("\n", lines(width, height, 80, 24))).contains("E S↓Z · ▒▒", "@  you");
    }

    @Test
    void aLogIsShownSafelyAndPrintedAfterwards() {
        HeldLog log = new HeldLog();
        PrintStream err = new PrintStream(log, true, UTF_8);
        for (int i = 0; i < HeldLog.MAX_LINES; i++) {
            err.println("line " + i);
        }
        err.println("é\033[2J");
        assertThat(log.recent()).endsWith("line 499", "é?[2J");

        ByteArrayOutputStream afterwards = new ByteArrayOutputStream();
        log.printTo(new PrintStream(afterwards, true, UTF_8));
        assertThat(afterwards.toString(UTF_8).lines())
                .hasSize(HeldLog.MAX_LINES)
                .startsWith("line 1");
    }

    private static List<String> lines(int width, int height, int columns, int rows) {
        Canvas canvas = new Canvas(width, height);
        canvas.fill(0, 1, width, height, Ink.TEXT);
        EmulatedPanel panel = Panels.plain(width, height);
        panel.show(canvas, 0);
        return new TerminalLayout(panel.light(), PLAYING, List.of("WARN a line"), columns, rows)
                .lines().stream().map(AttributedString::toString).toList();
    }
}
