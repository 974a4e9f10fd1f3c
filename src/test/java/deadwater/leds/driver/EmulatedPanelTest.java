package deadwater.leds.driver;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.Allocation;
import deadwater.Panels;
import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class EmulatedPanelTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"panel = 8x8", "panel = 16x16", "panel = 96x8", "panel = 32x32", "panel = 64x32", "chip = ws2812"
            })
    void bothTonesAreRightAsSoonAsAPictureIsShownAndNothingOfTheLastIsLeft(String config) {
        EmulatedPanel panel = Panels.emulated(config, "current-budget = 3000");
        Random random = new Random(1);
        for (int now = 0; now < 3000; now += random.nextInt(60)) {
            Canvas picture = Panels.noise(panel.width(), panel.height(), random, Ink.WALL, Ink.ROUTE, Ink.PLAYER);
            panel.brightness(random.nextInt(16));
            panel.show(picture, now);
            assertThat(panel.light()).hasToString(picture.toString());
        }
    }

    @Test
    void noChipAllocatesEvenWithoutTheCompilersHelp() throws Exception {
        assertThat(Allocation.bytesInterpreted(EveryChip.class)).isZero();
    }

    static final class EveryChip implements Runnable {
        private final EmulatedPanel[] panels = {
            Panels.emulated(), Panels.emulated("chip = ws2812"), Panels.emulated("chip = ssd1306")
        };
        private final Canvas[][] pictures = new Canvas[panels.length][];
        private final long[] now = {0};

        EveryChip() {
            for (int i = 0; i < panels.length; i++) {
                int width = panels[i].width();
                int height = panels[i].height();
                pictures[i] =
                        new Canvas[] {Panels.filled(width, height, Ink.WALL), Panels.filled(width, height, Ink.EXIT)};
            }
        }

        @Override
        public void run() {
            for (int i = 0; i < panels.length; i++) {
                EveryDriverTest.exercise(panels[i], pictures[i], now);
            }
        }
    }
}
