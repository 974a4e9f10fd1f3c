package deadwater.leds.driver;

import deadwater.base.device.Display;

/**
 * A display that is driven through a {@link Bus}. No chip here can be read, and noise on a wire can upset any of them.
 * So a driver sends its whole state again once a second, and starts afresh after a write has failed. Not thread-safe;
 * nothing in a driver allocates.
 */
public abstract class Driver implements Display {
    public static final int REPAIR_MILLIS = 1000;

    /** What the chips were last told. It is unknown at first, and after a write has failed. */
    protected enum Mode {
        UNKNOWN,
        SHOWING,
        ASLEEP
    }

    protected Mode mode = Mode.UNKNOWN;
    protected long repairDue;
    protected int brightness;
    private final int width;
    private final int height;

    protected Driver(Panel panel) {
        width = panel.width();
        height = panel.height();
    }

    /** Darkens the panel, whatever state it is in, and leaves it asleep. Returns whether every write went out. */
    public abstract boolean blank();

    public final boolean isAsleep() {
        return mode == Mode.ASLEEP;
    }

    @Override
    public final int width() {
        return width;
    }

    @Override
    public final int height() {
        return height;
    }

    @Override
    public final void brightness(int level) {
        brightness = Math.max(0, Math.min(level, MAX_BRIGHTNESS));
    }

    /** Whether the chips need their whole state to be in this mode, either to enter it or as a repair. */
    protected final boolean needsRewrite(Mode wanted, long nowMillis) {
        return mode != wanted || nowMillis >= repairDue;
    }
}
