package deadwater.hosts.pi;

import deadwater.base.device.HardwareFault;
import deadwater.hosts.pi.kernel.GpioChip;
import deadwater.hosts.pi.kernel.SystemCallFailure;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The GPIO chip behind the 40-pin header, as the kernel describes it at one moment. Reading it claims no pin, so it
 * can be done while a game runs.
 *
 * @param holders the name that each busy pin was claimed under, by GPIO number
 */
public record Header(String device, String label, Map<Integer, String> holders) {
    /** How the label starts on every Pi: pinctrl-bcm2835, pinctrl-bcm2711 or pinctrl-rp1. The chip's number varies. */
    private static final String LABEL = "pinctrl-";

    public Header {
        holders = Map.copyOf(holders);
    }

    /** Whether this is a Pi 4, a Pi 400 or a Compute Module 4. */
    boolean isPi4() {
        return label.endsWith("bcm2711");
    }

    /** Whether this is one of the Pi 5 family, whose header belongs to a chip of its own. */
    public boolean isPi5() {
        return label.endsWith("rp1");
    }

    /** Throws a {@link HardwareFault} if the game could not reach the header. */
    public static Header read(RaspberryPi board) {
        Optional<Header> header = find(board);
        if (header.isEmpty()) {
            board.requireGpio();
            throw new HardwareFault("No GPIO chip is labelled " + LABEL + "..., so the header cannot be found."
                    + " Use the kernel of Raspberry Pi OS.");
        }
        return header.get();
    }

    static Optional<Header> find(RaspberryPi board) {
        for (Path chip : board.gpioChips()) {
            if (board.usable().test(chip)) {
                Optional<Header> header = Contexts.explained(
                        () -> describe(chip), failure -> chip + " cannot be read: " + failure.getMessage());
                if (header.isPresent()) {
                    return header;
                }
            }
        }
        return Optional.empty();
    }

    private static Optional<Header> describe(Path device) {
        try (GpioChip chip = new GpioChip(device)) {
            String label = chip.label();
            if (!label.startsWith(LABEL)) {
                return Optional.empty();
            }
            Map<Integer, String> holders = new HashMap<>();
            for (int bcm = 0; bcm <= Pin.MAX_BCM; bcm++) {
                Optional<String> holder = chip.holder(bcm);
                if (holder.isPresent()) {
                    holders.put(bcm, holder.get());
                }
            }
            return Optional.of(new Header(device.toString(), label, holders));
        } catch (SystemCallFailure notTheHeader) {
            return Optional.empty();
        }
    }
}
