package deadwater.game;

import deadwater.base.device.Canvas;
import deadwater.base.device.Clock;
import deadwater.base.device.Handheld;
import deadwater.base.device.Speaker;

/**
 * Whatever runs on a handheld: the game, or a step of bringing up new hardware. The host calls {@link #tick} until it
 * {@link #isOver}, and then closes it. This is the one place that polls the buttons, shows pictures, watches the battery
 * and feeds the watchdog. A tick never blocks.
 */
public abstract class Program {
    private static final int FRAME_MILLIS = 20;
    // Asleep, a frame only looks at the battery, keeps the panel dark and feeds the watchdog.
    private static final int SLEEPING_FRAME_MILLIS = 1_000;

    protected final Handheld handheld;
    protected final BatteryWatch battery;

    private final Canvas canvas;
    private int buttonsDown;
    private long nextFrameAt = Long.MIN_VALUE;
    private boolean poweringOff;

    protected Program(Handheld handheld) {
        this.handheld = handheld;
        battery = new BatteryWatch(handheld.power(), handheld.clock().millis());
        canvas = new Canvas(handheld.display().width(), handheld.display().height());
    }

    /** Makes a frame if there is news or one is due. Returns when to tick again, unless there is news before then. */
    public final long tick(long now) {
        int down = handheld.buttons().poll(now);
        if (takeNews(now) || down != buttonsDown || now >= nextFrameAt) {
            buttonsDown = down;
            frame(now);
            int period = isAsleep() || isUnseen() ? SLEEPING_FRAME_MILLIS : FRAME_MILLIS;
            nextFrameAt = now - now % period + period;
        }
        long devicesDueAt =
                Math.min(handheld.display().refresh(now), handheld.buttons().nextPollAt(now));
        return Math.min(nextFrameAt, devicesDueAt);
    }

    private void frame(long now) {
        battery.tick(now, speaker());
        poweringOff |= battery.isFlat(now);
        update(buttonsDown, now);
        if (isAsleep()) {
            handheld.display().sleep(now);
        } else {
            canvas.clear();
            draw(canvas, now);
            handheld.display().show(canvas, now);
        }
        afterFrame(now);
        handheld.watchdog().feed(now);
    }

    /** Whether the player has left or the power is going off, so that nothing may run after this. */
    public final boolean isStopped() {
        return poweringOff || handheld.buttons().ended();
    }

    public boolean isOver() {
        return isStopped();
    }

    /** Saves what must be saved, and switches off if that is what ended the program. */
    public final void close() {
        finish();
        if (poweringOff) {
            handheld.display().sleep(handheld.clock().millis());
            handheld.power().switchOff();
        }
    }

    public final Clock clock() {
        return handheld.clock();
    }

    protected final void powerOff() {
        poweringOff = true;
    }

    /** Takes in whatever has come from elsewhere than the buttons. True asks for a frame at once. */
    protected boolean takeNews(long now) {
        return false;
    }

    protected abstract void update(int buttonsDown, long now);

    /** Draws on a cleared canvas. */
    protected abstract void draw(Canvas canvas, long now);

    protected void afterFrame(long now) {}

    protected void finish() {}

    protected boolean isAsleep() {
        return false;
    }

    protected boolean isUnseen() {
        return false;
    }

    protected Speaker speaker() {
        return handheld.speaker();
    }
}
