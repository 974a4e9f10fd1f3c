package deadwater.hosts.pi.provider;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import com.pi4j.Pi4J;
import com.pi4j.context.Context;
import com.pi4j.io.gpio.digital.DigitalInput;
import com.sun.management.ThreadMXBean;
import deadwater.hosts.pi.kernel.RecordedLine;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class KernelInputTest {
    // Too few for the compiler to start, whose escape analysis could hide an allocation.
    private static final int EDGES = 12;

    @Test
    void aPi4jListenerHearsEveryEdgeAtTheKernelsTimeAndNothingIsAllocated(@TempDir Path folder) throws Exception {
        Context pi4j = Pi4J.newContextBuilder().build();
        KernelInput input = new KernelInput(
                KernelProviders.inputs(folder),
                DigitalInput.newConfigBuilder(pi4j).address(5).build(),
                RecordedLine.withEdges(EDGES, folder.resolve("edges")));
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        char[] levelByTime = new char[EDGES];
        long[] bytesByTime = new long[EDGES];
        CountDownLatch heard = new CountDownLatch(EDGES);

        input.addListener(event -> {
            int time = (int) input.edgeNanos();
            levelByTime[time] = event.state().isHigh() ? 'H' : 'L';
            bytesByTime[time] = threads.getCurrentThreadAllocatedBytes();
            heard.countDown();
        });

        assertThat(heard.await(60, SECONDS)).isTrue();
        input.shutdown(pi4j);
        assertThat(new String(levelByTime)).isEqualTo("HL".repeat(EDGES / 2));
        // The first edge each way loads classes.
        assertThat(bytesByTime[EDGES - 1]).isEqualTo(bytesByTime[2]);
    }
}
