package deadwater.hosts.pi;

import com.pi4j.context.Context;
import com.pi4j.io.exception.IOAlreadyExistsException;
import com.pi4j.io.gpio.digital.DigitalInput;
import com.pi4j.io.gpio.digital.DigitalInputConfig;
import com.pi4j.io.gpio.digital.DigitalOutput;
import com.pi4j.io.gpio.digital.DigitalOutputConfig;
import com.pi4j.io.gpio.digital.DigitalState;
import com.pi4j.io.gpio.digital.PullResistance;
import deadwater.hosts.pi.Pinout.ActiveLevel;
import deadwater.hosts.pi.provider.KernelProviders;
import deadwater.hosts.pi.provider.Pi4jExtension.TimedInput;
import java.nio.file.Path;

/** The header's pins, through Pi4J. A pin stays claimed until this is closed. */
record Gpio(Context pi4j) implements AutoCloseable {
    static Gpio open(Header header) {
        Path chip = Path.of(header.device());
        return new Gpio(Contexts.of(KernelProviders.inputs(chip), KernelProviders.outputs(chip)));
    }

    /** An input that is pulled away from its active level. It is on at that level or, if inverted, at the other. */
    TimedInput input(Pin pin, ActiveLevel active, boolean inverted) {
        boolean high = active == ActiveLevel.HIGH;
        DigitalInputConfig config = DigitalInput.newConfigBuilder(pi4j)
                .id(holder(pin))
                .address(pin.bcm())
                .pull(high ? PullResistance.PULL_DOWN : PullResistance.PULL_UP)
                .onState(high != inverted ? DigitalState.HIGH : DigitalState.LOW)
                .build();
        Contexts.explained(() -> pi4j.din().create(config), failure -> refused(pin, failure));
        return pi4j.io(config.id(), TimedInput.class);
    }

    /** An output that is low at first, and again when this is closed. */
    DigitalOutput output(Pin pin) {
        DigitalOutputConfig config = DigitalOutput.newConfigBuilder(pi4j)
                .id(holder(pin))
                .address(pin.bcm())
                .initial(DigitalState.LOW)
                .shutdown(DigitalState.LOW)
                .build();
        return Contexts.explained(() -> pi4j.dout().create(config), failure -> refused(pin, failure));
    }

    @Override
    public void close() {
        pi4j.shutdown();
    }

    /** The name that gpioinfo shows beside the pin. */
    private static String holder(Pin pin) {
        return "deadwater-" + pin.key();
    }

    private static String refused(Pin pin, RuntimeException failure) {
        String otherPin = " set " + pin.key() + " to another pin.";
        String onCard = " The card's system uses it, so" + otherPin;
        if (failure instanceof IOAlreadyExistsException) {
            return pin + " is busy."
                    + Remedy.of(
                            " If Deadwater is already running, stop it: `sudo systemctl stop deadwater`."
                                    + " Otherwise `gpioinfo` names the program or overlay that holds it; free it, or"
                                    + otherPin,
                            onCard);
        }
        return pin + " cannot be claimed (" + failure.getMessage() + ")."
                + Remedy.of(
                        " If an overlay in " + BootConfig.FILE + " gives it another job, take that out and reboot, or"
                                + otherPin,
                        onCard);
    }
}
