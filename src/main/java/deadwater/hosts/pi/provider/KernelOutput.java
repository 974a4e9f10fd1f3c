package deadwater.hosts.pi.provider;

import com.pi4j.context.Context;
import com.pi4j.io.gpio.digital.DigitalOutput;
import com.pi4j.io.gpio.digital.DigitalOutputBase;
import com.pi4j.io.gpio.digital.DigitalOutputConfig;
import com.pi4j.io.gpio.digital.DigitalOutputProvider;
import com.pi4j.io.gpio.digital.DigitalState;
import deadwater.hosts.pi.kernel.GpioLine;

/**
 * Pi4J's {@link DigitalOutput} on a line of a GPIO chip. Setting it allocates nothing, and listeners are not supported. If
 * the kernel does not take a level, the state is unknown afterwards.
 */
final class KernelOutput extends DigitalOutputBase {
    private final GpioLine line;

    KernelOutput(DigitalOutputProvider provider, DigitalOutputConfig config, GpioLine line) {
        super(provider, config);
        this.line = line;
    }

    @Override
    public DigitalOutput state(DigitalState wanted) {
        state = line.set(wanted == DigitalState.HIGH) ? wanted : DigitalState.UNKNOWN;
        return this;
    }

    @Override
    public DigitalOutput shutdown(Context context) {
        // This sets the level that the pin is to be left at.
        super.shutdown(context);
        line.close();
        return this;
    }
}
