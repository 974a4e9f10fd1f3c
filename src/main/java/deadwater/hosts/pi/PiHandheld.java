package deadwater.hosts.pi;

import com.pi4j.io.gpio.digital.DigitalInput;
import com.pi4j.io.gpio.digital.DigitalOutput;
import com.pi4j.io.spi.SpiProvider;
import deadwater.base.device.Button;
import deadwater.base.device.Buttons;
import deadwater.base.device.Clock;
import deadwater.base.device.DirectionFilter;
import deadwater.base.device.Display;
import deadwater.base.device.Handheld;
import deadwater.base.device.HardwareFault;
import deadwater.base.device.MergedButtons;
import deadwater.base.device.Power;
import deadwater.base.device.Speaker;
import deadwater.hosts.pi.Pinout.ActiveLevel;
import deadwater.hosts.pi.input.InputFolder;
import deadwater.hosts.pi.input.UsbButtons;
import deadwater.hosts.pi.input.WiredButtons;
import deadwater.hosts.pi.kernel.Evdev;
import deadwater.hosts.pi.provider.KernelProviders;
import deadwater.hosts.pi.provider.Pi4jExtension.TimedInput;
import deadwater.leds.driver.Panel;
import deadwater.leds.driver.PanelKind;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Opens the parts of a real handheld in a safe order, and closes them in the opposite one. Any thread may close it. */
public final class PiHandheld implements AutoCloseable {
    private final Deque<Runnable> closing = new ArrayDeque<>();
    private final RaspberryPi board;
    private final PanelPort port;
    private final Handheld handheld;

    /** Claims the pins, and closes whatever it has opened if it fails. */
    PiHandheld(RaspberryPi board, Pinout pinout, Panel panel, UsbButtons usb, Clock clock, Gpio gpio, SpiProvider spi) {
        this.board = board;
        closing.push(gpio::close);
        try {
            // The inputs come first: if another copy of the game holds them, its panel is left alone.
            Buttons wired = wiredButtons(pinout, gpio, clock);
            Pin lowBattery = pinout.lowBattery();
            Battery battery = new Battery(lowBattery == null ? null : gpio.input(lowBattery, ActiveLevel.LOW, false));
            port = darkPanel(panel, pinout, gpio, spi, clock);
            Speaker speaker = speaker(pinout.piezo());
            closing.push(InputFolder.watch(board.root().resolve("dev"), Evdev::open, usb)::close);
            Buttons buttons = new MergedButtons(wired, usb);
            Display display = panel.driver(port, PanelKind.PI);
            handheld = new Handheld(display, buttons, speaker, clock, battery, Systemd.watchdog(System.getenv()));
        } catch (HardwareFault fault) {
            close();
            throw fault;
        }
    }

    /**
     * Claims the hardware and leaves the panel dark. Pads are handed to {@code usb} as they are plugged in.
     *
     * @throws HardwareFault with the first thing that is wrong, and its fix
     */
    public static PiHandheld open(RaspberryPi board, Pinout pinout, Panel panel, UsbButtons usb, Clock clock) {

        Header header = requireDevices(board, pinout);
        BusCheck.run(board, header, pinout.spi(), panel.needs());
        return new PiHandheld(board, pinout, panel, usb, clock, Gpio.open(header), KernelProviders.spi());
    }

    /** Darkens and silences whatever a killed game left on. */
    public static void blank(RaspberryPi board, Pinout pinout, Panel panel) {
        Header header = requireDevices(board, pinout);
        try (Gpio gpio = Gpio.open(header)) {
            try {
                // At a wrong clock, even a dark picture can come out white.
                BusCheck.run(board, header, pinout.spi(), panel.needs());
                try (PanelPort port = new PanelPort(panel, pinout, gpio, KernelProviders.spi())) {
                    port.darken();
                }
            } finally {
                Pin piezo = pinout.piezo();
                if (piezo != null) {
                    new Buzzer(board, piezo).silenceIfPresent();
                }
                Pin supply = pinout.displayEnable();
                if (supply != null) {
                    gpio.output(supply).low();
                }
            }
        }
    }

    public Handheld handheld() {
        return handheld;
    }

    /**
     * Darkens the panel, and gives a display for the same chip in another layout. Use it in place of the handheld's.
     *
     * @throws HardwareFault if the SPI driver cannot send its pictures, and then nothing has changed
     */
    public Display fit(Panel panel) {
        BusCheck.requireBuffer(board, panel.needs().longestSend());
        port.fit(panel);
        return panel.driver(port, PanelKind.PI);
    }

    /** Silences the piezo, darkens the panel, switches its supply off and releases every device. */
    @Override
    public synchronized void close() {
        while (!closing.isEmpty()) {
            closing.pop().run();
        }
    }

    private static Header requireDevices(RaspberryPi board, Pinout pinout) {
        board.requirePi();
        board.requireSpi(pinout.spi());
        return Header.read(board);
    }

    private static Buttons wiredButtons(Pinout pinout, Gpio gpio, Clock clock) {
        Map<Button, TimedInput> inputs = new EnumMap<>(Button.class);
        new TreeMap<>(pinout.buttons()).forEach((button, pin) -> {
            boolean inverted = pinout.inverted().contains(button);
            inputs.put(button, gpio.input(pin, pinout.buttonsActive(), inverted));
        });
        return new DirectionFilter(new WiredButtons(inputs, clock));
    }

    private PanelPort darkPanel(Panel panel, Pinout pinout, Gpio gpio, SpiProvider spi, Clock clock) {
        Pin supply = pinout.displayEnable();
        DigitalOutput supplySwitch = supply == null ? null : gpio.output(supply);
        PanelPort port = new PanelPort(panel, pinout, gpio, spi);
        closing.push(port::close);
        // The first transfer is slow, as its code is loaded. It must be over before the chips have power.
        port.darken();
        if (supplySwitch != null) {
            port.powerUp(supplySwitch, clock);
        }
        return port;
    }

    private Speaker speaker(@Nullable Pin pin) {
        if (pin == null) {
            return Speaker.SILENT;
        }
        Piezo piezo = Piezo.start(new Buzzer(board, pin));
        closing.push(piezo::close);
        return piezo;
    }

    /** The Pi's supply. Without a low-battery signal it is never low, but can still be switched off. */
    private record Battery(@Nullable DigitalInput lowSignal) implements Power {
        @Override
        public boolean isBatteryLow() {
            return lowSignal != null && lowSignal.isOn();
        }

        @Override
        public void switchOff() {
            Systemd.powerOff();
        }
    }
}
