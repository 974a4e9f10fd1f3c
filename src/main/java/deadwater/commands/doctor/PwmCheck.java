package deadwater.commands.doctor;

import deadwater.base.device.HardwareFault;
import deadwater.hosts.pi.Pin;
import deadwater.hosts.pi.PwmChannel;
import deadwater.hosts.pi.RaspberryPi;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Whether the piezo could sound. It is never a failure, since the game plays without sound. */
final class PwmCheck {
    private PwmCheck() {}

    static Finding run(RaspberryPi board, @Nullable Pin piezo) {
        if (piezo == null) {
            return Finding.skipped("pin-piezo is none");
        }
        PwmChannel pwm;
        try {
            pwm = PwmChannel.find(board, piezo);
        } catch (HardwareFault off) {
            return Finding.warning(String.valueOf(off.getMessage()));
        }
        Optional<String> fault = fault(board, piezo, pwm);
        if (fault.isPresent()) {
            return Finding.warning(fault.get() + " " + PwmChannel.fix(piezo));
        }
        Path chip = pwm.chipFolder();
        return board.usable().test(chip)
                ? Finding.ok(chip.getFileName() + ", channel " + pwm.channel())
                : Finding.warning("No permission to use " + chip + ", so the piezo is silent. Run `sudo usermod -aG"
                        + " gpio " + board.user() + "`, then log in again.");
    }

    /** It goes by the running system, since config.txt may have been edited since the boot. */
    private static Optional<String> fault(RaspberryPi board, Pin piezo, PwmChannel pwm) {
        Map<Integer, Integer> functions = pinFunctions(board, pwm);
        Integer function = functions.get(piezo.bcm());
        if (function == null && !functions.isEmpty()) {
            String pins = functions.keySet().stream().map(String::valueOf).collect(Collectors.joining(" and "));
            return Optional.of("PWM comes out on GPIO " + pins + ", but the piezo is on " + piezo + ".");
        }
        if (function != null && function != PwmChannel.function(piezo)) {
            return Optional.of("With func=" + function + ", GPIO " + piezo.bcm() + " is not given to the PWM.");
        }
        return board.lines("/proc/asound/cards").stream().anyMatch(card -> card.contains("bcm2835 Headphones"))
                ? Optional.of("The Pi's analogue audio is on, and shares the PWM with the piezo.")
                : Optional.empty();
    }

    /**
     * The PWM's pins, each with its function. The kernel offers the same channel whichever pin it comes out on, so only
     * the device tree tells. Empty if the tree does not say it in the way that the overlays do.
     */
    private static Map<Integer, Integer> pinFunctions(RaspberryPi board, PwmChannel pwm) {
        List<Integer> groups = cells(pwm.chipFolder().resolve("device/of_node/pinctrl-0"));
        Map<Integer, Integer> byPin = new TreeMap<>();
        try (Stream<Path> tree = Files.walk(board.file("/sys/firmware/devicetree/base"))) {
            for (Path handle : tree.filter(file -> file.endsWith("phandle")).toList()) {
                List<Integer> functions = cells(handle.resolveSibling("brcm,function"));
                if (!functions.isEmpty() && !Collections.disjoint(groups, cells(handle))) {
                    List<Integer> pins = cells(handle.resolveSibling("brcm,pins"));
                    for (int i = 0; i < pins.size(); i++) {
                        // One function may stand for all the pins.
                        byPin.put(pins.get(i), functions.get(i % functions.size()));
                    }
                }
            }
            return byPin;
        } catch (IOException | UncheckedIOException noTree) {
            return Map.of();
        }
    }

    /** The numbers of a device-tree property. One that is not there has none. */
    private static List<Integer> cells(Path property) {
        try {
            IntBuffer cells = ByteBuffer.wrap(Files.readAllBytes(property)).asIntBuffer();
            return IntStream.range(0, cells.limit()).mapToObj(cells::get).toList();
        } catch (IOException absent) {
            return List.of();
        }
    }
}
