package deadwater.doctor;

import deadwater.device.Button;
import deadwater.pi.RaspberryPi;
import deadwater.pi.input.InputFolder;
import deadwater.pi.input.LearntPad;
import deadwater.pi.input.UsbButtons;
import deadwater.pi.input.UsbOptions;
import deadwater.pi.kernel.InputDevice;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Which USB pads and keyboards the game would use. It is never a failure, since one can be plugged in later. */
record UsbCheck(RaspberryPi board, UsbOptions options, Collection<LearntPad> taught) {
    Finding run(Function<Path, Optional<InputDevice>> opener, boolean hasWiredButtons) {
        List<Path> nodes = InputFolder.nodes(board.root().resolve("dev"));
        Optional<String> forbidden = nodes.isEmpty() ? Optional.empty() : inputGroupProblem(nodes.get(0));
        if (forbidden.isPresent()) {
            return Finding.warning("USB pads and keyboards cannot be used. " + forbidden.get());
        }
        List<String> found = new ArrayList<>();
        for (Path node : nodes) {
            Optional<InputDevice> opened = opener.apply(node);
            if (opened.isEmpty()) {
                return Finding.skipped("needs sudo, or the group input");
            }
            try (InputDevice device = opened.get()) {
                if (options.takes(device)) {
                    found.add(UsbButtons.describe(device) + originOfButtons(device));
                }
            }
        }
        if (!found.isEmpty()) {
            return Finding.ok(String.join("; ", found));
        }
        return hasWiredButtons
                ? Finding.ok("no pad or keyboard is plugged in")
                : Finding.warning("No button has a pin, and no pad or keyboard is plugged in. Plug one in to play.");
    }

    private String originOfButtons(InputDevice device) {
        if (options.hasLearnt(device)) {
            return ", as learnt";
        }
        if (options.canBeTaught(device)
                && taught.stream().anyMatch(pad -> pad.id().equals(device.id()))) {
            return ", as taught on the panel";
        }
        String unnamed = options.unnamedOn(device).stream().map(Button::name).collect(Collectors.joining(", "));
        return unnamed.isEmpty() ? "" : ", which does not name " + unnamed;
    }

    private Optional<String> inputGroupProblem(Path node) {
        try {
            return new GroupCheck(new Machine(board.root()), board.user())
                    .problem("/dev/input/" + node.getFileName(), "input");
        } catch (IOException unplugged) {
            return Optional.empty();
        }
    }
}
