package deadwater.leds.driver.max7219;

import deadwater.base.device.Display;

/**
 * Makes a second, dimmer tone on a chip that has one intensity for all its LEDs.
 *
 * <p>Two pictures take turns: everything at a low intensity, and then the bright inks alone at a high one. The chip scans
 * its rows by a clock of its own, which beats against ours, so a shorter turn for the walls would make them shimmer much
 * more, and a longer cycle would flicker.
 *
 * <p>The intensity rises only after the walls' rows have gone out, so the time on the wire is lost to the contrast. That
 * time is reckoned for an idle Pi, whose SPI clock has slowed with its core clock. A busy Pi then has contrast to spare.
 */
final class DimWalls {
    /** Below this, for each module, the two turns would grow so long that the panel flickered. */
    static final int LEAST_HERTZ_PER_MODULE = 57_600;

    private static final int USUAL_TURN_MILLIS = 5;
    private static final int LEAST_RAISED_MILLIS = 2;

    /** Bright inks give at least this many times the light of dim ones, unless the current budget forbids it. */
    private static final int CONTRAST = 5;

    private static final int BRIGHTNESS_PER_DIM_STEP = 6;

    /** A Pi 4 slows the most, from 500 to 200 MHz. A Zero 2 W goes from 400 to 250. */
    private static final double IDLE_SLOWDOWN = 2.5;

    /** In a short transfer, the Pi's controller rests for a clock after each byte. */
    private static final int CLOCKS_PER_BYTE = Byte.SIZE + 1;

    private static final double MILLIS_PER_SECOND = 1000;

    private final int dimTurnMillis;
    private final int brightTurnMillis;
    private final double raisedMillis;
    private final int leastBrightIntensity;

    /** The clock should be no less than {@link #LEAST_HERTZ_PER_MODULE} for each module. */
    DimWalls(int modules, int hertz) {
        double transferMillis =
                modules * Register.WORD_BYTES * CLOCKS_PER_BYTE * IDLE_SLOWDOWN * MILLIS_PER_SECOND / hertz;
        double rowsMillis = Register.DIGITS * transferMillis;
        dimTurnMillis = Math.max(USUAL_TURN_MILLIS, (int) Math.ceil(transferMillis + rowsMillis));
        brightTurnMillis = Math.max(USUAL_TURN_MILLIS, (int) Math.ceil(rowsMillis + LEAST_RAISED_MILLIS));
        raisedMillis = brightTurnMillis - rowsMillis;
        int intensity = 1;
        while (intensity < Display.MAX_BRIGHTNESS && !hasContrast(0, intensity)) {
            intensity++;
        }
        leastBrightIntensity = intensity;
    }

    /** Whether the wire is so slow that the cycle had to be made longer. */
    boolean isCycleStretched() {
        return brightTurnMillis > USUAL_TURN_MILLIS;
    }

    int turnMillis(boolean isBrightTurn) {
        return isBrightTurn ? brightTurnMillis : dimTurnMillis;
    }

    /**
     * The intensity for the bright inks' turn. It is doubled to make up for the other half of the cycle, so that they
     * look as they would with plain walls. At the lowest settings it is more than that, to keep the contrast.
     */
    int brightIntensity(int brightness) {
        return Math.min(Math.max(2 * brightness, leastBrightIntensity + brightness), Display.MAX_BRIGHTNESS);
    }

    /** The intensity for the other turn. It rises a little with the brightness, or a lit room would hide the walls. */
    int dimIntensity(int brightness, int brightIntensity) {
        int intensity = brightness / BRIGHTNESS_PER_DIM_STEP;
        while (intensity > 0 && !hasContrast(intensity, brightIntensity)) {
            intensity--;
        }
        return intensity;
    }

    private boolean hasContrast(int dimIntensity, int brightIntensity) {
        int dimDuty = CurrentBudget.duty(dimIntensity);
        double brightLight = (dimTurnMillis + brightTurnMillis - raisedMillis) * dimDuty
                + raisedMillis * CurrentBudget.duty(brightIntensity);
        return brightLight >= CONTRAST * dimTurnMillis * dimDuty;
    }
}
