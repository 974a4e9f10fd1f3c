package deadwater.commands;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import deadwater.hosts.jvm.SystemClock;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Sends a real SIGTERM to a stand-in for the game. */
@Timeout(60)
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "no SIGTERM")
class OrderlyStopTest {
    @Test
    void theGameSavesBeforeTheBackEndCloses() throws Exception {
        assertThat(afterSigterm("well")).containsExactly("saved", "closing");
    }

    @Test
    void aSaveThatOutlastsThePanelIsWaitedFor() throws Exception {
        assertThat(afterSigterm("slow")).containsExactly("closing", "saved", "closing");
    }

    @Test
    void aHungGameIsClosedAndTheProcessEndsEvenIfClosingHangsToo() throws Exception {
        assertThat(afterSigterm("hung")).containsExactly("closing");
    }

    private static List<String> afterSigterm(String health) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process game = new ProcessBuilder(
                        java, "-cp", System.getProperty("java.class.path"), StandIn.class.getName(), health)
                .start();
        try (BufferedReader out = game.inputReader(UTF_8)) {
            assertThat(out.readLine()).isEqualTo("ready");
            // Process.destroy() would also close the pipe.
            game.toHandle().destroy();
            assertThat(game.waitFor()).isEqualTo(143);
            return out.lines().toList();
        } finally {
            game.destroyForcibly();
        }
    }

    static final class StandIn {
        public static void main(String[] args) {
            boolean hung = args[0].equals("hung");
            Semaphore never = new Semaphore(0);
            Semaphore disk = new Semaphore(args[0].equals("well") ? 1 : 0);
            AutoCloseable backEnd = () -> {
                System.out.println("closing");
                if (hung) {
                    never.acquireUninterruptibly();
                }
                disk.release();
            };
            int patience = hung ? 100 : OrderlyStop.TIMEOUT_MILLIS;
            try (OrderlyStop stop = OrderlyStop.install(now -> 0, new SystemClock(), backEnd, patience)) {
                System.out.println("ready");
                while (!stop.ended()) {
                    LockSupport.parkNanos(1_000_000);
                }
                disk.acquireUninterruptibly();
                // A process that did not wait would be gone by the end of this.
                LockSupport.parkNanos(300_000_000);
                System.out.println("saved");
            }
        }
    }
}
