package deadwater.leds.driver.ws2812;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.base.device.Shades;
import deadwater.leds.driver.Bus;
import deadwater.leds.driver.Driver;
import deadwater.leds.driver.RecentPeak;
import deadwater.leds.driver.ws2812.Ws2812.Ws2812Panel;
import java.util.Arrays;

/**
 * The driver for a matrix of WS2812B LEDs. They have no registers and no addresses, so the whole picture is sent
 * whenever any of it changes.
 */
final class Ws2812Driver extends Driver {
    private static final Ink[] INKS = Ink.values();

    private final Ws2812Panel panel;
    private final Tiling tiling;
    private final Bus bus;
    private final Waveform waveform;
    private final RecentPeak dimming = new RecentPeak();
    private final int[] ledsByInk = new int[INKS.length];
    private final int[] colourByInk = new int[INKS.length];
    private final int[] colours;

    Ws2812Driver(Ws2812Panel panel, Bus bus) {
        super(panel);
        this.panel = panel;
        this.bus = bus;
        tiling = panel.tiling();
        waveform = new Waveform(tiling.leds(), panel.hertz());
        colours = new int[tiling.leds()];
    }

    @Override
    public Shades shades() {
        return panel.plainWalls() ? Shades.ONE_BIT : Shades.COLOUR;
    }

    @Override
    public void show(Canvas canvas, long nowMillis) {
        countInks(canvas);
        int stepsDown = dimming.with(InkColours.FULL - peakWithinBudget(), nowMillis);
        int peak = Math.min(InkColours.peak(brightness), InkColours.FULL - stepsDown);
        for (Ink ink : INKS) {
            colourByInk[ink.ordinal()] = colour(ink, peak);
        }
        boolean changed = false;
        for (int led = 0; led < colours.length; led++) {
            changed |= set(
                    led, colourByInk[canvas.ink(tiling.x(led), tiling.y(led)).ordinal()]);
        }
        if (changed || needsRewrite(Mode.SHOWING, nowMillis)) {
            send(Mode.SHOWING, nowMillis + REPAIR_MILLIS);
        }
    }

    @Override
    public void sleep(long nowMillis) {
        if (needsRewrite(Mode.ASLEEP, nowMillis)) {
            darken(nowMillis + REPAIR_MILLIS);
        }
    }

    @Override
    public boolean blank() {
        darken(Long.MIN_VALUE);
        return isAsleep();
    }

    private void darken(long nextRepair) {
        for (int led = 0; led < colours.length; led++) {
            set(led, 0);
        }
        send(Mode.ASLEEP, nextRepair);
    }

    private void countInks(Canvas canvas) {
        Arrays.fill(ledsByInk, 0);
        for (int y = 0; y < height(); y++) {
            for (int x = 0; x < width(); x++) {
                ledsByInk[canvas.ink(x, y).ordinal()]++;
            }
        }
    }

    /** The highest peak at which the counted picture stays inside the budget, by bisection. A peak of 1 always does. */
    private int peakWithinBudget() {
        int allowed = 1;
        int tooHigh = InkColours.FULL + 1;
        while (tooHigh - allowed > 1) {
            int peak = (allowed + tooHigh) / 2;
            if (milliampsAt(peak) <= panel.budget()) {
                allowed = peak;
            } else {
                tooHigh = peak;
            }
        }
        return allowed;
    }

    private double milliampsAt(int peak) {
        int colourSum = 0;
        for (Ink ink : INKS) {
            colourSum += ledsByInk[ink.ordinal()] * InkColours.sum(colour(ink, peak));
        }
        return Ws2812Panel.milliamps(colours.length, colourSum);
    }

    private int colour(Ink ink, int peak) {
        return panel.plainWalls() ? InkColours.undimmed(ink, peak) : InkColours.of(ink, peak);
    }

    /** Returns whether that is a change. */
    private boolean set(int led, int colour) {
        if (colours[led] == colour) {
            return false;
        }
        colours[led] = colour;
        waveform.set(led, panel.order().toWire(colour));
        return true;
    }

    private void send(Mode intended, long nextRepair) {
        mode = bus.send(waveform.bytes(), waveform.bytes().length, 1) ? intended : Mode.UNKNOWN;
        repairDue = nextRepair;
    }
}
