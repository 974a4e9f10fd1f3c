package deadwater.commands.doctor;

import deadwater.base.device.Button;
import deadwater.base.device.HardwareFault;
import deadwater.hosts.pads.LearntPad;
import deadwater.hosts.pi.BusCheck;
import deadwater.hosts.pi.CoreClock;
import deadwater.hosts.pi.Header;
import deadwater.hosts.pi.Pin;
import deadwater.hosts.pi.Pinout;
import deadwater.hosts.pi.RaspberryPi;
import deadwater.hosts.pi.Remedy;
import deadwater.hosts.pi.input.UsbOptions;
import deadwater.hosts.pi.kernel.Evdev;
import deadwater.hosts.pi.kernel.InputDevice;
import deadwater.leds.driver.BusNeeds;
import deadwater.leds.driver.Panel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * Everything between the game and its panel and buttons.
 *
 * @param probe reads the GPIO header
 * @param opener opens a USB device
 */
public record HardwareChecks(
        RaspberryPi board,
        Pinout pinout,
        Function<RaspberryPi, Header> probe,
        Function<Path, Optional<InputDevice>> opener) {
    /** The prefix of the name under which the game claims a pin. */
    private static final String OUR_HOLDER = "deadwater";

    private static final String OS_NAME = "PRETTY_NAME=";
    private static final String SERVICE_PROCESSES = "/sys/fs/cgroup/system.slice/deadwater.service/cgroup.procs";

    /** Gives the saves a disk of their own, which is the first step towards a read-only root. */
    private static final String DATA_DISK_UNIT = "/etc/systemd/system/deadwater.service.wants/deadwater-data.service";

    /** A mount through which writes to the root reach the card. An overlay sends them to memory. */
    private static final String WRITABLE_ROOT = "\\S+ / (?!overlay |rootfs )\\S+ rw\\b.*";

    public HardwareChecks(RaspberryPi board, Pinout pinout) {
        this(board, pinout, Header::read, Evdev::open);
    }

    /** The checks of the board by name, also after one has failed. */
    public Map<String, Finding> run() {
        Map<String, Finding> findings = new LinkedHashMap<>();
        findings.put("board", attempt(() -> Finding.ok(board.requirePi())));
        findings.put("system", onPi(this::system));
        findings.put("java", java());
        findings.put("spi", onPi(this::spi));
        findings.put("groups", onPi(() -> new GroupCheck(board).run(pinout.spi())));
        findings.put("gpio", onPi(this::gpio));
        findings.put("pins", withHeader(this::pins));
        findings.put("pwm", onPi(() -> PwmCheck.run(board, pinout.piezo())));
        return findings;
    }

    /** Whether the SPI port can give this panel what it needs. */
    public Finding panel(Panel panel) {
        BusNeeds needs = panel.needs();
        String description = panel.width() + "x" + panel.height() + " at " + needs.hertz() + " Hz";
        return withHeader(header -> {
            BusCheck.run(board, header, pinout.spi(), needs);
            return switch (needs.timing()) {
                case ANY -> Finding.ok(description);
                case STEADY -> Finding.ok(description + ", from a steady clock");
                case VOUCHED -> vouchedFor(description, header);
            };
        });
    }

    public Finding usb(UsbOptions options, Collection<LearntPad> taught, boolean kiosk) {
        return onPi(() -> new UsbCheck(board, options, taught, kiosk)
                .run(opener, !pinout.buttons().isEmpty()));
    }

    private Finding vouchedFor(String panel, Header header) {
        return CoreClock.read(board)
                .filter(clock -> clock.followsLoad() && !header.isPi5())
                .map(clock -> Finding.warning("steady-clock = yes, but the firmware may move the core clock between "
                        + clock.slowest() + " and " + clock.fastest() + " MHz, which would turn the panel full white."))
                .orElse(Finding.ok(panel + ", from a clock that steady-clock vouches for"));
    }

    // A 32-bit system usually runs on a 64-bit kernel, so ask what it can run and not what uname says.
    private Finding system() {
        String name = board.lines("/etc/os-release").stream()
                .filter(line -> line.startsWith(OS_NAME))
                .map(line -> line.substring(OS_NAME.length()).replace("\"", ""))
                .findFirst()
                .orElse("Linux");
        boolean hasDataDisk = Files.isSymbolicLink(board.file(DATA_DISK_UNIT));
        boolean isRootWritable = board.lines("/proc/mounts").stream().anyMatch(mount -> mount.matches(WRITABLE_ROOT));
        if (hasDataDisk && isRootWritable) {
            return Finding.warning("deadwater-data is enabled, but the root is writable, so a power cut can damage the"
                    + " card. With a network, run `sudo apt install overlayroot` and"
                    + " `sudo raspi-config nonint enable_overlayfs`, and reboot.");
        }
        return Finding.ok(name + (Files.exists(board.file("/lib/ld-linux-aarch64.so.1")) ? ", 64-bit" : ", 32-bit"));
    }

    private static Finding java() {
        return Finding.ok(System.getProperty("java.version") + ", "
                + Integer.getInteger("sun.arch.data.model", Long.SIZE) + "-bit");
    }

    private Finding spi() {
        board.requireSpi(pinout.spi());
        return Finding.ok(pinout.spi().path());
    }

    private Finding gpio() {
        Header header = probe.apply(board);
        return Finding.ok(header.device() + ", " + header.label());
    }

    /** Whether the game could claim its pins. */
    private Finding pins(Header header) {
        List<Pin> pins = pinout.claimed();
        List<String> taken = new ArrayList<>();
        boolean ours = false;
        for (Pin pin : pins) {
            String holder = header.holders().get(pin.bcm());
            if (holder != null && holder.startsWith(OUR_HOLDER)) {
                ours = true;
            } else if (holder != null) {
                taken.add(pin + " is held by " + (holder.isEmpty() ? "the kernel" : "\"" + holder + "\"") + ".");
            }
        }
        if (!taken.isEmpty()) {
            return Finding.failed(String.join(" ", taken)
                    + Remedy.of(
                            " Stop that program, or take its overlay out of"
                                    + " /boot/firmware/config.txt and reboot, or set the key to a free pin.",
                            " Set the key to a free pin."));
        }
        if (!ours) {
            return Finding.ok("all " + pins.size() + " are free" + invertedButtons());
        }
        boolean isServiceRunning = !board.lines(SERVICE_PROCESSES).isEmpty();
        return isServiceRunning
                ? Finding.ok("held by the running deadwater.service" + invertedButtons()
                        + Remedy.of(". Before you play or calibrate by hand, run `sudo systemctl stop deadwater`.", ""))
                : Finding.failed("They are held by a copy of Deadwater that was started by hand. Quit it;"
                        + " `pgrep -af deadwater` finds it.");
    }

    private String invertedButtons() {
        List<String> inverted = pinout.buttons().keySet().stream()
                .filter(pinout.inverted()::contains)
                .sorted()
                .map(Button::name)
                .toList();
        return inverted.isEmpty() ? "" : "; an open contact presses " + String.join(", ", inverted);
    }

    /** Skips the check if the header cannot be read. The {@code gpio} line gives the reason. */
    private Finding withHeader(Function<Header, Finding> check) {
        Header header;
        try {
            board.requirePi();
            header = probe.apply(board);
        } catch (HardwareFault noHeader) {
            return Finding.skipped("needs the GPIO chip");
        }
        return attempt(() -> check.apply(header));
    }

    private Finding onPi(Supplier<Finding> check) {
        return board.model().isPresent() ? attempt(check) : Finding.skipped("needs a Raspberry Pi");
    }

    private static Finding attempt(Supplier<Finding> check) {
        try {
            return check.get();
        } catch (HardwareFault fault) {
            return Finding.failed(String.valueOf(fault.getMessage()));
        }
    }
}
