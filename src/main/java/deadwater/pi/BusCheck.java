package deadwater.pi;

import deadwater.device.HardwareFault;
import deadwater.driver.BusNeeds;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Optional;

/** Whether the Pi's SPI port, as it is set up, can give a panel what it needs. */
public final class BusCheck {
    private static final int USUAL_BUFFER_BYTES = 4096;

    private BusCheck() {}

    /**
     * Returns a warning if something could not be checked.
     *
     * @throws HardwareFault if the panel would not work, or would be harmed
     */
    public static Optional<String> run(RaspberryPi board, Header header, BusNeeds needs) {
        requireBuffer(board, needs.longestSend());
        if (!needs.steadyClock() || header.isPi5()) {
            return Optional.empty();
        }
        Optional<BootConfig> boot = BootConfig.read(board);
        String fix = header.isPi4() ? "core_freq=500 and core_freq_min=500" : "core_freq=250";
        if (boot.isEmpty()) {
            return Optional.of(BootConfig.FILE + " cannot be read, so the core clock was not checked."
                    + " This panel needs " + fix + ", or it may turn full white.");
        }
        if (!isCoreClockSteady(boot.get(), header)) {
            throw new HardwareFault("The Pi's core clock changes with its load, and the SPI clock with it. That would"
                    + " turn this panel full white, which overloads its supply. Add " + fix + " under [all] in "
                    + BootConfig.FILE + ", and reboot before you start the game.");
        }
        return Optional.empty();
    }

    /** The kernel sets SPI's divider for the highest core clock, so SPI runs too slowly whenever the core slows down. */
    private static boolean isCoreClockSteady(BootConfig boot, Header header) {
        int usualHighest = !header.isPi4() ? 400 : boot.number("hdmi_enable_4kp60", 0) == 1 ? 550 : 500;
        int highest = boot.number("core_freq", boot.number("gpu_freq", usualHighest));
        int lowest = boot.number("core_freq_min", boot.number("gpu_freq_min", header.isPi4() ? 200 : 250));
        return lowest >= highest || boot.number("force_turbo", 0) == 1;
    }

    private static void requireBuffer(RaspberryPi board, int bytes) {
        int limit = bufferBytes(board);
        if (bytes > limit) {
            throw new HardwareFault("This panel takes " + bytes + " bytes at a time, and the SPI driver sends at most "
                    + limit + ". Add spidev.bufsiz=65536 to the one line of /boot/firmware/cmdline.txt, and reboot.");
        }
    }

    private static int bufferBytes(RaspberryPi board) {
        try {
            return Integer.parseInt(Files.readString(board.root().resolve("sys/module/spidev/parameters/bufsiz"))
                    .strip());
        } catch (IOException | NumberFormatException unknown) {
            return USUAL_BUFFER_BYTES;
        }
    }
}
