package deadwater.hosts.pi.provider;

import com.pi4j.context.Context;
import com.pi4j.io.gpio.digital.DigitalOutput;
import com.pi4j.io.gpio.digital.DigitalOutputBase;
import com.pi4j.io.gpio.digital.DigitalOutputConfig;
import com.pi4j.io.gpio.digital.DigitalOutputProvider;
import com.pi4j.io.gpio.digital.DigitalState;
import com.pi4j.io.gpio.digital.DigitalStateChangeListener;
import deadwater.hosts.pi.kernel.GpioLine;

/**
 * Pi4J's {@link DigitalOutput} on a line of a GPIO chip. Setting it allocates nothing unless it has a listener. If the
 * kernel does not take a level, the state is unknown afterwards.
 */
final class KernelOutput extends DigitalOutputBase {
    private final GpioLine line;
    private volatile boolean listenedTo;

    KernelOutput(DigitalOutputProvider provider, DigitalOutputConfig config, GpioLine line) {
        super(provider, config);
        this.line = line;
    }

    @Override
    public DigitalOutput state(DigitalState wanted) {
        DigitalState reached = line.set(wanted == DigitalState.HIGH) ? wanted : DigitalState.UNKNOWN;
        if (listenedTo) {
            return super.state(reached);
        }
        state = reached;
        return this;
    }

    @Override
    public DigitalOutput addListener(DigitalStateChangeListener... added) {
        listenedTo = true;
        return super.addListener(added);
    }

    @Override
    public DigitalOutput shutdown(Context context) {
        // This sets the level that the pin is to be left at.
        super.shutdown(context);
        line.close();
        return this;
    }
}
