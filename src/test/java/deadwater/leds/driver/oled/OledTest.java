package deadwater.leds.driver.oled;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.Panels;
import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.leds.driver.Bus;
import deadwater.leds.driver.ChipModel;
import deadwater.leds.driver.ControlPin;
import deadwater.leds.driver.Driver;
import deadwater.leds.driver.EmulatedPanel;
import deadwater.leds.driver.Panel;
import deadwater.leds.driver.PanelKind;
import deadwater.leds.driver.Tap;
import deadwater.leds.driver.oled.OledPanel.Rotation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class OledTest {
    private static final int MINUTE = 60_000;

    @ParameterizedTest
    @CsvSource({"sh1106, b10011 020080", "ssd1306, b10e10 020080"})
    void onlyTheChangedColumnsOfAPageAreSent(String chip, String transfers) {
        Panel panel = Panels.of("chip = " + chip);
        Tap wire = new Tap(panel.model());
        Driver driver = panel.driver(wire, PanelKind.PI);
        Canvas canvas = new Canvas(128, 64);
        driver.show(canvas, 0);
        wire.take();

        canvas.set(14, 9, Ink.TEXT);
        canvas.set(16, 15, Ink.WALL);
        driver.show(canvas, 20);

        assertThat(wire.take()).isEqualTo(transfers);
    }

    @ParameterizedTest
    @EnumSource
    void theRandomMemoryOfAFreshControllerIsNeverSeen(Oled chip) {
        Panel panel = Panels.of("chip = " + chip);
        ChipModel model = panel.model();
        Tap wire = new Tap(model);
        Canvas picture = Panels.noise(128, 64, new Random(1));
        List<String> seen = new ArrayList<>();
        wire.after = () -> seen.add(model.light().toString());

        panel.driver(wire, PanelKind.PI).show(picture, 0);

        assertThat(seen).containsOnly(new Canvas(128, 64).toString(), picture.toString());
    }

    @ParameterizedTest
    @EnumSource
    void aModuleWithNoResetWireIsSetUpAllTheSame(Oled chip) {
        Panel panel = Panels.of("chip = " + chip);
        Canvas picture = Panels.noise(128, 64, new Random(1));
        for (int seed = 0; seed < 20; seed++) {
            OledModel model = new OledModel(chip, new Rotation(0), seed);
            Bus withoutReset = new Bus() {
                @Override
                public boolean send(byte[] bytes, int length, int pulses) {
                    return model.send(bytes, length, pulses);
                }

                @Override
                public void set(ControlPin pin, boolean high) {
                    model.set(pin, high || pin == ControlPin.RESET);
                }
            };
            panel.driver(withoutReset, PanelKind.PI).show(picture, 0);
            assertThat(model.light()).hasToString(picture.toString());
        }
    }

    @Test
    void anSh1106IsToldOfItsConverterOnlyWhileItsPanelIsOff() {
        Panel panel = Panels.of("chip = sh1106");
        Tap wire = new Tap(panel.model());
        Driver driver = panel.driver(wire, PanelKind.PI);
        Canvas canvas = new Canvas(128, 64);

        driver.show(canvas, 0);
        assertThat(wire.take()).containsOnlyOnce("ad8b").contains("aead8b");
        driver.show(canvas, Driver.REPAIR_MILLIS);
        assertThat(wire.take()).contains("a83f").doesNotContain("ad8b", "ae");
    }

    @Test
    void aFullPictureIsDimmedToTheBudgetBeforeItLights() {
        Panel panel = Panels.of("chip = sh1106", "current-budget = 12");
        OledModel model = (OledModel) panel.model();
        Tap wire = new Tap(model);
        wire.after = () -> assertThat(OledPanel.milliamps(model.light().litCount(), model.contrast()))
                .isLessThanOrEqualTo(12);
        Driver driver = panel.driver(wire, PanelKind.PI);
        driver.brightness(15);

        driver.show(new Canvas(128, 64), 0);
        assertThat(model.contrast()).isEqualTo(255);
        driver.show(Panels.filled(128, 64, Ink.TEXT), 20);
        assertThat(model.contrast()).isEqualTo(63);
    }

    @Test
    void aPictureThatOnlyBlinksIsDimmedAndMovedUntilSomethingNewIsDrawn() {
        EmulatedPanel panel = Panels.emulated("chip = sh1106");
        Canvas canvas = new Canvas(128, 64);
        canvas.fill(10, 10, 1, 1, Ink.WALL);
        Set<String> places = new HashSet<>();
        for (int second = 0; second < 12 * 60; second++) {
            canvas.set(50, 50, second % 2 == 0 ? Ink.SHARK : Ink.DARK);
            panel.show(canvas, second * 1000L);
            assertThat(panel.light().brightness()).isEqualTo(second < 3 * 60 ? 2 : 0);
            if (second % 20 == 1) {
                places.add(panel.light().toString());
            }
        }
        assertThat(places).hasSize(25);

        canvas.set(51, 50, Ink.PLAYER);
        panel.show(canvas, 12 * MINUTE);

        assertThat(panel.light()).hasToString(canvas.toString().replace('+', '#'));
        assertThat(panel.light().brightness()).isEqualTo(2);
    }

    @Test
    void wakingBringsAStandingPictureBack() {
        EmulatedPanel panel = Panels.emulated("chip = ssd1306");
        Canvas canvas = Panels.noise(128, 64, new Random(1));
        panel.show(canvas, 0);
        panel.show(canvas, 4 * MINUTE);
        assertThat(panel.light().toString()).isNotEqualTo(canvas.toString());

        panel.sleep(5 * MINUTE);
        panel.show(canvas, 6 * MINUTE);

        assertThat(panel.light()).hasToString(canvas.toString());
    }
}
