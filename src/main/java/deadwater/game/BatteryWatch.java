package deadwater.game;

import deadwater.base.device.Power;
import deadwater.base.device.Sound;
import deadwater.base.device.Speaker;

/** Decides when a low battery is warned of, and when the handheld must switch off. Allocates nothing. */
public final class BatteryWatch {
    // A burst of load pulls a good cell low for a moment.
    private static final int STEADY_MILLIS = 3_000;
    private static final int WARNING_MILLIS = 10_000;
    // The warning lights fewer LEDs, which lets a flat cell seem good for a moment.
    private static final int RECOVERY_MILLIS = 2_000;

    private final Power power;

    private long lastGoodAt;
    private long lastLowAt;
    private long warnedAt;
    private boolean warning;

    BatteryWatch(Power power, long now) {
        this.power = power;

        lastGoodAt = now;
    }

    void tick(long now, Speaker speaker) {
        if (power.isBatteryLow()) {
            lastLowAt = now;
        } else {
            lastGoodAt = now;
        }
        if (!warning && now - lastGoodAt >= STEADY_MILLIS) {
            warning = true;
            warnedAt = now;
            speaker.play(Sound.ALARM);
        } else if (now - lastLowAt >= RECOVERY_MILLIS) {
            warning = false;
        }
    }

    public boolean isWarning() {
        return warning;
    }

    /** Whether the warning has run its time, and no charger has been plugged in. */
    boolean isFlat(long now) {
        return warning && now - warnedAt >= WARNING_MILLIS && lastLowAt == now;
    }
}
