package deadwater.hosts.pi;

import com.pi4j.context.Context;
import com.pi4j.io.gpio.digital.DigitalInput;
import com.pi4j.io.gpio.digital.DigitalInputConfig;
import com.pi4j.io.gpio.digital.DigitalInputProviderBase;
import com.pi4j.io.gpio.digital.DigitalState;
import com.pi4j.io.gpio.digital.PullResistance;
import com.pi4j.plugin.mock.provider.gpio.digital.MockDigitalInput;
import deadwater.hosts.pi.provider.Pi4jExtension.TimedInput;
import java.util.function.LongSupplier;

/** Pi4J's mock inputs, with their edges timed by a given clock. Each starts as its pull resistor would make it. */
public final class MockInputs extends DigitalInputProviderBase {
    private final LongSupplier nanoTime;

    MockInputs(LongSupplier nanoTime) {
        super("timed-mock-input");
        this.nanoTime = nanoTime;
    }

    /** An input that is on while it is high, in a context of its own. */
    public static Input activeHigh(LongSupplier nanoTime) {
        Context pi4j = Contexts.of(new MockInputs(nanoTime));
        return pi4j.din().create(DigitalInput.newConfigBuilder(pi4j).address(0).onState(DigitalState.HIGH));
    }

    @Override
    public DigitalInput create(DigitalInputConfig config) {
        Input input = new Input(config);
        context.registry().add(input);
        return input.mockState(DigitalState.getState(config.pull() == PullResistance.PULL_UP));
    }

    public final class Input extends MockDigitalInput implements TimedInput {
        Input(DigitalInputConfig config) {
            super(MockInputs.this, config);
        }

        @Override
        public long edgeNanos() {
            return nanoTime.getAsLong();
        }
    }
}
