package deadwater.hosts.pi;

import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.base.device.Clock;
import deadwater.base.device.HardwareFault;
import deadwater.hosts.pi.Pinout.SpiDevice;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.slf4j.LoggerFactory;

/**
 * The board that the game runs on. Each {@code require} method finds out whether a device is missing or only forbidden,
 * and throws a {@link HardwareFault} that names the fix.
 *
 * @param root the folder that holds {@code dev}, {@code proc} and {@code sys}
 * @param usable whether this user may read and write a device
 */
public record RaspberryPi(Path root, String user, Predicate<Path> usable) {
    private static final int APPEAR_MILLIS = 30_000;
    private static final int GRANT_MILLIS = 5_000;
    private static final int RETRY_MILLIS = 100;

    public static RaspberryPi local() {
        return new RaspberryPi(
                Path.of("/"),
                System.getProperty("user.name"),
                device -> Files.isReadable(device) && Files.isWritable(device));
    }

    /** The board's name, if it is a Raspberry Pi: one that says so, or any whose kernel offers a Pi's header. */
    public Optional<String> model() {
        try {
            // trim() also takes off the NUL that ends a device-tree string.
            String model =
                    Files.readString(root.resolve("proc/device-tree/model")).trim();
            boolean isPi = model.startsWith("Raspberry Pi") || Header.find(this).isPresent();
            return isPi ? Optional.of(model) : Optional.empty();
        } catch (IOException noDeviceTree) {
            return Optional.empty();
        }
    }

    /** Whether the date has come from the network since the start. A Pi has no clock that runs while it is off. */
    public boolean hasNetworkTime() {
        return Files.exists(root.resolve("run/systemd/timesync/synchronized"));
    }

    /** Returns the board's name. */
    public String requirePi() {
        return model().orElseThrow(
                        () -> new HardwareFault("This is not a Raspberry Pi, so it has no LED matrix to drive."
                                + " To play here, use --display window or --display terminal."));
    }

    public void requireSpi(SpiDevice spi) {
        if (!Files.exists(file(spi.path()))) {
            // A Pi 5 always has spidev10.0, which is its boot flash and not on the header.
            List<Path> others = list("/dev", "spidev").stream()
                    .filter(port -> !port.endsWith("spidev10.0"))
                    .toList();
            String missing = others.isEmpty()
                    ? "SPI is switched off: there is no " + spi.path() + ". "
                    : "There is no " + spi.path() + ", but there is /dev/"
                            + others.get(0).getFileName()
                            + ". Set spi-device to the port that the panel is on, or switch that port on. ";
            throw new HardwareFault(
                    Remedy.of(
                            missing + howToSwitchOn(spi),
                            "There is no " + spi.path()
                                    + ". The card has only SPI0, so wire the panel to header pin 19 and set spi-device = /dev/spidev0.0."));
        }
        if (!usable.test(file(spi.path()))) {
            throw forbidden(spi.path(), "spi");
        }
    }

    public void requireGpio() {
        List<Path> chips = gpioChips();
        if (chips.isEmpty()) {
            throw new HardwareFault("There is no /dev/gpiochip device, so the buttons cannot be read."
                    + " Use the kernel of Raspberry Pi OS; in a container, pass the devices through.");
        }
        // Any of them may be the header's.
        for (Path chip : chips) {
            if (!usable.test(chip)) {
                throw forbidden("/dev/" + chip.getFileName(), "gpio");
            }
        }
    }

    /** Gives a booting system a limited time to make the SPI device, and then to hand it to its group. */
    public void awaitDevices(SpiDevice spi, Clock clock) {
        if (!Files.exists(file(spi.path()))) {
            LoggerFactory.getLogger(RaspberryPi.class).info("Waiting for {}", spi.path());
        }
        if (await(() -> Files.exists(file(spi.path())), APPEAR_MILLIS, clock)) {
            await(() -> usable.test(file(spi.path())) && gpioChips().stream().allMatch(usable), GRANT_MILLIS, clock);
        }
    }

    /** Where a file is that the system knows by this path. */
    public Path file(String absolute) {
        return root.resolve(absolute.substring(1));
    }

    /** The lines of such a file. One that cannot be read has none. */
    public List<String> lines(String absolute) {
        try {
            return new String(Files.readAllBytes(file(absolute)), UTF_8).lines().toList();
        } catch (IOException absent) {
            return List.of();
        }
    }

    /** Whether the package is installed, so that its service plays the game. */
    public boolean hasService() {
        return Files.exists(file("/usr/lib/systemd/system/deadwater.service"));
    }

    /** The number in a file under the root, or {@code otherwise} if there is none to read. */
    long readNumber(String file, long otherwise) {
        try {
            return Long.parseLong(Files.readString(root.resolve(file)).strip());
        } catch (IOException | NumberFormatException unknown) {
            return otherwise;
        }
    }

    List<Path> gpioChips() {
        return list("/dev", "gpiochip");
    }

    /** Only SPI0 has a parameter. Each other port has an overlay for every number of chip selects. */
    private String howToSwitchOn(SpiDevice spi) {
        String where = " to " + BootConfig.FILE + ", and reboot.";
        if (spi.bus() == 0) {
            return "Run `sudo raspi-config nonint do_spi 0`, or add dtparam=spi=on" + where;
        }
        boolean hasOwnOverlay =
                spi.bus() > 1 && Header.find(this).filter(Header::isPi5).isPresent();
        return "Add dtoverlay=spi" + spi.bus() + "-" + (spi.chipSelect() + 1) + "cs" + (hasOwnOverlay ? "-pi5" : "")
                + where;
    }

    private static boolean await(BooleanSupplier condition, int millis, Clock clock) {
        long deadline = clock.millis() + millis;
        while (!condition.getAsBoolean()) {
            if (clock.millis() >= deadline) {
                return false;
            }
            clock.sleep(RETRY_MILLIS);
        }
        return true;
    }

    private HardwareFault forbidden(String device, String group) {
        return new HardwareFault("No permission to use " + device + ". Run `sudo usermod -aG " + group + " " + user
                + "`, then log in again or restart the service.");
    }

    /** The entries of a folder whose names start like this, sorted. */
    List<Path> list(String folder, String prefix) {
        File[] found = file(folder).toFile().listFiles((parent, name) -> name.startsWith(prefix));
        return found == null
                ? List.of()
                : Arrays.stream(found).map(File::toPath).sorted().toList();
    }
}
