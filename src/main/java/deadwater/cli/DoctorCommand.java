package deadwater.cli;

import deadwater.config.ConfigValues;
import deadwater.core.BadInput;
import deadwater.core.UserText;
import deadwater.doctor.Finding;
import deadwater.doctor.FolderCheck;
import deadwater.doctor.HardwareChecks;
import deadwater.doctor.LevelsCheck;
import deadwater.pi.RaspberryPi;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "doctor",
        description = "Check the board, its devices and the settings, and say how to fix each fault.",
        footer = "%nExit status: 0 no check failed, 2 bad settings, 4 any other check failed.")
final class DoctorCommand implements Callable<Integer> {
    @Mixin
    private ConfigOptions options = new ConfigOptions();

    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Override
    public Integer call() {
        RaspberryPi board = RaspberryPi.local();
        Config defaults = Config.of(new ConfigValues());
        Config config;
        Finding settings;
        try {
            config = options.load();
            Path folder = FolderCheck.folderToCheck(board, config.game().dataDir(), isDataDirChosen(config, defaults));
            String source = Files.exists(options.file()) ? options.file().toString() : "no file, so the defaults";
            Finding otherwise = config.game().warning().map(Finding::warning).orElse(Finding.ok(source));
            settings = config.game().playlistFault(folder).map(Finding::failed).orElse(otherwise);
        } catch (BadInput refused) {
            config = defaults;
            settings = Finding.failed(refused.getMessage() + " (the other checks use the defaults)");
        }

        Path dataDir = config.game().dataDir();
        boolean chosen = isDataDirChosen(config, defaults);
        HardwareChecks hardware = new HardwareChecks(board, config.pinout());
        Map<String, Finding> findings = new LinkedHashMap<>(hardware.run());
        findings.put("config", settings);
        findings.put("data-dir", FolderCheck.run(board, dataDir, chosen));
        findings.put("levels", LevelsCheck.run(FolderCheck.folderToCheck(board, dataDir, chosen)));
        findings.put("panel", hardware.panel(config.panel()));
        findings.put("usb", hardware.usb(config.usb()));

        findings.forEach(this::print);
        if (settings.isFailure()) {
            return Main.BAD_INPUT;
        }
        return findings.values().stream().anyMatch(Finding::isFailure) ? Main.HARDWARE_FAULT : 0;
    }

    private static boolean isDataDirChosen(Config config, Config defaults) {
        return !config.game().dataDir().equals(defaults.game().dataDir());
    }

    private void print(String check, Finding finding) {
        PrintWriter out = spec.commandLine().getOut();
        // A finding can quote a path, or the name that another program gave to a pin.
        out.println(check + ": " + UserText.printable(finding.toString()));
        out.flush();
    }
}
