package deadwater.hosts.pi;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.Allocation;
import deadwater.base.device.Watchdog;
import deadwater.hosts.pi.Systemd.Heartbeat;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SystemdTest {
    private final List<String> heard = new ArrayList<>();

    @Test
    void saysReadyOnceAndThenBeatsFourTimesPerTimeout() {
        feed(heartbeat(20_000), -7_000, 13_000);

        assertThat(heard).containsExactly("READY=1", "WATCHDOG=1", "WATCHDOG=1", "WATCHDOG=1", "WATCHDOG=1");
    }

    @Test
    void onlySaysReadyToAUnitWithoutAWatchdog() {
        feed(heartbeat(0), 0, 600_000);

        assertThat(heard).containsExactly("READY=1");
    }

    @Test
    void allocatesNothingBetweenBeats() {
        Heartbeat heartbeat = heartbeat(20_000);
        heartbeat.feed(0);

        assertThat(Allocation.bytes(() -> feed(heartbeat, 10, 4_990))).isZero();
    }

    @Test
    void thereIsNoWatchdogOutsideAUnit() {
        assertThat(Systemd.watchdog(Map.of("WATCHDOG_USEC", "1000000"))).isSameAs(Watchdog.NONE);
    }

    @Test
    void aGrantedRequestHasNoRefusal() {
        assertThat(Systemd.failureOf(List.of("true"))).isEmpty();
    }

    @Test
    void aRefusalIsWhatTheRequestSaid() {
        assertThat(Systemd.failureOf(List.of("sh", "-c", "echo 'Call failed: Access denied' >&2; exit 1")))
                .contains("Call failed: Access denied");
    }

    @Test
    void aMissingProgramIsARefusalThatNamesIt() {
        assertThat(Systemd.failureOf(List.of("/nonexistent/busctl")).orElseThrow())
                .contains("/nonexistent/busctl");
    }

    private Heartbeat heartbeat(long timeoutMillis) {
        return new Heartbeat(() -> heard.add("READY=1"), () -> heard.add("WATCHDOG=1"), timeoutMillis);
    }

    private static void feed(Watchdog watchdog, long fromMillis, long toMillis) {
        for (long now = fromMillis; now <= toMillis; now += 10) {
            watchdog.feed(now);
        }
    }
}
