package deadwater.hosts.pi;

import com.pi4j.context.Context;
import com.pi4j.io.gpio.digital.DigitalOutput;
import com.pi4j.io.gpio.digital.DigitalState;
import com.pi4j.io.spi.Spi;
import com.pi4j.io.spi.SpiChipSelect;
import com.pi4j.io.spi.SpiConfig;
import com.pi4j.io.spi.SpiMode;
import com.pi4j.io.spi.SpiProvider;
import deadwater.base.device.Clock;
import deadwater.base.device.HardwareFault;
import deadwater.hosts.pi.Pinout.SpiDevice;
import deadwater.hosts.pi.provider.Pi4jExtension.PulsedSpi;
import deadwater.leds.driver.Bus;
import deadwater.leds.driver.ControlPin;
import deadwater.leds.driver.Driver;
import deadwater.leds.driver.Panel;
import deadwater.leds.driver.PanelKind;
import java.util.EnumMap;
import java.util.Map;
import org.slf4j.LoggerFactory;

/**
 * The wires to the panel, whatever its chip: an SPI port and some control pins. Sending allocates nothing.
 *
 * <p>Any thread may close it, even while the game draws. From then on it ignores the game's driver, which would light
 * the panel again.
 */
final class PanelPort implements Bus, AutoCloseable {
    /** The longest that the panel's supply may take to rise after its switch has closed. */
    private static final int POWER_UP_MILLIS = 20;

    private static final int BLANK_ATTEMPTS = 3;
    private static final String ID = "panel";

    private final SpiDevice device;
    private final Map<ControlPin, DigitalOutput> controls = new EnumMap<>(ControlPin.class);
    private final Context pi4j;
    private PulsedSpi spi;
    // Not the game's driver, which is not thread-safe and may be in the middle of a picture when we are closed.
    private Driver blanker;
    private boolean warned;
    private boolean closed;

    /** {@code gpio} owns the control pins, and must be closed after this is. */
    PanelPort(Panel panel, Pinout pinout, Gpio gpio, SpiProvider provider) {
        device = pinout.spi();
        pinout.controls().forEach((control, pin) -> controls.put(control, gpio.output(pin)));
        pi4j = Contexts.of(provider);
        spi = open(device.hertz());
        blanker = panel.driver(this, PanelKind.PI);
    }

    /** Darkens the panel in its old layout, then reopens the port for a new layout, whose SPI clock may differ. */
    synchronized void fit(Panel panel) {
        if (!closed) {
            blanker.blank();
            pi4j.shutdown(ID);
            spi = open(panel.needs().hertz());
            blanker = panel.driver(this, PanelKind.PI);
        }
    }

    private PulsedSpi open(int hertz) {
        SpiConfig config = Spi.newConfigBuilder(pi4j)
                .id(ID)
                .bus(device.bus())
                .chipSelect(SpiChipSelect.getByNumber(device.chipSelect()))
                .mode(SpiMode.MODE_0)
                .baud(hertz)
                .build();
        Contexts.explained(
                () -> pi4j.spi().create(config),
                failure -> device.path() + " could not be set up as an SPI port. Check spi-device"
                        + Remedy.of(
                                ", and that no overlay in " + BootConfig.FILE + " gives the port to another driver.",
                                "."));
        return pi4j.io(ID, PulsedSpi.class);
    }

    /** @throws HardwareFault if the port takes no writes */
    synchronized void darken() {
        for (int attempt = 0; attempt < BLANK_ATTEMPTS; attempt++) {
            if (blanker.blank()) {
                return;
            }
        }
        throw new HardwareFault("Writing to " + device.path() + " fails. Check spi-device and spi-clock"
                + Remedy.of("; `sudo dmesg` shows what the SPI driver says.", "."));
    }

    /**
     * Switches the panel's supply on. Chips may wake with every LED lit, at any moment of the rise, and would
     * then draw more than the supply can give. So they are darkened again and again until it is over.
     */
    void powerUp(DigitalOutput supply, Clock clock) {
        supply.high();
        long risenAt = clock.millis() + POWER_UP_MILLIS;
        while (clock.millis() <= risenAt) {
            darken();
            clock.sleep(1);
        }
        darken();
    }

    @Override
    public synchronized boolean send(byte[] bytes, int length, int pulses) {
        boolean sent = closed || spi.writePulses(bytes, length, pulses);
        if (!sent && !warned) {
            warned = true;
            LoggerFactory.getLogger(PanelPort.class)
                    .warn(
                            "A write to {} failed. The panel is started afresh after this and any later failure.",
                            device.path());
        }
        return sent;
    }

    @Override
    public synchronized void set(ControlPin control, boolean high) {
        DigitalOutput pin = controls.get(control);
        if (pin != null && !closed && pin.isHigh() != high) {
            pin.state(high ? DigitalState.HIGH : DigitalState.LOW);
        }
    }

    /** Leaves the panel dark. */
    @Override
    public synchronized void close() {
        if (!closed) {
            blanker.blank();
            closed = true;
            pi4j.shutdown();
        }
    }
}
