package deadwater.commands.doctor;

import deadwater.hosts.pi.Header;
import deadwater.hosts.pi.Pinout;
import deadwater.hosts.pi.Pinouts;
import deadwater.hosts.pi.RaspberryPi;
import deadwater.hosts.pi.kernel.InputDevice;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The files of a healthy Pi, in a folder, for a test to break. */
final class FakePi {
    final Path root;
    final Set<Path> forbidden = new HashSet<>();
    final Map<Integer, String> holders = new HashMap<>();
    final Map<Path, InputDevice> usb = new HashMap<>();
    Pinout pinout = Pinouts.of();
    String chipLabel = "pinctrl-bcm2835";
    String user = "pi";

    FakePi(Path root) throws IOException {
        this.root = root;
        write("proc/device-tree/model", "Raspberry Pi Zero 2 W Rev 1.0\0");
        write("etc/os-release", "ID=debian\nPRETTY_NAME=\"Debian 12\"\n");
        write("lib/ld-linux-aarch64.so.1", "");
        for (String device : List.of("dev/spidev0.0", "dev/gpiochip0")) {
            Files.setPosixFilePermissions(write(device, ""), PosixFilePermissions.fromString("rw-rw----"));
        }
        devicesBelongTo("spi", "pi");
        Files.createSymbolicLink(
                Files.createDirectories(root.resolve("sys/class/pwm")).resolve("pwmchip0"),
                Path.of("../../devices/platform/soc/3f20c000.pwm/pwm/pwmchip0"));
    }

    Path write(String file, String text) throws IOException {
        Files.createDirectories(root.resolve(file).getParent());
        return Files.writeString(root.resolve(file), text);
    }

    /** Writes numbers as a device tree holds them. */
    void writeCells(String file, String numbers) throws IOException {
        ByteBuffer cells = ByteBuffer.allocate(Integer.BYTES * numbers.split(" ", -1).length);
        for (String number : numbers.split(" ", -1)) {
            cells.putInt(Integer.parseInt(number));
        }
        Files.write(write(file, ""), cells.array());
    }

    void devicesBelongTo(String group, String members) throws IOException {
        Object id = Files.getAttribute(root.resolve("dev/spidev0.0"), "unix:gid");
        write("etc/group", "\nvideo:x:-1:pi,deadwater\n" + group + ":x:" + id + ":" + members + "\n");
    }

    void installService() throws IOException {
        write("usr/lib/systemd/system/deadwater.service", "");
    }

    RaspberryPi board() {
        return new RaspberryPi(root, user, path -> !forbidden.contains(path));
    }

    void plugIn(InputDevice device) throws IOException {
        Path node = write("dev/input/event" + usb.size(), "");
        usb.put(Files.setPosixFilePermissions(node, PosixFilePermissions.fromString("rw-rw----")), device);
    }

    HardwareChecks checks() {
        return new HardwareChecks(
                board(),
                pinout,
                board -> {
                    board.requireGpio();
                    return new Header("/dev/gpiochip0", chipLabel, holders);
                },
                node -> Optional.ofNullable(usb.get(node)));
    }

    Map<String, Finding> examine() {
        return checks().run();
    }
}
