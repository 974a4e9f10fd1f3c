package deadwater.hosts.pi.provider;

import com.pi4j.io.exception.IOAlreadyExistsException;
import com.pi4j.io.gpio.digital.DigitalInput;
import com.pi4j.io.gpio.digital.DigitalInputConfig;
import com.pi4j.io.gpio.digital.DigitalInputProvider;
import com.pi4j.io.gpio.digital.DigitalInputProviderBase;
import com.pi4j.io.gpio.digital.DigitalOutput;
import com.pi4j.io.gpio.digital.DigitalOutputConfig;
import com.pi4j.io.gpio.digital.DigitalOutputProvider;
import com.pi4j.io.gpio.digital.DigitalOutputProviderBase;
import com.pi4j.io.spi.Spi;
import com.pi4j.io.spi.SpiConfig;
import com.pi4j.io.spi.SpiProvider;
import com.pi4j.io.spi.SpiProviderBase;
import deadwater.hosts.pi.kernel.GpioChip;
import deadwater.hosts.pi.kernel.GpioChip.Pull;
import deadwater.hosts.pi.kernel.GpioLine;
import deadwater.hosts.pi.kernel.SystemCallFailure;
import java.nio.file.Path;
import java.util.function.Function;

/** The providers to add to a Pi4J context. Claiming a pin that is held throws {@link IOAlreadyExistsException}. */
public final class KernelProviders {
    private KernelProviders() {}

    public static SpiProvider spi() {
        return new SpiProviderBase("kernel-spi") {
            @Override
            public Spi create(SpiConfig config) {
                Spi spi = new KernelSpi(this, config);
                context.registry().add(spi);
                return spi;
            }
        };
    }

    public static DigitalInputProvider inputs(Path chipDevice) {
        return new DigitalInputProviderBase("kernel-input") {
            @Override
            public DigitalInput create(DigitalInputConfig config) {
                Pull pull = switch (config.pull()) {
                    case PULL_UP -> Pull.UP;
                    case PULL_DOWN -> Pull.DOWN;
                    case OFF -> Pull.NONE;
                };
                GpioLine line = claim(chipDevice, chip -> chip.claimInput(config.address(), config.id(), pull));
                DigitalInput input = new KernelInput(this, config, line);
                context.registry().add(input);
                return input;
            }
        };
    }

    public static DigitalOutputProvider outputs(Path chipDevice) {
        return new DigitalOutputProviderBase("kernel-output") {
            @Override
            public DigitalOutput create(DigitalOutputConfig config) {
                GpioLine line = claim(chipDevice, chip -> chip.claimOutput(config.address(), config.id()));
                DigitalOutput output = new KernelOutput(this, config, line);
                context.registry().add(output);
                return output;
            }
        };
    }

    private static GpioLine claim(Path chipDevice, Function<GpioChip, GpioLine> request) {
        try (GpioChip chip = new GpioChip(chipDevice)) {
            return request.apply(chip);
        } catch (SystemCallFailure refusal) {
            throw refusal.isBusy() ? new IOAlreadyExistsException(refusal.getMessage()) : refusal;
        }
    }
}
