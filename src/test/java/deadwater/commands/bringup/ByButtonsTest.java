package deadwater.commands.bringup;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.Panels;
import deadwater.base.config.ConfigText;
import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import deadwater.leds.driver.Light;
import deadwater.leds.driver.Panel;
import deadwater.leds.driver.TestPicture;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An owner who sees no question, and has only the LEDs and the manual's table. */
class ByButtonsTest {
    private static final int WATCH_FRAMES = 18;

    private final Queue<Answer> intended = new ArrayDeque<>();
    private final List<Light> watched = new ArrayList<>();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            max7219 | panel = 8x8     | wiring = generic; chain = top-left; snake = yes
            max7219 | rotate = 90     | panel = 32x16; wiring = parola-90
            ws2812  | panel = 8x8     | tile = 8x8; snake = no; tile-order = 0,0 1,0 1,1:180 0,1:180; colour-order = rgb
            ws2812  | snake = no      | chain = bottom-right; colour-order = bgr
            ws2812  | rotate = 180    | panel = 8x8; layout = columns
            sh1106  | rotate = 180    | rotate = 90
            ssd1306 | rotate = 0      | rotate = 180
            """)
    void theLedsAloneTellWhatToPress(String chip, String configured, String wired) {
        Panel real = Panels.of("chip = " + chip, wired.replace("; ", "\n"));
        String file = "chip = " + chip + "\n" + configured;
        Panel probe = Panels.of(file).probe();
        Bench bench = new Bench(real, probe);
        bench.everyFrame = () -> {
            assertThat(bench.now - bench.fedAt).as("the watchdog's hunger").isLessThan(100);
            assertThat(bench.now).isLessThan(60_000);
            act(bench);
        };

        String found = new ConfigText("", file)
                .with(new Calibration(bench.handheld).findLayout(probe).layout().orElseThrow());

        assertThat(Panels.of(found)).isEqualTo(real);
    }

    private void act(Bench bench) {
        if (bench.held != 0) {
            bench.held = 0;
        } else if (!intended.isEmpty()) {
            bench.held = Button.of(intended.remove().ordinal()).bit();
        } else if (watched.size() < WATCH_FRAMES) {
            watched.add(bench.leds().copy());
        } else {
            intended.addAll(Maker.answers(rowOfTheTable(), watched));
            watched.clear();
        }
    }

    /** In the words by which a {@link Maker} knows each question. */
    private String rowOfTheTable() {
        Light first = watched.get(0);
        Light last = watched.get(WATCH_FRAMES - 1);
        if (first.litCount() == 0 || !first.toString().equals(last.toString())) {
            return first.litCount() == last.litCount() ? "Which way" : "Walk";
        }
        if (first.emitter() == Light.Emitter.COLOUR_LED && first.isLit(0, 0) && first.colour(0, 0) != 0xFFFFFF) {
            return "Which bar is " + namedColour(first) + ":";
        }
        if (first.width() > 32) {
            return "inside a frame";
        }
        return isOnlyLines(first) ? "one straight line" : "numbers";
    }

    private static String namedColour(Light light) {
        for (String colour : List.of("red", "green", "blue")) {
            Canvas letter = TestPicture.letter(Character.toUpperCase(colour.charAt(0)), light.width(), light.height());
            boolean matches = true;
            for (int pixel = 0; pixel < light.width() * light.height(); pixel++) {
                int x = pixel % light.width();
                int y = pixel / light.width();
                matches &= letter.isLit(x, y) == (light.colour(x, y) == 0xFFFFFF);
            }
            if (matches) {
                return colour;
            }
        }
        throw new AssertionError("No letter can be read in\n" + light);
    }

    private static boolean isOnlyLines(Light light) {
        long rows = light.toString().lines().filter(row -> row.contains("#")).count();
        long columns = IntStream.range(0, light.width())
                .filter(x -> IntStream.range(0, light.height()).anyMatch(y -> light.isLit(x, y)))
                .count();
        return Math.min(rows, columns) <= 2;
    }
}
