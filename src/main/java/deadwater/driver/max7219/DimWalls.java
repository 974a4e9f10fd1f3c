package deadwater.driver.max7219;

import deadwater.device.Display;
import deadwater.driver.Driver;

/**
 * Makes a second, dimmer tone on a chip that has one intensity for all its LEDs.
 *
 * <p>Two pictures take turns, for half a cycle each: everything at intensity 0, and then the bright inks alone at a
 * higher intensity. Equal halves are a compromise. The chip scans its rows by a clock of its own, which beats against
 * ours, and a shorter turn for the walls would make them shimmer much more.
 */
final class DimWalls {
    static final int PHASE_MILLIS = Driver.CYCLE_MILLIS / 2;

    /** Bright inks give at least this many times the light of dim ones, unless the current budget forbids it. */
    private static final int CONTRAST = 5;

    /** A change of picture is at most eight rows and the intensity. */
    private static final int BITS_PER_MODULE = (Register.DIGITS + 1) * Register.WORD_BYTES * Byte.SIZE;

    private static final int MILLIS_PER_SECOND = 1000;

    private final int leastIntensity;

    /** @param hertz the SPI clock, which should be no less than {@link #slowestHertz} */
    DimWalls(int modules, int hertz) {
        // The intensity rises only after the walls' rows have been sent, so the time on the wire is lost to it.
        double raisedMillis = PHASE_MILLIS - (double) modules * BITS_PER_MODULE * MILLIS_PER_SECOND / hertz;
        int intensity = 1;
        while (intensity < Display.MAX_BRIGHTNESS && brightLight(intensity, raisedMillis) < CONTRAST * PHASE_MILLIS) {
            intensity++;
        }
        leastIntensity = intensity;
    }

    /** The slowest SPI clock at which a change of picture takes no more than half of its turn. */
    static int slowestHertz(int modules) {
        return modules * BITS_PER_MODULE * MILLIS_PER_SECOND * 2 / PHASE_MILLIS;
    }

    /**
     * The intensity for the bright inks' turn. It is doubled to make up for the other half of the cycle, so that they
     * look as they would with plain walls. At the lowest settings it is more than that, to keep the contrast.
     */
    int intensity(int brightness) {
        return Math.min(Math.max(2 * brightness, leastIntensity + brightness), Display.MAX_BRIGHTNESS);
    }

    /** What a bright LED gives in one cycle, in milliseconds at intensity 0. A dim one gives {@link #PHASE_MILLIS}. */
    private static double brightLight(int intensity, double raisedMillis) {
        return (Driver.CYCLE_MILLIS - raisedMillis) + raisedMillis * CurrentBudget.duty(intensity);
    }
}
