package deadwater.commands;

import deadwater.base.BadInput;
import deadwater.base.UserText;
import deadwater.base.config.Builds;
import deadwater.base.config.ConfigKey;
import deadwater.base.config.ConfigValues;
import deadwater.base.device.HardwareFault;
import deadwater.commands.bringup.Calibration;
import deadwater.hosts.config.ConfigFile;
import deadwater.hosts.pads.LearntPad;
import deadwater.hosts.pi.input.UsbOptions;
import deadwater.leds.driver.Panel;
import deadwater.leds.driver.chips.Chips;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "calibrate",
        description =
                "Learn a USB pad, test the buttons, find the layout of the panel, and write it all to the config file.")
final class CalibrateCommand implements Runnable {
    @Option(names = "--usb", description = "Only learn a USB pad, or an arcade encoder that poses as a keyboard.")
    private boolean onlyUsb;

    @Mixin
    private ConfigOptions options = new ConfigOptions();

    @Spec
    private CommandSpec command = CommandSpec.create();

    @Override
    public void run() {
        ConfigLoader loader = options.loader(true);
        LoadedConfig loaded = loader.load();
        Config config = probing(loaded.written());
        if (onlyUsb) {
            LearntPad pad =
                    learnUsb(config).orElseThrow(() -> new BadInput("No button was learnt. Nothing was changed."));
            record(Map.of(UsbOptions.PAD, pad.toString()), loader.file());
            return;
        }
        Calibration found = ask(config);
        Map<ConfigKey, String> values = new LinkedHashMap<>();
        found.layout().ifPresent(layout -> values.putAll(withChip(layout, loader.flags())));
        found.pad().ifPresent(pad -> values.put(UsbOptions.PAD, pad.toString()));
        if (!values.isEmpty()) {
            record(values, loader.file());
        }
        if (found.layout().isPresent()) {
            forgetOlderLayout(loaded);
        }
        if (!found.faults().isEmpty()) {
            throw new HardwareFault(String.join(System.lineSeparator(), found.faults()));
        }
        if (found.layout().isEmpty()) {
            throw new BadInput("Stopped before the layout was confirmed. "
                    + (values.isEmpty() ? "Nothing" : "Only the pad") + " was changed.");
        }
    }

    /** A layout that was found by the buttons would stay in force if the file already had the new lines. */
    private static void forgetOlderLayout(LoadedConfig config) {
        try {
            config.forget();
        } catch (IOException e) {
            throw new BadInput(e.getMessage() + ". Delete it, or its layout is used in place of the new one.");
        }
    }

    /** A real panel may differ from what the config says. An emulated one cannot. */
    private Config probing(Config config) {
        Panel panel = onlyUsb ? config.panel() : config.panel().probe();
        return config.display().mayBePi() ? config.forCalibrating(panel) : config;
    }

    /** A layout means nothing without its chip, so a build or a chip that a flag named goes into the file too. */
    private static Map<ConfigKey, String> withChip(Map<ConfigKey, String> layout, ConfigValues flags) {
        Map<ConfigKey, String> values = new LinkedHashMap<>();
        for (ConfigKey key : List.of(Builds.KEY, Chips.CHIP)) {
            if (flags.isGiven(key)) {
                values.put(key, flags.get(key).text());
            }
        }
        values.putAll(layout);
        return values;
    }

    private static Calibration ask(Config config) {
        boolean inputIsTaken = config.display() == DisplayKind.MOCK || config.display() == DisplayKind.TERMINAL;
        try (Backend backend = Backend.open(config)) {
            return new Calibration(
                            backend.handheld(),
                            inputIsTaken ? InputStream.nullInputStream() : System.in,
                            // Made only now: the terminal display puts its own stream in the place of System.err.
                            StandardOutput.err())
                    .findAll(config.panel(), config.pinout(), backend.usb());
        }
    }

    private Optional<LearntPad> learnUsb(Config config) {
        if (config.display() != DisplayKind.PI) {
            throw new BadInput("USB pads are read only on a Pi, and the display is " + config.display() + ".");
        }
        try (Backend backend = Backend.open(config)) {
            return new Calibration(
                            backend.handheld(), System.in, command.commandLine().getErr())
                    .findPad(Objects.requireNonNull(backend.usb()))
                    .pad();
        }
    }

    private void record(Map<ConfigKey, String> values, Path file) {
        record(
                values,
                file,
                command.commandLine().getOut(),
                command.commandLine().getErr());
    }

    /** The lines are printed first, so the answers are not lost if the file cannot be written. */
    static void record(Map<ConfigKey, String> values, Path file, PrintWriter out, PrintWriter err) {
        values.forEach((key, value) -> out.println(key + " = " + value));
        out.flush();
        try {
            ConfigFile.update(file, values);
        } catch (IOException e) {
            throw new BadInput(file + " cannot be written. Put the lines above into it, or run calibrate with sudo.");
        }
        err.println(UserText.printable(
                "Written to " + file + ". If the game runs as a service: `sudo systemctl restart deadwater`."));
    }
}
