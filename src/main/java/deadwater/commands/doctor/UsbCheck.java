package deadwater.commands.doctor;

import deadwater.base.device.Button;
import deadwater.hosts.pads.LearntPad;
import deadwater.hosts.pi.RaspberryPi;
import deadwater.hosts.pi.Remedy;
import deadwater.hosts.pi.input.InputFolder;
import deadwater.hosts.pi.input.UsbButtons;
import deadwater.hosts.pi.input.UsbOptions;
import deadwater.hosts.pi.input.UsbOptions.KeyboardOwner;
import deadwater.hosts.pi.kernel.InputDevice;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Which USB pads and keyboards the game would use. It is never a failure, since one can be plugged in later. */
record UsbCheck(RaspberryPi board, UsbOptions options, Collection<LearntPad> taught, boolean kiosk) {
    Finding run(Function<Path, Optional<InputDevice>> opener, boolean hasWiredButtons) {
        List<Path> nodes = InputFolder.nodes(board.root().resolve("dev"));
        Optional<String> forbidden = nodes.isEmpty() ? Optional.empty() : inputGroupProblem(nodes.get(0));
        if (forbidden.isPresent()) {
            return Finding.warning("USB pads and keyboards cannot be used. " + forbidden.get());
        }
        List<String> found = new ArrayList<>();
        boolean guesses = false;
        for (Path node : nodes) {
            Optional<InputDevice> opened = opener.apply(node);
            if (opened.isEmpty()) {
                return Finding.skipped(
                        Remedy.of("needs sudo, or the group input", "a device was still being plugged in or out"));
            }
            try (InputDevice device = opened.get()) {
                if (options.isPlayedWith(device)) {
                    found.add(UsbButtons.describe(device) + originOfButtons(device));
                    guesses |= !unknownOn(device).isEmpty();
                }
            }
        }
        if (guesses && kiosk) {
            return Finding.warning(String.join("; ", found) + ". A kiosk does not ask, so those buttons are guessed."
                    + " To teach the pad, start once with kiosk = no and press it.");
        }
        if (!found.isEmpty()) {
            return Finding.ok(String.join("; ", found));
        }
        String none = options.keyboard() == KeyboardOwner.CONSOLE
                ? "no pad is plugged in, and keyboards are left to the console"
                : "no pad or keyboard is plugged in";
        return hasWiredButtons
                ? Finding.ok(none)
                : Finding.warning("No button has a pin, and " + none + ". Plug in a pad to play.");
    }

    private String originOfButtons(InputDevice device) {
        if (options.hasLearnt(device)) {
            return ", as learnt";
        }
        if (wasTaught(device)) {
            return ", as taught on the panel";
        }
        String unnamed = unknownOn(device).stream().map(Button::name).collect(Collectors.joining(", "));
        return unnamed.isEmpty() ? "" : ", which does not name " + unnamed;
    }

    private List<Button> unknownOn(InputDevice device) {
        return wasTaught(device) ? List.of() : options.unnamedOn(device);
    }

    private boolean wasTaught(InputDevice device) {
        return options.canBeTaught(device)
                && taught.stream().anyMatch(pad -> pad.id().equals(device.id()));
    }

    private Optional<String> inputGroupProblem(Path node) {
        try {
            return new GroupCheck(board).problem("/dev/input/" + node.getFileName(), "input");
        } catch (IOException unplugged) {
            return Optional.empty();
        }
    }
}
