package deadwater.leds.driver;

import deadwater.base.config.ConfigOrigin.ConfigLayer;
import deadwater.base.config.ConfigText;
import deadwater.base.device.Canvas;
import deadwater.base.device.Clock;
import deadwater.base.device.Ink;
import deadwater.hosts.jvm.SystemClock;
import deadwater.leds.driver.chips.Chips;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.List;
import java.util.Random;

/**
 * What it costs to keep a waiting board on each kind of panel: the real driver on the real clock, 50 frames a second, to
 * a bus that only counts. So the CPU time includes waking up, but not drawing, nor the kernel's SPI driver.
 */
final class PanelCost implements Bus {
    private static final List<String> PANELS = List.of(
            "walls = plain",
            "walls = dim",
            "walls = dim, panel = 96x8",
            "walls = dim, panel = 64x32",
            "chip = ws2812",
            "chip = sh1106");
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final int FRAME_MILLIS = 20;
    private static final int BLINK_MILLIS = 250;
    private static final int WARM_UP_SECONDS = 4;
    private static final int SECONDS = 10;

    private final Clock clock = new SystemClock();
    private final Driver driver;
    private final Canvas board;
    private long calls;
    private long bytes;

    private PanelCost(Panel panel) {
        driver = panel.driver(this, PanelKind.PI);
        driver.brightness(2);
        board = new Canvas(panel.width(), panel.height());
        // A third of the cells are walls, so every row has some. That is the worst case for dim walls.
        Random random = new Random(1);
        for (int y = 0; y < board.height(); y += 2) {
            for (int x = 0; x < board.width(); x += 2) {
                board.fill(x, y, 2, 2, x == y || random.nextInt(3) == 0 ? Ink.WALL : Ink.DARK);
            }
        }
    }

    public static void main(String[] args) {
        System.out.printf("%-28s %9s %9s %9s %9s%n", "panel", "CPU %", "calls/s", "bytes/s", "wire %");
        for (String config : PANELS) {
            Panel panel =
                    Chips.panel(new ConfigText("", config.replace(", ", "\n")).read(Chips.KEYS, ConfigLayer.FILE));
            PanelCost cost = new PanelCost(panel);
            cost.run(WARM_UP_SECONDS);
            long before = THREADS.getCurrentThreadCpuTime();
            cost.run(SECONDS);
            System.out.printf(
                    "%-28s %9.2f %9d %9d %9.2f%n",
                    config,
                    (THREADS.getCurrentThreadCpuTime() - before) / 1e7 / SECONDS,
                    cost.calls / SECONDS,
                    cost.bytes / SECONDS,
                    100.0 * Byte.SIZE * cost.bytes / SECONDS / panel.needs().hertz());
        }
    }

    @Override
    public boolean send(byte[] message, int length, int pulses) {
        calls++;
        bytes += (long) length * pulses;
        return true;
    }

    private void run(int seconds) {
        calls = 0;
        bytes = 0;
        long nextFrame = clock.millis();
        long end = nextFrame + seconds * 1000L;
        for (long now = nextFrame; now < end; now = clock.millis()) {
            if (now >= nextFrame) {
                drawActors(now);
                driver.show(board, now);
                nextFrame += FRAME_MILLIS;
            }
            clock.sleep((int) Math.max(0, Math.min(nextFrame, driver.refresh(now)) - now));
        }
    }

    private void drawActors(long now) {
        board.fill(2, 0, 2, 2, Ink.PLAYER);
        board.fill(4, 6, 2, 1, Ink.SHARK);
        board.set(4, 7, now / BLINK_MILLIS % 2 == 0 ? Ink.SHARK : Ink.DARK);
    }
}
