package deadwater.hosts.pi;

import deadwater.base.device.HardwareFault;
import deadwater.hosts.pi.Pinout.SpiDevice;
import deadwater.leds.driver.BusNeeds;
import deadwater.leds.driver.BusNeeds.Timing;
import java.nio.file.Files;
import java.nio.file.Path;

/** Whether the Pi's SPI port, as it is set up, can give a panel what it needs. */
public final class BusCheck {
    private static final int USUAL_BUFFER_BYTES = 4096;

    // Heat or a low supply brings the core clock down to this. A Pi 4 goes on to 200, which the LEDs still read
    // rightly.
    private static final int SAFE_MEGAHERTZ = 250;

    private BusCheck() {}

    /**
     * Call it before anything is sent. What cannot be found out counts as a fault.
     *
     * @throws HardwareFault if the panel would not work, or could be harmed
     */
    public static void run(RaspberryPi board, Header header, SpiDevice spi, BusNeeds needs) {
        requireBuffer(board, needs.longestSend());
        // A Pi 5's ports all have DMA, and a clock of their own.
        if (needs.timing() != Timing.ANY && !header.isPi5()) {
            requireDma(board, spi);
            if (needs.timing() != Timing.VOUCHED) {
                requireSteadyClock(board, header);
            }
        }
    }

    /** SPI1 and SPI2 never have DMA. For every other port it depends on the device tree. */
    private static void requireDma(RaspberryPi board, SpiDevice spi) {
        Path channels = board.root().resolve("sys/class/spi_master/spi" + spi.bus() + "/of_node/dmas");
        if (!Files.exists(channels)) {
            String fix = spi.bus() != 0
                    ? "Move the panel to header pin 19, and set spi-device = /dev/spidev0.0."
                    : Remedy.of(
                            "Use the kernel and the device tree of Raspberry Pi OS, which give it DMA.",
                            "Put back the .dtb files that came with the card.");
            throw new HardwareFault(spi.path() + " has no DMA on this Pi, so it pauses within a picture, which garbles"
                    + " this panel's colours. " + fix);
        }
    }

    private static void requireSteadyClock(RaspberryPi board, Header header) {
        String lowest = "core_freq=" + SAFE_MEGAHERTZ + (header.isPi4() ? " and core_freq_min=" + SAFE_MEGAHERTZ : "");
        String usual = header.isPi4() ? "core_freq_fixed=1" : lowest;
        CoreClock clock = CoreClock.read(board)
                .orElseThrow(() -> unsteady(
                        "The Pi's core clock cannot be read"
                                + Remedy.of(
                                        " without sudo or deadwater-boot.service, or on a kernel with no debugfs.",
                                        " from its firmware."),
                        usual));
        BootConfig booted = BootConfig.asBooted(board);
        boolean wasFixed = booted.isCertainlyOn("core_freq_fixed");
        if (clock.followsLoad()) {
            String moves = "Since this boot, the Pi's core clock moves between " + clock.slowest() + " and "
                    + clock.fastest() + " MHz.";
            throw wasFixed
                    ? unsteady(moves + " Its firmware may be too old to know core_freq_fixed.", lowest)
                    : unsteady(moves, usual);
        }
        // The range alone does not tell core_freq_fixed from force_turbo, which gives way to throttling.
        if (clock.fastest() > SAFE_MEGAHERTZ && (!wasFixed || booted.mayBeOn("force_turbo"))) {
            String exposed = "The Pi's core clock is at " + clock.fastest() + " MHz, but heat or a low supply could"
                    + " lower it, as they can with force_turbo.";
            String unknown = " core_freq_fixed counts only after a boot with the package's deadwater-boot.service;"
                    + " without that, use " + lowest + ".";
            throw unsteady(BootConfig.wasCopied(board) ? exposed : exposed + unknown, usual);
        }
    }

    private static HardwareFault unsteady(String cause, String lines) {
        return new HardwareFault(cause + " A clock that slows down would turn this panel full white and overload its"
                + " supply, so nothing is sent. "
                + Remedy.of(
                        "Have " + lines + " under [all] in " + BootConfig.FILE + ", take out any other line that"
                                + " starts with core_freq or force_turbo, and reboot.",
                        "Put back the config.txt that came with the card, which fixes the clock.")
                + " If you have measured that the clock never changes, set steady-clock = yes.");
    }

    static void requireBuffer(RaspberryPi board, int bytes) {
        long limit = board.readNumber("sys/module/spidev/parameters/bufsiz", USUAL_BUFFER_BYTES);
        if (bytes > limit) {
            throw new HardwareFault("This panel takes " + bytes + " bytes at a time, and the SPI driver sends at most "
                    + limit + ". Add spidev.bufsiz=65536 to the one line of /boot/firmware/cmdline.txt, and reboot.");
        }
    }
}
