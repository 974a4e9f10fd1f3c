package deadwater.leds.driver.ws2812;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Ink;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Looks at the colours as each kind of eye would, taking the LEDs' primaries to be those of sRGB. Differences are
 * distances in CIELAB, in which about 2 can just be seen.
 */
class InkColoursTest {
    private static final List<Ink> ACTORS = List.of(Ink.PLAYER, Ink.EXIT, Ink.SHARK, Ink.ZOMBIE);
    private static final List<Ink> SCENERY = List.of(Ink.DARK, Ink.WALL, Ink.ROUTE, Ink.GATE, Ink.TRAIL);

    /** The matrices for linear RGB of Machado, Oliveira and Fernandes (2009), at full severity. */
    enum Eye {
        TYPICAL(1, 0, 0, 0, 1, 0, 0, 0, 1),
        PROTAN(0.152286, 1.052583, -0.204868, 0.114503, 0.786281, 0.099216, -0.003882, -0.048116, 1.051998),
        DEUTAN(0.367322, 0.860646, -0.227968, 0.280085, 0.672501, 0.047413, -0.011820, 0.042940, 0.968881),
        TRITAN(1.255528, -0.076749, -0.178779, -0.078411, 0.930809, 0.147602, 0.004733, 0.691367, 0.303900);

        @SuppressWarnings("ImmutableEnumChecker") // Never written.
        private final double[] matrix;

        Eye(double... matrix) {
            this.matrix = matrix;
        }

        double difference(Ink one, Ink other, int peak) {
            double[] a = lab(InkColours.of(one, peak), peak);
            double[] b = lab(InkColours.of(other, peak), peak);
            return Math.hypot(a[0] - b[0], Math.hypot(a[1] - b[1], a[2] - b[2]));
        }

        private double[] lab(int colour, double peak) {
            double[] seen = new double[3];
            for (int i = 0; i < 3; i++) {
                double sum = matrix[3 * i] * InkColours.red(colour)
                        + matrix[3 * i + 1] * InkColours.green(colour)
                        + matrix[3 * i + 2] * InkColours.blue(colour);
                seen[i] = Math.max(0, Math.min(1, sum / peak));
            }
            double x = curve((0.4124 * seen[0] + 0.3576 * seen[1] + 0.1805 * seen[2]) / 0.9505);
            double y = curve(0.2126 * seen[0] + 0.7152 * seen[1] + 0.0722 * seen[2]);
            double z = curve((0.0193 * seen[0] + 0.1192 * seen[1] + 0.9505 * seen[2]) / 1.089);
            return new double[] {116 * y - 16, 500 * (x - y), 200 * (y - z)};
        }

        private static double curve(double share) {
            return share > 0.008856 ? Math.cbrt(share) : 7.787 * share + 16.0 / 116;
        }
    }

    @ParameterizedTest
    @EnumSource
    void everyEyeTellsEveryInkOfABoardFromTheOthersAtEveryBrightness(Eye eye) {
        assertApart(eye, ACTORS, ACTORS, 25);
        assertApart(eye, ACTORS, SCENERY, 20);
        assertApart(eye, SCENERY, SCENERY, 20);
    }

    @Test
    void theSimulationConfusesWhatColourBlindEyesDo() {
        assertThat(Eye.PROTAN.difference(Ink.EXIT, Ink.ZOMBIE, 255))
                .isLessThan(Eye.TYPICAL.difference(Ink.EXIT, Ink.ZOMBIE, 255) / 2);
    }

    @ParameterizedTest
    @EnumSource
    void aDimInkIsAtMostAFifthAsStrongAsABrightOne(Ink ink) {
        for (int brightness = 0; brightness <= 15; brightness++) {
            int peak = InkColours.peak(brightness);
            int strongest = InkColours.strongest(InkColours.of(ink, peak));
            if (ink.isDim()) {
                assertThat(strongest).isBetween(1, peak / 5);
            } else {
                assertThat(strongest).isEqualTo(ink == Ink.DARK ? 0 : peak);
            }
        }
    }

    private static void assertApart(Eye eye, List<Ink> some, List<Ink> others, double least) {
        for (int brightness = 0; brightness <= 15; brightness++) {
            for (Ink one : some) {
                for (Ink other : others) {
                    if (one != other) {
                        assertThat(eye.difference(one, other, InkColours.peak(brightness)))
                                .as("%s and %s at brightness %d", one, other, brightness)
                                .isGreaterThanOrEqualTo(least);
                    }
                }
            }
        }
    }
}
