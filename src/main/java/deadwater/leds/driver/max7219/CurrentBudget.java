package deadwater.leds.driver.max7219;

/**
 * A limit on what the panel may draw, and an estimate of what it does draw.
 *
 * @param ledMilliamps what flows through a lit LED while the chip scans its row, which is an eighth of the time
 */
public record CurrentBudget(int milliamps, int ledMilliamps) {
    /** With the 10k resistor that modules are sold with. */
    static final int USUAL_LED_MILLIAMPS = 40;

    private static final double MILLIAMPS_PER_MODULE = 8;
    private static final double DUTY_STEPS = 32;

    /** For how many 32nds of its row's time an LED is on. Its light and its current are in proportion to this. */
    static int duty(int intensity) {
        return 2 * intensity + 1;
    }

    /** In mA. */
    public double draw(int modules, int litLeds, int intensity) {
        double perLed = ledMilliamps * duty(intensity) / DUTY_STEPS / Register.DIGITS;
        return MILLIAMPS_PER_MODULE * modules + perLed * litLeds;
    }

    /** The highest intensity up to the wanted one that stays inside the budget, or 0 if none does. */
    int intensity(int wanted, int modules, int litLeds) {
        int intensity = wanted;
        while (intensity > 0 && draw(modules, litLeds, intensity) > milliamps) {
            intensity--;
        }
        return intensity;
    }
}
