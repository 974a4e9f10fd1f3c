package deadwater.hosts.pi;

import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.base.device.Watchdog;
import deadwater.hosts.pi.kernel.ServiceMessage;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.slf4j.LoggerFactory;

/** What the appliance asks of systemd: to restart a game that hangs, and to switch the board off. */
final class Systemd {
    private static final String NEVER_ASK_FOR_A_PASSWORD = "false";
    private static final List<String> POWER_OFF = List.of(
            "busctl",
            "call",
            "org.freedesktop.login1",
            "/org/freedesktop/login1",
            "org.freedesktop.login1.Manager",
            "PowerOff",
            "b",
            NEVER_ASK_FOR_A_PASSWORD);

    private Systemd() {}

    /** The unit's watchdog, or {@link Watchdog#NONE} outside a unit, in which case no native code is loaded. */
    static Watchdog watchdog(Map<String, String> environment) {
        if (!environment.containsKey("NOTIFY_SOCKET")) {
            return Watchdog.NONE;
        }
        long timeoutMicros = Long.parseLong(environment.getOrDefault("WATCHDOG_USEC", "0"));
        return new Heartbeat(
                new ServiceMessage("READY=1")::send,
                new ServiceMessage("WATCHDOG=1")::send,
                TimeUnit.MICROSECONDS.toMillis(timeoutMicros));
    }

    /** Asks for the power to go off and returns once logind has answered. A refusal is logged. */
    static void powerOff() {
        failureOf(POWER_OFF)
                .ifPresent(reason -> LoggerFactory.getLogger(Systemd.class)
                        .warn(
                                "Could not power off ({}). Only the deadwater service may, and it needs the polkitd package.",
                                reason));
    }

    /** Runs a command, and returns its output if it failed. */
    static Optional<String> failureOf(List<String> command) {
        try {
            Process request =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            String answer = new String(request.getInputStream().readAllBytes(), UTF_8);
            return request.onExit().join().exitValue() == 0 ? Optional.empty() : Optional.of(answer.strip());
        } catch (IOException e) {
            return Optional.of(String.valueOf(e.getMessage()));
        }
    }

    /**
     * Tells systemd that the game has started, and from then on that it is still running. The game feeds it on every
     * frame, which is far more often than systemd needs to hear, so most feeds send nothing. Only the game's thread may
     * call it, and it allocates nothing.
     */
    static final class Heartbeat implements Watchdog {
        /** With this many, the game can stall for three quarters of the timeout and not be restarted. */
        private static final int BEATS_PER_TIMEOUT = 4;

        private final Runnable sendReady;
        private final Runnable sendAlive;
        private final long periodMillis;
        private boolean ready;
        private long lastMillis;

        /** A timeout of 0 means that the unit has no watchdog, and waits only to hear that the game is ready. */
        Heartbeat(Runnable sendReady, Runnable sendAlive, long timeoutMillis) {
            this.sendReady = sendReady;
            this.sendAlive = sendAlive;
            this.periodMillis = timeoutMillis == 0 ? Long.MAX_VALUE : timeoutMillis / BEATS_PER_TIMEOUT;
        }

        @Override
        public void feed(long nowMillis) {
            if (!ready || nowMillis - lastMillis >= periodMillis) {
                (ready ? sendAlive : sendReady).run();
                ready = true;
                lastMillis = nowMillis;
            }
        }
    }
}
