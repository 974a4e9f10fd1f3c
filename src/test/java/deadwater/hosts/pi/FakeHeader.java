package deadwater.hosts.pi;

import com.pi4j.context.Context;
import com.pi4j.io.gpio.digital.DigitalOutput;
import com.pi4j.io.spi.Spi;
import com.pi4j.io.spi.SpiBase;
import com.pi4j.io.spi.SpiConfig;
import com.pi4j.io.spi.SpiProviderBase;
import com.pi4j.plugin.mock.provider.gpio.digital.MockDigitalInput;
import com.pi4j.plugin.mock.provider.gpio.digital.MockDigitalOutputProvider;
import deadwater.Panels;
import deadwater.base.device.Clock;
import deadwater.hosts.pi.input.UsbButtons;
import deadwater.hosts.pi.input.UsbOptions;
import deadwater.hosts.pi.input.UsbOptions.KeyboardOwner;
import deadwater.hosts.pi.provider.Pi4jExtension.PulsedSpi;
import deadwater.leds.driver.ChipModel;
import deadwater.leds.driver.Light;
import deadwater.leds.driver.Panel;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The real adapters on Pi4J's mock pins, with the chip model at the end of its SPI port. */
final class FakeHeader {
    final Panel panel;
    final Pinout pinout;
    final ChipModel chips;
    final Context pins = Contexts.of(new MockInputs(System::nanoTime), MockDigitalOutputProvider.newInstance());
    SpiConfig spiConfig;
    boolean spiFails;
    int transfers;
    int spiCloses;

    /** @param lines of a config file */
    FakeHeader(String chip, String... lines) {
        panel = Panels.of("chip = " + chip);
        pinout = Pinouts.of(Stream.concat(Stream.of("chip = " + chip, "pin-piezo = none"), Stream.of(lines))
                .toArray(String[]::new));
        chips = panel.model();
    }

    PiHandheld open(Path root, Clock clock) throws IOException {
        Files.createDirectories(root.resolve("dev"));
        UsbButtons usb = new UsbButtons(new UsbOptions(KeyboardOwner.SHARED, null), clock);
        return new PiHandheld(new FakeRoot(root).board(), pinout, panel, usb, clock, new Gpio(pins), new Provider());
    }

    MockDigitalInput input(String key) {
        return pins.registry().get("deadwater-" + key, MockDigitalInput.class);
    }

    DigitalOutput output(String key) {
        return pins.registry().get("deadwater-" + key, DigitalOutput.class);
    }

    Light light() {
        chips.startExposure();
        return chips.light();
    }

    private final class Provider extends SpiProviderBase {
        Provider() {
            super("fake-spi");
        }

        @Override
        public Spi create(SpiConfig config) {
            spiConfig = config;
            Spi port = new Port(this, config);
            context.registry().add(port);
            return port;
        }
    }

    private final class Port extends SpiBase implements PulsedSpi {
        Port(Provider provider, SpiConfig config) {
            super(provider, config);
        }

        @Override
        public boolean writePulses(byte[] bytes, int length, int pulses) {
            transfers++;
            pinout.controls()
                    .forEach((control, pin) ->
                            chips.set(control, output(pin.key()).isHigh()));
            return !spiFails && chips.send(bytes, length, pulses);
        }

        @Override
        public int write(byte[] data, int offset, int length) {
            throw new UnsupportedOperationException();
        }

        @Override
        public Spi shutdown(Context context) {
            spiCloses++;
            return this;
        }

        @Override
        public int write(byte one) {
            throw new UnsupportedOperationException();
        }

        @Override
        public int transfer(byte[] write, int writeOffset, byte[] read, int readOffset, int count) {
            throw new UnsupportedOperationException();
        }

        @Override
        public int read() {
            throw new UnsupportedOperationException();
        }

        @Override
        public int read(byte[] buffer, int offset, int length) {
            throw new UnsupportedOperationException();
        }
    }
}
