package deadwater.leds.driver;

import deadwater.base.device.Canvas;
import deadwater.base.device.Clock;
import deadwater.base.device.Display;
import deadwater.base.device.Shades;
import deadwater.base.device.WallChoice;

/**
 * A panel's real driver wired to its {@link ChipModel}: {@link #show} it a canvas and read the {@link #light}.
 *
 * <p>If the driver alternates pictures, each call of {@code show} runs it through one whole cycle at once, on a clock of
 * its own, while the model adds up the light. So the result is ready when the call returns, and an emulator need not
 * wake for every change of picture. It starts dark. Not thread-safe; showing allocates nothing.
 */
public final class EmulatedPanel implements Display {
    private static final int TURNS_PER_CYCLE = 2;

    private final ChipModel model;
    private final PanelKind host;
    private Driver driver;
    private long time;

    public EmulatedPanel(Panel panel, PanelKind host) {
        this.host = host;
        model = panel.model();
        driver = panel.driver(model, host);
        driver.blank();
        model.startExposure();
    }

    /** Darkens the chips, and drives them as another panel, whose layout may not match theirs. */
    public void driveAs(Panel other) {
        driver.blank();
        driver = other.driver(model, host);
    }

    /** What the LEDs give off. The object is reused: do not change it, and copy it to keep it. */
    public Light light() {
        return model.light();
    }

    @Override
    public void show(Canvas canvas, long nowMillis) {
        advanceTo(nowMillis);
        driver.show(canvas, time);
        expose();
    }

    @Override
    public void sleep(long nowMillis) {
        advanceTo(nowMillis);
        driver.sleep(time);
        expose();
    }

    @Override
    public int width() {
        return driver.width();
    }

    @Override
    public int height() {
        return driver.height();
    }

    @Override
    public Shades shades() {
        return driver.shades();
    }

    @Override
    public WallChoice wallChoice() {
        return driver.wallChoice();
    }

    @Override
    public void dimWalls(boolean dim) {
        driver.dimWalls(dim);
    }

    @Override
    public void brightness(int level) {
        driver.brightness(level);
    }

    /** The exposure starts at the driver's next deadline, by when nothing is left of the previous picture. */
    private void expose() {
        long start = driver.refresh(time);
        if (start == Clock.NEVER) {
            model.startExposure();
            return;
        }
        advanceTo(start);
        model.startExposure();
        for (int turn = 0; turn < TURNS_PER_CYCLE; turn++) {
            advanceTo(driver.refresh(time));
        }
    }

    private void advanceTo(long millis) {
        time = Math.max(time, millis);
        model.advanceTo(time);
    }
}
