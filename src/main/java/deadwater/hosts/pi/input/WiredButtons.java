package deadwater.hosts.pi.input;

import com.pi4j.io.gpio.digital.DigitalState;
import deadwater.base.device.Button;
import deadwater.base.device.Buttons;
import deadwater.base.device.Clock;
import deadwater.hosts.pi.provider.Pi4jExtension.TimedInput;
import java.util.Map;
import java.util.function.LongSupplier;

/** The buttons on the header. Nothing looks at them until an edge wakes the game. Allocates nothing. */
public final class WiredButtons implements Buttons {
    private static final long NANOS_PER_MILLI = 1_000_000;

    private record Wire(Button button, TimedInput input, Debouncer contact) {}

    private final Wire[] wires;
    private final Clock clock;
    private final LongSupplier nanoTime;
    private final ButtonChanges changes = new ButtonChanges();
    private int reported;

    /** @param inputs one for each button that is fitted, which is on while the button is down */
    public WiredButtons(Map<Button, TimedInput> inputs, Clock clock) {
        this(inputs, clock, System::nanoTime);
    }

    WiredButtons(Map<Button, TimedInput> inputs, Clock clock, LongSupplier nanoTime) {
        this.clock = clock;
        this.nanoTime = nanoTime;
        wires = inputs.entrySet().stream()
                .map(each -> new Wire(
                        each.getKey(),
                        each.getValue(),
                        new Debouncer(each.getValue().isOn())))
                .toArray(Wire[]::new);
        recordPressed();
        for (Wire wire : wires) {
            DigitalState on = wire.input.config().onState();
            wire.input.addListener(event -> edge(wire, event.state() == on, wire.input.edgeNanos()));
        }
    }

    @Override
    public synchronized int poll(long nowMillis) {
        settle(nanoTime.getAsLong());
        return changes.poll(nowMillis);
    }

    @Override
    public synchronized long nextPollAt(long nowMillis) {
        long now = nanoTime.getAsLong();
        long earliest = changes.nextPollAt(nowMillis);
        for (Wire wire : wires) {
            if (isSettling(wire)) {
                long nanos = Math.max(0, wire.contact.nanosToSettle(now));
                earliest = Math.min(earliest, nowMillis + (nanos + NANOS_PER_MILLI - 1) / NANOS_PER_MILLI);
            }
        }
        return earliest;
    }

    private void edge(Wire wire, boolean closed, long nanos) {
        synchronized (this) {
            // If the game has stalled, an earlier tap must end here, or it would seem to overlap this one.
            settle(nanos);
            wire.contact.edge(closed, nanos);
            recordPressed();
        }
        clock.wake();
    }

    private void settle(long nanos) {
        for (Wire wire : wires) {
            if (isSettling(wire)) {
                wire.contact.settle(nanos);
                recordPressed();
            }
        }
    }

    /**
     * Whether a contact is waiting to settle, and the pin still reads as its last edge left it. If the pin does not, an
     * edge is on its way to us and will wake the game; settling before it came would turn a spike into a press.
     */
    private static boolean isSettling(Wire wire) {
        return wire.contact.isUnsettled() && wire.input.isOn() == wire.contact.isClosed();
    }

    /**
     * A release is known late, which would make two quick taps overlap, and the direction filter drop the second. So a
     * new direction waits while another is open and may yet prove to have been let go.
     */
    private void recordPressed() {
        int pressed = 0;
        int directions = 0;
        int opening = 0;
        for (Wire wire : wires) {
            int bit = wire.contact.isPressed() ? wire.button.bit() : 0;
            pressed |= bit;
            directions |= wire.button.isDirection() ? bit : 0;
            opening |= wire.contact.isClosed() ? 0 : bit;
        }
        boolean waits = (opening & directions & reported) != 0;
        reported = waits ? pressed & (reported | ~directions) : pressed;
        changes.add(reported);
    }
}
