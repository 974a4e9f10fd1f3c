package deadwater.leds.driver.max7219;

import deadwater.leds.driver.ChipModel;
import deadwater.leds.driver.Light;
import deadwater.leds.driver.max7219.Layout.Placement;
import java.util.Arrays;
import java.util.Random;

/**
 * A chain of MAX7219s in software. It takes transfers of any length, lets each last as long as it would on the wire, and
 * adds up the light of every LED over time. The chips' own scanning is not modelled, so nothing here shimmers.
 */
public final class Max7219Model implements ChipModel {
    private static final long NANOS_PER_MILLI = 1_000_000;
    private static final long NANOS_PER_SECOND = 1_000_000_000;

    private final Layout layout;
    private final int hertz;
    private final ModuleModel[] chips;
    private final LightMeter[] meters;
    private final Light light;
    private long nanos;
    private boolean stale = true;

    /** @param seed picks the state that the chips wake in */
    public Max7219Model(Layout layout, int hertz, long seed) {
        this.layout = layout;
        this.hertz = hertz;
        light = new Light(Light.Emitter.RED_LED, layout.width(), layout.height());
        chips = new ModuleModel[layout.chips().size()];
        meters = new LightMeter[chips.length];
        Random noise = new Random(seed);
        for (int chip = 0; chip < chips.length; chip++) {
            chips[chip] = new ModuleModel(noise);
            meters[chip] = new LightMeter();
            meters[chip].watch(chips[chip].litDigits(), chips[chip].intensity());
        }
    }

    @Override
    public boolean send(byte[] bytes, int length, int pulses) {
        for (int pulse = 0; pulse < pulses; pulse++) {
            for (int i = 0; i < length; i++) {
                int carried = bytes[pulse * length + i];
                for (ModuleModel chip : chips) {
                    carried = chip.shift(carried);
                }
            }
            pass(NANOS_PER_SECOND * length * Byte.SIZE / hertz);
            for (int chip = 0; chip < chips.length; chip++) {
                chips[chip].latch();
                meters[chip].watch(chips[chip].litDigits(), chips[chip].intensity());
            }
        }
        return true;
    }

    @Override
    public void advanceTo(long millis) {
        if (millis * NANOS_PER_MILLI > nanos) {
            pass(millis * NANOS_PER_MILLI - nanos);
        }
    }

    @Override
    public void startExposure() {
        for (LightMeter meter : meters) {
            meter.reset();
        }
        stale = true;
    }

    /** Full light is that of an LED which was lit throughout, on the brightest chip. */
    @Override
    public Light light() {
        if (stale) {
            LightMeter brightest = meters[0];
            for (LightMeter meter : meters) {
                brightest = meter.fullDuty() > brightest.fullDuty() ? meter : brightest;
            }
            for (int chip = 0; chip < chips.length; chip++) {
                setLight(layout.chips().get(chip), meters[chip], brightest.fullDuty());
            }
            light.brightness((int) Math.round((brightest.fullDuty() - 1) / 2));
            stale = false;
        }
        return light;
    }

    long litDigits(int chip) {
        return chips[chip].litDigits();
    }

    private void pass(long span) {
        nanos += span;
        for (LightMeter meter : meters) {
            meter.pass(span);
        }
        stale = true;
    }

    private void setLight(Placement module, LightMeter meter, double fullDuty) {
        for (int led = 0; led < Long.SIZE; led++) {
            double duty = meter.duty(led);
            int level = duty == 0 ? 0 : (int) Math.max(1, Math.round(Light.FULL * duty / fullDuty));
            int pixel = module.wiring().pixelOf(led);
            light.set(module.x(pixel), module.y(pixel), level, 0, 0);
        }
    }

    /**
     * Adds up the light of one module's 64 LEDs over time, in units of duty times nanoseconds.
     *
     * <p>It keeps one running total, the light of an LED that never goes out. Every other LED is charged the difference
     * between the totals at which it came on and went out, so the passing of time costs nothing for each LED.
     */
    private static final class LightMeter {
        private final long[] totals = new long[Long.SIZE];
        private long fullTotal;
        private long nanos;
        private long lit;
        private int duty;

        void reset() {
            Arrays.fill(totals, 0);
            fullTotal = 0;
            nanos = 0;
        }

        /** Takes note of what the chip shows from now on. */
        void watch(long litDigits, int intensity) {
            for (long changed = lit ^ litDigits; changed != 0; changed &= changed - 1) {
                int led = Long.numberOfTrailingZeros(changed);
                totals[led] += isLit(led) ? fullTotal : -fullTotal;
            }
            lit = litDigits;
            duty = CurrentBudget.duty(intensity);
        }

        void pass(long span) {
            nanos += span;
            fullTotal += span * duty;
        }

        /** The mean duty since the reset of an LED that was lit throughout. If no time has passed, the present duty. */
        double fullDuty() {
            return nanos == 0 ? duty : (double) fullTotal / nanos;
        }

        /** The same for one LED, which is named by its bit in the digits. */
        double duty(int led) {
            if (nanos == 0) {
                return isLit(led) ? duty : 0;
            }
            return (double) (totals[led] + (isLit(led) ? fullTotal : 0)) / nanos;
        }

        private boolean isLit(int led) {
            return (lit >>> led & 1) != 0;
        }
    }
}
