package deadwater.leds.driver.oled;

import deadwater.base.device.Canvas;
import deadwater.leds.driver.Bus;
import deadwater.leds.driver.Driver;
import deadwater.leds.driver.RecentPeak;
import deadwater.leds.driver.oled.OledPanel.Rotation;
import java.util.Arrays;

/**
 * The driver for an SH1106 or SSD1306. A picture that has been still for minutes is dimmed and moved about until it
 * changes, so that it does not burn in.
 */
final class OledDriver extends Driver {
    static final int CONTRAST_PER_LEVEL = OledPanel.CONTRAST_STEPS / (MAX_BRIGHTNESS + 1);

    private final OledPanel panel;
    private final OledLink link;
    private final BurnInGuard burnIn = new BurnInGuard();
    private final RecentPeak mostLit = new RecentPeak();
    private final byte[] pages = new byte[Oled.WIDTH * Oled.PAGES];
    private int contrast;

    OledDriver(OledPanel panel, Bus bus) {
        super(panel);
        this.panel = panel;
        link = new OledLink(panel.chip(), bus);
    }

    @Override
    public void show(Canvas canvas, long nowMillis) {
        if (mode != Mode.SHOWING) {
            burnIn.restart(nowMillis);
        }
        int lit = load(canvas, 0, 0);
        burnIn.watch(pages, nowMillis);
        if (burnIn.isStill()) {
            load(canvas, burnIn.across(), burnIn.down());
        }
        int wanted = contrastWithinBudget(burnIn.isStill() ? 0 : brightness, mostLit.with(lit, nowMillis));
        if (needsRewrite(Mode.SHOWING, nowMillis)) {
            rewrite(Math.min(contrast, wanted));
            repairDue = nowMillis + REPAIR_MILLIS;
        }
        // Dim before more pixels light, and brighten after they have gone out, so that the budget holds throughout.
        if (wanted < contrast) {
            sendContrast(wanted);
        }
        link.sendChanges(pages);
        if (wanted > contrast) {
            sendContrast(wanted);
        }
        enter(Mode.SHOWING);
    }

    @Override
    public void sleep(long nowMillis) {
        if (needsRewrite(Mode.ASLEEP, nowMillis)) {
            resetIfUnknown();
            link.switchOff();
            repairDue = nowMillis + REPAIR_MILLIS;
            enter(Mode.ASLEEP);
        }
    }

    /** The memory is cleared too, so noise that switches the panel on finds nothing to show. */
    @Override
    public boolean blank() {
        link.reset();
        link.switchOff();
        Arrays.fill(pages, (byte) 0);
        link.sendAll(pages);
        enter(Mode.ASLEEP);
        return isAsleep();
    }

    /** Packs the canvas into {@link #pages}, moved by this much, and returns how many pixels are lit. */
    private int load(Canvas canvas, int across, int down) {
        Rotation rotation = panel.rotation();
        int lit = 0;
        for (int at = 0; at < pages.length; at++) {
            int column = at % Oled.WIDTH;
            int bits = 0;
            for (int bit = 0; bit < Byte.SIZE; bit++) {
                int row = at / Oled.WIDTH * Byte.SIZE + bit;
                if (canvas.isLit(rotation.x(column, row) - across, rotation.y(column, row) - down)) {
                    bits |= 1 << bit;
                }
            }
            pages[at] = (byte) bits;
            lit += Integer.bitCount(bits);
        }
        return lit;
    }

    private int contrastWithinBudget(int level, int lit) {
        int allowed = (level + 1) * CONTRAST_PER_LEVEL - 1;
        while (allowed > 0 && OledPanel.milliamps(lit, allowed) > panel.budget()) {
            allowed--;
        }
        return allowed;
    }

    /** Switching on comes last, so the random memory of a controller that was just powered is never seen. */
    private void rewrite(int safeContrast) {
        resetIfUnknown();
        if (mode != Mode.SHOWING) {
            link.startConverter();
        }
        link.configure();
        sendContrast(safeContrast);
        link.sendAll(pages);
        link.switchOn();
    }

    private void resetIfUnknown() {
        if (mode == Mode.UNKNOWN) {
            link.reset();
        }
    }

    private void sendContrast(int value) {
        contrast = value;
        link.contrast(value);
    }

    private void enter(Mode intended) {
        mode = link.recover() ? intended : Mode.UNKNOWN;
    }
}
