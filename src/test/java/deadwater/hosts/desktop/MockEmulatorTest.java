package deadwater.hosts.desktop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import deadwater.Allocation;
import deadwater.Panels;
import deadwater.base.BadInput;
import deadwater.base.device.Canvas;
import deadwater.base.device.Handheld;
import deadwater.base.device.Ink;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MockEmulatorTest {
    private static final String DARK_ROWS = "........\n".repeat(7) + "\n";

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();

    @Test
    void tapsAndPausesTakeExactlyTheirTime() {
        assertThat(changes("up 7 +a 333 -a menu"))
                .containsExactly("0:0", "0:1", "50:0", "107:16", "440:0", "440:64", "490:0", "end 540");
    }

    @Test
    void aPressThatTakesNoTimeIsSeen() {
        assertThat(changes("0 +a -a +a -a")).containsExactly("0:0", "0:16", "0:0", "0:16", "0:0", "end 0");
    }

    @Test
    void openingHoldsAreDownAtTheFirstPoll() {
        assertThat(changes("+a +b 10 -a")).containsExactly("0:48", "10:32", "end 10");
    }

    @Test
    void showPrintsWhatTheGameDrewAfterSeeingThePress() {
        changes("show +right show");
        assertThat(out.toString(UTF_8)).isEqualTo(".......#\n" + DARK_ROWS + "...#...#\n" + DARK_ROWS);
    }

    @Test
    void tonesTellsADimLedFromABrightOneAndShowDoesNot() {
        Handheld mock = MockEmulator.open(
                        Panels.emulated("panel = 8x8"), script("tones show"), new PrintStream(out, false, UTF_8))
                .handheld();

        run(mock, null);

        assertThat(out.toString(UTF_8)).isEqualTo(".......+\n" + DARK_ROWS + ".......#\n" + DARK_ROWS);
    }

    @Test
    void showIsAnsweredBeforeMoreIsRead() {
        InputStream partner = new ByteArrayInputStream("show\n".getBytes(UTF_8)) {
            @Override
            public synchronized int read(byte[] into, int offset, int length) {
                assertThat(out.size() > 0).isEqualTo(available() == 0);
                return super.read(into, offset, length);
            }
        };
        run(open(partner, out), null);
        assertThat(out.toString(UTF_8)).startsWith(".......#\n");
    }

    @Test
    void aSleepingPanelShowsDark() {
        Handheld handheld = open(script("show"), out);
        handheld.buttons().poll(0);
        Canvas lit = new Canvas(8, 8);
        lit.fill(0, 0, 8, 8, Ink.TEXT);
        handheld.display().show(lit, 0);
        handheld.display().sleep(0);
        handheld.buttons().poll(0);
        assertThat(out.toString(UTF_8)).isEqualTo("........\n" + DARK_ROWS);
    }

    @Test
    void aScriptSavedOnWindowsReadsTheSame() {
        assertThat(changes("\uFEFFup\r\n\t 20\r\ndown\r\n")).isEqualTo(changes("up 20 down"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"jump", "UP", "+", "-5", "+show", "1.5", "12ms", "2147483648", "é"})
    void anyOtherWordIsNamed(String word) {
        assertThatThrownBy(() -> changes("up " + word))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith("word 2 of the script is '" + word + "'");
    }

    @Test
    void anEndlessWordIsRefused() {
        assertThatThrownBy(() -> changes("\u001b".repeat(1000)))
                .hasMessageContaining("word 1 of the script is '???")
                .hasMessageContaining("32 characters");
    }

    @Test
    void itEndsWhenNobodyReadsTheOutput() throws IOException {
        OutputStream closed = OutputStream.nullOutputStream();
        closed.close();
        List<String> changes = new ArrayList<>();
        run(open(script("show up"), closed), changes);
        assertThat(changes).containsExactly("0:0", "end 0");
    }

    @Test
    void theDateFollowsSimulatedTime() {
        SimulatedClock clock = new SimulatedClock(1_768_478_400_000L);
        long first = clock.epochDay();
        clock.sleep(3 * 86_400_000);
        assertThat(first).isBetween(20468L, 20469L);
        assertThat(clock.epochDay()).isEqualTo(first + 3);
    }

    @Test
    void wordsAndPollsMakeNoGarbage() {
        // One object a round would be 16 times the allowance, which is for what the JIT does or does not elide.
        assertThat(garbage(5000)).isLessThan(garbage(1) + 5000);
    }

    /** What it takes to open a mock and to play a script of this many rounds. */
    private static long garbage(int rounds) {
        ByteArrayInputStream words = script("up +a 40 -a show ".repeat(rounds));
        return Allocation.bytes(() -> {
            words.reset();
            run(open(words, OutputStream.nullOutputStream()), null);
        });
    }

    private List<String> changes(String words) {
        List<String> changes = new ArrayList<>();
        run(open(script(words), out), changes);
        return changes;
    }

    private static ByteArrayInputStream script(String words) {
        return new ByteArrayInputStream(words.getBytes(UTF_8));
    }

    private static Handheld open(InputStream script, OutputStream out) {
        return MockEmulator.open(Panels.plain(8, 8), script, new PrintStream(out, false, UTF_8))
                .handheld();
    }

    /** A loop like the game's, which lights an LED for each held button and one for itself. */
    private static void run(Handheld handheld, List<String> changes) {
        Canvas frame = new Canvas(8, 8);
        frame.set(7, 0, Ink.WALL);
        int last = -1;
        while (true) {
            long now = handheld.clock().millis();
            int held = handheld.buttons().poll(now);
            if (handheld.buttons().ended()) {
                break;
            }
            if (held != last && changes != null) {
                changes.add(now + ":" + held);
            }
            last = held;
            for (int x = 0; x < 7; x++) {
                frame.set(x, 0, (held >> x & 1) != 0 ? Ink.TEXT : Ink.DARK);
            }
            handheld.display().show(frame, now);
            handheld.clock().sleep(5);
        }
        if (changes != null) {
            changes.add("end " + handheld.clock().millis());
        }
    }
}
