package deadwater.commands.doctor;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The system files that the checks read. Paths are given as the system knows them, and found under {@code root}. */
record SystemFiles(Path root) {
    static final String SERVICE_USER = "deadwater";

    Path file(String absolute) {
        return root.resolve(absolute.substring(1));
    }

    /** A file that cannot be read has no lines. */
    List<String> lines(String absolute) {
        try {
            return Files.readAllLines(file(absolute));
        } catch (IOException absent) {
            return List.of();
        }
    }

    boolean hasService() {
        return Files.exists(file("/usr/lib/systemd/system/deadwater.service"));
    }

    /** Whether the saves have a disk of their own, which is the first step towards a read-only root. */
    boolean hasDataDisk() {
        return Files.isSymbolicLink(file("/etc/systemd/system/deadwater.service.wants/deadwater-data.service"));
    }

    /** Whether a write to the root reaches the card. An overlay sends it to memory. */
    boolean isRootWritable() {
        return lines("/proc/mounts").stream()
                .anyMatch(mount -> mount.matches("\\S+ / (?!overlay |rootfs )\\S+ rw\\b.*"));
    }

    boolean isServiceRunning() {
        return !lines("/sys/fs/cgroup/system.slice/deadwater.service/cgroup.procs")
                .isEmpty();
    }
}
