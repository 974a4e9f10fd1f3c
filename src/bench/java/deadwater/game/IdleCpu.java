package deadwater.game;

import deadwater.base.config.ConfigOrigin.ConfigLayer;
import deadwater.base.config.ConfigText;
import deadwater.base.device.Button;
import deadwater.base.device.Handheld;
import deadwater.base.device.Power;
import deadwater.base.device.Speaker;
import deadwater.base.device.Watchdog;
import deadwater.game.model.Frontend;
import deadwater.hosts.jvm.LocalServices;
import deadwater.hosts.jvm.Loop;
import deadwater.hosts.jvm.SystemClock;
import deadwater.leds.driver.Driver;
import deadwater.leds.driver.PanelKind;
import deadwater.leds.driver.chips.Chips;
import deadwater.rules.campaign.Campaign;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadInfo;
import java.lang.management.ThreadMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * The CPU time of the game's threads on the real clock, with the real driver on a bus that does
 * nothing: first in a level, with a turn or an undo every two seconds, and then asleep. A loop that does nothing but
 * sleep at the same pace shows what this machine charges for waking up. The argument is the walls, plain or dim.
 */
final class IdleCpu {
    private static final int WARM_UP_MILLIS = 20_000;
    private static final int SPELL_MILLIS = 30_000;
    private static final int SLEEP_AFTER_SECONDS = 5;
    private static final int PRESS_EVERY_MILLIS = 2_000;
    private static final int PRESS_MILLIS = 80;

    private static final SystemClock CLOCK = new SystemClock();

    private IdleCpu() {}

    public static void main(String[] args) throws IOException {
        Path data = Files.createTempDirectory(Path.of("target"), "cpu");
        new Disk(data)
                .given(progress -> progress.beginGame(
                        "both-5", Campaign.worlds().get(2).stages().get(4).level()));
        Driver panel = Chips.panel(new ConfigText("", "walls = " + args[0]).read(Chips.KEYS, ConfigLayer.FILE))
                .driver((bytes, length, pulses) -> true, PanelKind.PI);
        Handheld handheld = new Handheld(panel, IdleCpu::buttons, Speaker.SILENT, CLOCK, Power.MAINS, Watchdog.NONE);
        GameOptions options = new GameOptions(2, false, 0, SLEEP_AFTER_SECONDS, true, "", "", List.of(), null, null);
        Game game = new Game(handheld, Frontend.NONE, options, LocalServices.threaded(data, CLOCK));

        repeat(() -> Loop.step(game), WARM_UP_MILLIS);
        report("in a level", () -> Loop.step(game));
        repeat(() -> Loop.step(game), 2 * SLEEP_AFTER_SECONDS * 1_000);
        report("asleep", () -> Loop.step(game));
        int paceMillis = args[0].equals("dim") ? 5 : 20;
        report("only waking, as in a level", () -> CLOCK.sleep(paceMillis));
    }

    private static int buttons(long now) {
        boolean down = now < WARM_UP_MILLIS + SPELL_MILLIS && now % PRESS_EVERY_MILLIS < PRESS_MILLIS;
        return down ? (now / PRESS_EVERY_MILLIS % 2 == 0 ? Button.A : Button.B).bit() : 0;
    }

    private static void report(String what, Runnable step) {
        long before = cpuNanos();
        repeat(step, SPELL_MILLIS);
        System.out.printf("%s: %.3f%% of a core%n", what, (cpuNanos() - before) / 1e4 / SPELL_MILLIS);
    }

    private static void repeat(Runnable step, int millis) {
        long end = CLOCK.millis() + millis;
        while (CLOCK.millis() < end) {
            step.run();
        }
    }

    private static long cpuNanos() {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long nanos = threads.getCurrentThreadCpuTime();
        for (ThreadInfo thread : threads.getThreadInfo(threads.getAllThreadIds())) {
            if (thread != null && thread.getThreadName().startsWith("deadwater-")) {
                nanos += threads.getThreadCpuTime(thread.getThreadId());
            }
        }
        return nanos;
    }
}
