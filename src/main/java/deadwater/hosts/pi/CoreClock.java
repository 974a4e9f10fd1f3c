package deadwater.hosts.pi;

import java.util.List;
import java.util.Optional;

/**
 * The range of the core clock in this boot, in MHz, as the firmware told it to the kernel. Before the Pi 5, the kernel
 * sets SPI's divider for the top of that range, so SPI runs too slowly whenever the core slows down.
 */
public record CoreClock(long slowest, long fastest) {
    /** Where {@code deadwater-boot.service} leaves what only root can find out. A reboot empties it. */
    static final String BOOT_RECORDS = "run/deadwater-boot";

    private static final String IN_KERNEL = "sys/kernel/debug/clk/fw-clk-core";
    private static final int HERTZ_IN_MEGAHERTZ = 1_000_000;

    /** Empty if this user can read neither the kernel's files nor the copies made at boot. */
    public static Optional<CoreClock> read(RaspberryPi board) {
        for (String source : List.of(IN_KERNEL, BOOT_RECORDS)) {

            long slowest = board.readNumber(source + "/clk_min_rate", 0) / HERTZ_IN_MEGAHERTZ;
            long fastest = board.readNumber(source + "/clk_max_rate", 0) / HERTZ_IN_MEGAHERTZ;
            if (slowest > 0 && fastest >= slowest) {
                return Optional.of(new CoreClock(slowest, fastest));
            }
        }
        return Optional.empty();
    }

    public boolean followsLoad() {
        return slowest < fastest;
    }
}
