package deadwater.game;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.UnixOperatingSystemMXBean;
import deadwater.base.device.Button;
import deadwater.base.jobs.Workers;
import deadwater.game.screens.play.PlayScreen;
import deadwater.game.screens.show.AttractLoop;
import deadwater.game.screens.show.TitleScreen;
import deadwater.hosts.jvm.LocalServices;
import deadwater.hosts.jvm.ThreadWorkers;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WeekTest {
    private static final int HOUR = 3_600_000;

    private record Usage(long heap, int threads, long descriptors) {
        static Usage now() {
            // The serial collector compacts fully only on every fourth run.
            long heap = Long.MAX_VALUE;
            for (int i = 0; i < 4; i++) {
                ManagementFactory.getMemoryMXBean().gc();
                heap = Math.min(
                        heap,
                        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed());
            }
            long descriptors = ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean unix
                    ? unix.getOpenFileDescriptorCount()
                    : 0;
            return new Usage(heap, ManagementFactory.getThreadMXBean().getThreadCount(), descriptors);
        }
    }

    /** The real threads, waited for, since the simulated clock would outrun them. */
    private static Workers inStep(Workers threads) {
        return job -> {
            threads.start(job);
            while (!job.isDone()) {
                threads.deliver();
                Thread.onSpinWait();
            }
        };
    }

    @Test
    void aWeekOfAttractAndSleepGrowsNothing(@TempDir Path folder) {
        FakeHandheld device = new FakeHandheld(16, 16);
        Player visitor = new Player(
                device,
                Player.options(true, 60, 300),
                new Disk(folder).services(inStep(new ThreadWorkers(device, LocalServices.LOG))));
        Usage afterADay = null;
        for (int hour = 0; hour < 7 * 24; hour++) {
            visitor.device.day = hour / 24;
            visitor.tap(Button.A).tap(Button.A);
            if (!(visitor.screen() instanceof PlayScreen)) {
                visitor.tap(Button.A);
            }
            assertThat(visitor.win().pass(100_000).screen()).isInstanceOf(AttractLoop.class);
            assertThat(visitor.pass(HOUR - 100_000).device.asleep).isTrue();
            afterADay = hour == 23 ? Usage.now() : afterADay;
        }
        Usage afterAWeek = Usage.now();
        // The week's 2,000 demos would exceed this if each left 130 bytes behind.
        assertThat(afterAWeek.heap() - afterADay.heap()).isLessThan(256 * 1024);
        assertThat(afterAWeek.threads()).isLessThanOrEqualTo(afterADay.threads());
        assertThat(afterAWeek.descriptors()).isLessThanOrEqualTo(afterADay.descriptors());
        assertThat(visitor.tap(Button.A).screen()).isInstanceOf(TitleScreen.class);
    }
}
