package deadwater.hosts.pi.provider;

import com.pi4j.context.Context;
import com.pi4j.io.gpio.digital.DigitalInput;
import com.pi4j.io.gpio.digital.DigitalInputBase;
import com.pi4j.io.gpio.digital.DigitalInputConfig;
import com.pi4j.io.gpio.digital.DigitalInputProvider;
import com.pi4j.io.gpio.digital.DigitalState;
import com.pi4j.io.gpio.digital.DigitalStateChangeEvent;
import com.pi4j.io.gpio.digital.DigitalStateChangeListener;
import deadwater.hosts.pi.kernel.GpioLine;
import deadwater.hosts.pi.provider.Pi4jExtension.TimedInput;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.Consumer;

/**
 * Pi4J's {@link DigitalInput} on a line of a GPIO chip. Listeners get every edge, on a thread of the line's own, and
 * that allocates nothing. Bindings are not supported. The debounce setting is ignored, because the kernel would round it up
 * to its own tick of 4 or 10 ms.
 */
final class KernelInput extends DigitalInputBase implements TimedInput {
    private final GpioLine line;
    // Pi4J's own list of listeners allocates for every event that it hands out.
    private final Set<DigitalStateChangeListener> listeners = new CopyOnWriteArraySet<>();
    private final Consumer<DigitalStateChangeListener> notifyHigh = notifier(DigitalState.HIGH);
    private final Consumer<DigitalStateChangeListener> notifyLow = notifier(DigitalState.LOW);
    private boolean listening;
    private long edgeNanos;

    KernelInput(DigitalInputProvider provider, DigitalInputConfig config, GpioLine line) {
        super(provider, config);
        this.line = line;
    }

    @Override
    public DigitalState state() {
        return switch (line.level()) {
            case 0 -> DigitalState.LOW;
            case 1 -> DigitalState.HIGH;
            default -> DigitalState.UNKNOWN;
        };
    }

    @Override
    public long edgeNanos() {
        return edgeNanos;
    }

    @Override
    public synchronized DigitalInput addListener(DigitalStateChangeListener... added) {
        listeners.addAll(List.of(added));
        if (!listening) {
            listening = true;
            line.listen(this::edge);
        }
        return this;
    }

    @Override
    public DigitalInput removeListener(DigitalStateChangeListener... removed) {
        listeners.removeAll(List.of(removed));
        return this;
    }

    @Override
    public DigitalInput shutdown(Context context) {
        line.close();
        return super.shutdown(context);
    }

    private void edge(boolean high, long nanos) {
        edgeNanos = nanos;
        listeners.forEach(high ? notifyHigh : notifyLow);
    }

    private Consumer<DigitalStateChangeListener> notifier(DigitalState state) {
        DigitalStateChangeEvent<DigitalInput> event = new DigitalStateChangeEvent<>(this, state);
        return listener -> listener.onDigitalStateChange(event);
    }
}
