package deadwater.commands.bringup;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import deadwater.Panels;
import deadwater.base.config.ConfigText;
import deadwater.base.config.ConfigValue;
import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import deadwater.leds.driver.Corner;
import deadwater.leds.driver.Panel;
import deadwater.leds.driver.TestPicture;
import deadwater.leds.driver.max7219.Layout;
import deadwater.leds.driver.max7219.Layout.Placement;
import deadwater.leds.driver.max7219.Layouts;
import deadwater.leds.driver.max7219.Max7219.Max7219Panel;
import deadwater.leds.driver.max7219.Preset;
import deadwater.leds.driver.max7219.Wiring;
import java.io.ByteArrayInputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class CalibrationTest {
    private static final Layout SQUARE = Preset.DEFAULT.layout(2, 2);

    @ParameterizedTest
    @EnumSource(Wiring.class)
    void buttonsAloneFindEveryChainOrderOfASquare(Wiring wiring) {
        int orders = 0;
        for (int code = 0; code < 256; code++) {
            List<Placement> chips = new ArrayList<>();
            for (int place = code; chips.size() < 4; place /= 4) {
                chips.add(new Placement(place % 2, place / 2 % 2, wiring));
            }
            if (chips.stream().distinct().count() == 4) {
                Layout real = new Layout(2, 2, chips);
                Calibration found = maker(real).calibrate();
                assertThat(layoutOf(found)).isEqualTo(real);
                assertThat(found.faults()).isEmpty();
                orders++;
            }
        }
        assertThat(orders).isEqualTo(24);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void anySizeAndMixtureIsFoundByButtonsOrByKeyboard(boolean types) {
        Random random = new Random(3);
        for (int[] size : new int[][] {{1, 1}, {2, 1}, {1, 4}, {3, 3}, {4, 2}, {5, 1}, {12, 1}, {8, 4}}) {
            Layout real = Layouts.scrambled(size[0], size[1], random);
            Maker maker = maker(real);
            maker.types = types;
            assertThat(layoutOf(maker.calibrate())).isEqualTo(real);
        }
    }

    @Test
    void oneWrongAnswerAnywhereIsNoticedAndPutRight() {
        Layout real = Layouts.scrambled(2, 2, new Random(4));
        for (int slip = 1; slip <= 17; slip++) {
            for (Answer wrong : List.of(Answer.UP, Answer.LEFT, Answer.BACK)) {
                AtomicInteger countdown = new AtomicInteger(slip);
                Maker maker = maker(real);
                maker.types = true;
                maker.slips = answer ->
                        answer.compareTo(Answer.RIGHT) <= 0 && countdown.decrementAndGet() == 0 ? wrong : answer;
                assertThat(layoutOf(maker.calibrate())).as("%s", maker.terminal).isEqualTo(real);
            }
        }
    }

    @Test
    void aDeadAStuckAndTwoCrossedButtonsAreToldApart() {
        Maker maker = maker(SQUARE);
        maker.wires = pressed -> Button.MENU.bit()
                | (pressed == Button.UP.bit() ? Button.DOWN.bit() : 0)
                | (pressed == Button.DOWN.bit() ? Button.UP.bit() : 0)
                | (pressed & (Button.RIGHT.bit() | Button.A.bit() | Button.B.bit()));

        assertThat(maker.calibrate().faults())
                .satisfiesExactly(
                        fault -> assertThat(fault).matches("UP is wired to GPIO 6 .* Move it to GPIO 5 .*"),
                        fault -> assertThat(fault).matches("DOWN is wired to GPIO 5 .* Move it to GPIO 6 .*"),
                        fault -> assertThat(fault)
                                .startsWith("LEFT does nothing")
                                .contains("GPIO 16"),
                        fault -> assertThat(fault).startsWith("MENU is always pressed: GPIO 22"));
    }

    @Test
    void aDarkPanelIsAFaultBesideWhatWasFoundBefore() {
        Maker maker = maker(SQUARE);
        maker.types = true;
        maker.slips = answer -> answer == Answer.SKIP ? answer : Answer.OK;

        Calibration found = maker.calibrate();

        assertThat(found.layout()).isEmpty();
        assertThat(found.faults()).last().asString().contains("shows nothing", "IN end");
    }

    @Test
    void quittingGivesNoLayout() {
        Maker maker = maker(SQUARE);
        maker.types = true;
        maker.slips = answer -> answer == Answer.OK ? Answer.QUIT : answer;

        assertThat(maker.calibrate().layout()).isEmpty();
    }

    @Test
    void theTestPictureShowsEveryWrongWiringOfEveryModule() {
        for (int number = 1; number <= 32; number++) {
            Canvas drawn = new Canvas(8, 8);
            TestPicture.drawModule(drawn, number, 0, 0);
            long block = drawn.block(0, 0, false);
            assertThat(Arrays.stream(Wiring.values()).map(wiring -> wiring.digits(block)))
                    .doesNotHaveDuplicates();
        }
    }

    @Test
    @Timeout(30)
    void theKeyboardTakesWordsLettersAndArrowKeys() throws InterruptedException {
        BlockingQueue<Answer> typed =
                Answer.listen(new ByteArrayInputStream("Skip\r\n left,U \u001b[C\u001b[Bok what n".getBytes(UTF_8)));

        List<Answer> answers = new ArrayList<>();
        while (answers.size() < 8) {
            answers.add(typed.take());
        }
        assertThat(answers).hasToString("[skip, left, up, right, down, ok, unclear, back]");
    }

    @Test
    void everyFoldOfAColourStripIsFoundAtEverySize() {
        for (String size : List.of("8x8", "16x16", "32x8", "8x16")) {
            for (Corner corner : Corner.values()) {
                for (String fold :
                        List.of("snake = yes", "snake = no", "layout = columns", "layout = columns\nsnake = no")) {
                    Panel real = Panels.of(
                            "chip = ws2812", "panel = " + size, "chain = " + ConfigValue.nameOf(corner), fold);
                    Maker maker = new Maker(real, Panels.of("chip = ws2812"));
                    maker.types = true;
                    assertThat(panelOf(maker.calibrate(), "chip = ws2812")).isEqualTo(real);
                }
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            16x16 | 8x8   | snake = no
            16x16 | 8x8   | chain = bottom-right; colour-order = rgb
            16x16 | 8x8   | snake = no; tile-order = 0,0 1,0 1,1:180 0,1:180; colour-order = rbg
            16x16 | 8x8   | layout = columns; tile-order = 1,1 0,0:90 1,0:270 0,1:180; colour-order = gbr
            24x8  | 8x8   | snake = no; tile-order = 2,0 1,0 0,0; colour-order = brg
            32x16 | 32x8  | layout = columns; tile-order = 0,0 0,1:180; colour-order = bgr
            32x32 | 16x16 | chain = top-right; tile-order = 0,1 0,0:90 1,0:180 1,1:270
            """)
    void tiledBoardsAndTheirColoursAreFound(String size, String tile, String keys) {
        Panel real = Panels.of("chip = ws2812", "panel = " + size, "tile = " + tile, keys.replace("; ", "\n"));
        String configured = "chip = ws2812\ncolour-order = brg\npanel = " + (real.width() > 24 ? "32x32" : "8x8");

        assertThat(panelOf(new Maker(real, Panels.of(configured)).calibrate(), configured))
                .isEqualTo(real);
    }

    @Test
    void oneWrongAnswerAboutTilesOrColoursIsPutRight() {
        Panel real = Panels.of("chip = ws2812", "tile = 8x8", "snake = no", "colour-order = rgb");
        for (int slip = 1; slip <= 21; slip += 2) {
            Answer wrong = slip % 3 == 0 ? Answer.BACK : Answer.LEFT;
            AtomicInteger countdown = new AtomicInteger(slip);
            Maker maker = new Maker(real, Panels.of("chip = ws2812"));
            maker.types = true;
            maker.slips = answer -> answer != Answer.SKIP && countdown.decrementAndGet() == 0 ? wrong : answer;
            assertThat(panelOf(maker.calibrate(), "chip = ws2812"))
                    .as("%s", maker.terminal)
                    .isEqualTo(real);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 90, 180, 270})
    void anOledIsTurnedTheWayItIsHeld(int degrees) {
        Panel real = Panels.of("chip = sh1106", "rotate = " + degrees);
        Maker maker = new Maker(real, Panels.of("chip = sh1106", "rotate = 180"));
        maker.types = true;

        assertThat(panelOf(maker.calibrate(), "chip = sh1106")).isEqualTo(real);
    }

    @Test
    void anOledWithTheOtherControllerIsNeverConfirmed() {
        Maker maker = new Maker(Panels.of("chip = sh1106"), Panels.of("chip = ssd1306"));
        maker.types = true;
        maker.slips = answer -> maker.terminal.toString().contains("try chip = sh1106") ? Answer.QUIT : answer;

        assertThat(maker.calibrate().layout()).isEmpty();
    }

    private static Maker maker(Layout real) {
        return new Maker(Layouts.panel(real), Panels.of());
    }

    private static Layout layoutOf(Calibration found) {
        return ((Max7219Panel) panelOf(found, "")).layout();
    }

    private static Panel panelOf(Calibration found, String file) {
        return Panels.of(new ConfigText("", file).with(found.layout().orElseThrow()));
    }
}
