package deadwater.commands;

import deadwater.base.device.Clock;
import deadwater.base.device.Display;
import deadwater.base.device.Handheld;
import deadwater.base.device.HardwareFault;
import deadwater.game.Services;
import deadwater.game.model.Frontend;
import deadwater.hosts.desktop.Emulator;
import deadwater.hosts.desktop.MockEmulator;
import deadwater.hosts.desktop.TerminalEmulator;
import deadwater.hosts.desktop.WindowEmulator;
import deadwater.hosts.disk.FolderStore;
import deadwater.hosts.jvm.LocalServices;
import deadwater.hosts.jvm.SystemClock;
import deadwater.hosts.pi.PiHandheld;
import deadwater.hosts.pi.RaspberryPi;
import deadwater.hosts.pi.input.UsbButtons;
import deadwater.hosts.pi.input.UsbPads;
import deadwater.leds.driver.EmulatedPanel;
import deadwater.leds.driver.Panel;
import deadwater.leds.driver.PanelKind;
import java.nio.file.Path;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The back end that the config asks for, open and ready. Only that back end's classes are loaded, so the handheld
 * never sees Swing, nor an emulator Pi4J.
 */
final class Backend implements AutoCloseable {
    private final Frontend frontend;
    private final boolean simulated;
    private final OrderlyStop stop;
    private final Function<Panel, Display> displayFor;
    private Handheld handheld;
    private int brightness;
    private @Nullable UsbButtons usb;

    private Backend(
            Handheld parts,
            Frontend frontend,
            boolean simulated,
            AutoCloseable backEnd,
            Function<Panel, Display> displayFor) {
        this.displayFor = displayFor;
        this.frontend = frontend;
        this.simulated = simulated;
        // A mock that is slow to stop is waiting for its script's next word, which may never come.
        int timeoutMillis = simulated ? 0 : OrderlyStop.TIMEOUT_MILLIS;
        stop = OrderlyStop.install(parts.buttons(), parts.clock(), backEnd, timeoutMillis);
        handheld = new Handheld(parts.display(), stop, parts.speaker(), parts.clock(), parts.power(), parts.watchdog());
    }

    /** @throws HardwareFault if that back end cannot be had; another is never put in its place */
    static Backend open(Config config) {
        Backend backend = open(config.display(), config);
        backend.brightness = config.game().play().brightness();
        backend.handheld.display().brightness(backend.brightness);
        return backend;
    }

    /** Emulated chips stay wired as the config file says, just as real ones do not move when they are calibrated. */
    static Backend open(LoadedConfig config) {
        if (config.isReal() || config.calibration().isEmpty()) {
            return open(config.inForce());
        }
        Backend backend = open(config.written());
        backend.fit(config.inForce().panel());
        return backend;
    }

    /** Darkens the panel, and drives it from now on as laid out like this one. Ask for the handheld again. */
    void fit(Panel panel) {
        Display display = displayFor.apply(panel);
        display.brightness(brightness);
        handheld = new Handheld(
                display, stop, handheld.speaker(), handheld.clock(), handheld.power(), handheld.watchdog());
    }

    /** Its buttons have {@code ended()} once the process has been told to stop. */
    Handheld handheld() {
        return handheld;
    }

    Frontend frontend() {
        return frontend;
    }

    /** The pads and keyboards among the buttons. Only a Pi has them. */
    @Nullable
    UsbButtons usb() {
        return usb;
    }

    /** The same services, and the teaching of this back end's pads if it has any. */
    Services withPads(Services services, Path dataFolder) {
        if (usb == null) {
            return services;
        }
        // These are read in any case, as releases kept the pads of a game that was started with sudo in root's folder.
        UsbPads pads = new UsbPads(usb, services.store(), services.workers(), services.log());
        Path folder = DataFolder.ofHardware(RaspberryPi.local(), dataFolder);
        if (!folder.equals(dataFolder.toAbsolutePath())) {
            pads = new UsbPads(usb, new FolderStore(folder), services.workers(), services.log());
        }
        return services.with(pads);
    }

    /** Whether time passes only as a script says. */
    boolean isSimulated() {
        return simulated;
    }

    /** Call it after saving: a process that has been told to stop ends as soon as this returns. */
    @Override
    public void close() {
        stop.close();
    }

    private static Backend open(DisplayKind kind, Config config) {
        return switch (kind) {
            case AUTO -> open(choose(), config);
            case PI -> onPi(config);
            case WINDOW ->
                emulated(
                        config,
                        PanelKind.SCREEN,
                        panel -> WindowEmulator.open(
                                panel,
                                config.game().kiosk(),
                                config.view(),
                                new FolderStore(config.game().dataDir()),
                                LocalServices.LOG));
            case TERMINAL -> emulated(config, PanelKind.SCREEN, panel -> TerminalEmulator.open(panel));
            case MOCK -> emulated(config, PanelKind.MOCK, panel -> MockEmulator.open(panel, System.in, System.out));
        };
    }

    private static DisplayKind choose() {
        if (RaspberryPi.local().model().isPresent()) {
            return announce(DisplayKind.PI, "this is a Raspberry Pi");
        }
        if (WindowEmulator.isAvailable()) {
            return announce(DisplayKind.WINDOW, "there is a desktop");
        }
        return announce(DisplayKind.TERMINAL, "there is no desktop");
    }

    private static DisplayKind announce(DisplayKind kind, String why) {
        System.err.println("Display: " + kind + " (" + why + "; --display picks another)");
        return kind;
    }

    private static Backend emulated(Config config, PanelKind host, Function<EmulatedPanel, Emulator> opener) {
        EmulatedPanel panel = new EmulatedPanel(config.panel(), host);
        Emulator emulator = opener.apply(panel);
        return new Backend(emulator.handheld(), emulator.frontend(), host == PanelKind.MOCK, emulator, other -> {
            panel.driveAs(other);
            return emulator.handheld().display();
        });
    }

    private static Backend onPi(Config config) {
        config.requireKnownPanel();
        RaspberryPi board = RaspberryPi.local();
        Clock clock = new SystemClock(board::hasNetworkTime);
        boolean isService = System.getenv("NOTIFY_SOCKET") != null;
        if (isService && board.model().isPresent()) {
            board.awaitDevices(config.pinout().spi(), clock);
        }
        UsbButtons usb = new UsbButtons(config.usb(), clock);
        PiHandheld pi = PiHandheld.open(board, config.pinout(), config.panel(), usb, clock);
        Backend backend = new Backend(pi.handheld(), Frontend.NONE, false, pi, pi::fit);
        backend.usb = usb;
        return backend;
    }
}
