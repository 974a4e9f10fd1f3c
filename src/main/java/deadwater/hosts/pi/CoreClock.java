package deadwater.hosts.pi;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * The range of the core clock in this boot, in MHz, as the firmware told it to the kernel. Before the Pi 5, the kernel
 * sets SPI's divider for the top of that range, so SPI runs too slowly whenever the core slows down.
 */
public record CoreClock(long slowest, long fastest) {
    /** Where {@code deadwater-boot.service} leaves what only root can find out. A reboot empties it. */
    static final String BOOT_NOTES = "run/deadwater-boot";

    private static final String IN_KERNEL = "sys/kernel/debug/clk/fw-clk-core";
    private static final int HERTZ_IN_MEGAHERTZ = 1_000_000;

    /** Empty if neither the kernel nor the notes tell this user. */
    public static Optional<CoreClock> read(RaspberryPi board) {
        for (String source : List.of(IN_KERNEL, BOOT_NOTES)) {
            Path folder = board.root().resolve(source);
            long slowest = megahertz(folder.resolve("clk_min_rate"));
            long fastest = megahertz(folder.resolve("clk_max_rate"));
            if (slowest > 0 && fastest >= slowest) {
                return Optional.of(new CoreClock(slowest, fastest));
            }
        }
        return Optional.empty();
    }

    public boolean followsLoad() {
        return slowest < fastest;
    }

    /** Zero if it is unknown. */
    private static long megahertz(Path file) {
        try {
            return Long.parseLong(Files.readString(file).strip()) / HERTZ_IN_MEGAHERTZ;
        } catch (IOException | NumberFormatException unknown) {
            return 0;
        }
    }
}
