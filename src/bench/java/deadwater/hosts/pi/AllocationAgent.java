package deadwater.hosts.pi;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * A Java agent whose argument is a named pipe. Whoever reads the pipe gets a line for every other thread, with the bytes
 * that it has allocated so far and its name. In between, the agent sleeps in opening the pipe.
 */
public final class AllocationAgent implements Runnable {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    private final Path pipe;

    private AllocationAgent(Path pipe) {
        this.pipe = pipe;
    }

    public static void premain(String pipe) {
        Thread thread = new Thread(new AllocationAgent(Path.of(pipe)), "agent");
        thread.setDaemon(true);
        thread.start();
    }

    @Override
    public void run() {
        try {
            while (true) {
                try (var out = Files.newBufferedWriter(pipe)) {
                    for (var thread : THREADS.dumpAllThreads(false, false, 0)) {
                        if (!thread.getThreadName().equals("agent")) {
                            out.write(THREADS.getThreadAllocatedBytes(thread.getThreadId()) + " "
                                    + thread.getThreadName() + "\n");
                        }
                    }
                }
                // Until the reader has gone, opening the pipe again would not wait.
                Thread.sleep(2000);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
