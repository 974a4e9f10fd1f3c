package deadwater.hosts.pi;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/** A folder that looks like a Pi's {@code /}. */
final class FakeRoot {
    /** Names of the devices that the user may not use. File modes would not do, since the tests may run as root. */
    final Set<String> forbidden = new HashSet<>();

    final Path root;

    FakeRoot(Path root) {
        this.root = root;
    }

    RaspberryPi board() {
        return new RaspberryPi(
                root, "ada", device -> !forbidden.contains(device.getFileName().toString()));
    }

    FakeRoot pi() {
        return file("proc/device-tree/model", "Raspberry Pi Zero 2 W Rev 1.0\0");
    }

    FakeRoot device(String name) {
        return file("dev/" + name, "");
    }

    /** Adds a PWM chip whose first channel is exported and has never been on. */
    FakeRoot pwm(String device, int chip) throws IOException {
        String folder = "devices/platform/" + device + "/pwm/pwmchip" + chip;
        file("sys/" + folder + "/npwm", "2");
        for (String attribute : Set.of("enable", "period", "duty_cycle", "polarity")) {
            file("sys/" + folder + "/pwm0/" + attribute, "0");
        }
        Path chips = Files.createDirectories(root.resolve("sys/class/pwm"));
        Files.createSymbolicLink(chips.resolve("pwmchip" + chip), Path.of("../../" + folder));
        return this;
    }

    FakeRoot file(String name, String text) {
        try {
            Files.createDirectories(root.resolve(name).getParent());
            Files.writeString(root.resolve(name), text);
            return this;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
