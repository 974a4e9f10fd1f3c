package deadwater.commands.doctor;

import deadwater.hosts.pi.Pinout.SpiDevice;
import deadwater.hosts.pi.RaspberryPi;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Whether the user who plays is in the groups that own the devices. If the package is installed, that is the
 * service's user. The groups are looked up, because opening a device under sudo would always succeed.
 */
record GroupCheck(RaspberryPi board) {
    private static final String SERVICE_USER = "deadwater";
    private static final Set<PosixFilePermission> GROUP_ACCESS =
            Set.of(PosixFilePermission.GROUP_READ, PosixFilePermission.GROUP_WRITE);

    /** A line of /etc/group. */
    private record Group(String name, String id, List<String> members) {
        static Group parse(String line) {
            String[] fields = (line + ":::").split(":", -1);
            return new Group(fields[0], fields[2], List.of(fields[3].split(",", -1)));
        }
    }

    Finding run(SpiDevice spi) {
        if (player().equals("root")) {
            return Finding.ok("root needs none");
        }
        try {
            List<String> problems = Stream.of(problem(spi.path(), "spi"), problem("/dev/gpiochip0", "gpio"))
                    .flatMap(Optional::stream)
                    .toList();
            return problems.isEmpty()
                    ? Finding.ok(player() + " is in the groups that own SPI and GPIO")
                    : Finding.failed(String.join(" ", problems));
        } catch (IOException noDevice) {
            return Finding.skipped("needs the SPI and GPIO devices");
        }
    }

    Optional<String> problem(String device, String usualGroup) throws IOException {
        if (player().equals("root")) {
            return Optional.empty();
        }
        Path node = board.file(device);
        String id = Files.getAttribute(node, "unix:gid").toString();
        Optional<Group> owner = board.lines("/etc/group").stream()
                .map(Group::parse)
                .filter(group -> group.id().equals(id) && !group.name().equals("root"))
                .findFirst();
        if (owner.isEmpty() || !Files.getPosixFilePermissions(node).containsAll(GROUP_ACCESS)) {
            return Optional.of("No group may use " + device + ". Run `sudo groupadd -fr " + usualGroup + "` and `"
                    + join(usualGroup) + "`, install raspberrypi-sys-mods for its udev rules, and reboot.");
        }
        String name = owner.get().name();
        return owner.get().members().contains(player())
                ? Optional.empty()
                : Optional.of(player() + " is not in the group " + name + ". Run `" + join(name)
                        + "`, then log in again or restart the service.");
    }

    private String join(String group) {
        return "sudo usermod -aG " + group + " " + player();
    }

    private String player() {
        return board.hasService() ? SERVICE_USER : board.user();
    }
}
