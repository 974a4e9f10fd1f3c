package deadwater.commands;

import deadwater.base.BadInput;
import deadwater.base.UserText;
import deadwater.base.config.ConfigValues;
import deadwater.commands.doctor.Finding;
import deadwater.commands.doctor.FolderCheck;
import deadwater.commands.doctor.HardwareChecks;
import deadwater.commands.doctor.LevelsCheck;
import deadwater.hosts.disk.FolderStore;
import deadwater.hosts.disk.UserLevelsReader;
import deadwater.hosts.pi.RaspberryPi;
import deadwater.hosts.pi.input.PadFile;
import deadwater.hosts.sdcard.SdCard;
import deadwater.hosts.sdcard.StrayFiles;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
            CalibratedConfig calibrated = options.loadCalibrated();
            config = calibrated.inForce();
            Path folder = FolderCheck.folderToCheck(board, config.game().dataDir(), isDataDirChosen(config, defaults));
            String source = Files.exists(options.file()) ? options.file().toString() : "no file, so the defaults";
            Finding otherwise = config.game()
                    .warning()
                    .or(calibrated::warning)
                    .map(Finding::warning)
                    .orElse(Finding.ok(source
                            + calibrated.calibration().map(kept -> "; " + kept).orElse("")));
            settings = config.game().playlistFault(folder).map(Finding::failed).orElse(otherwise);
        } catch (BadInput refused) {
            Optional<Config> rest = CardSettings.withoutMistakes();
            config = rest.orElse(defaults);
            String others = rest.isPresent() ? "the game passes over this" : "the other checks use the defaults";
            settings = Finding.failed(refused.getMessage() + " (" + others + ")");
        }

        Path dataDir = config.game().dataDir();
        boolean chosen = isDataDirChosen(config, defaults);
        HardwareChecks hardware = new HardwareChecks(board, config.pinout());
        Map<String, Finding> findings = new LinkedHashMap<>(hardware.run());
        findings.put("config", settings);
        findings.put("data-dir", FolderCheck.run(board, dataDir, chosen));
        Path folder = FolderCheck.folderToCheck(board, dataDir, chosen);
        SdCard card = SdCard.local();
        if (card == null) {
            findings.put("levels", LevelsCheck.run(config.game().userLevels(folder)));
        } else {
            // The card's levels are where they are, even if its settings cannot be used.
            findings.put("levels", LevelsCheck.run(UserLevelsReader.read(folder, card.levels())));
            findings.put("files", strayFiles(card));
        }
        findings.put("panel", hardware.panel(config.panel()));
        // A pad whose line cannot be read shows as one that has not been taught.
        PadFile pads = new PadFile(new FolderStore(folder), unreadable -> {});
        findings.put(
                "usb", hardware.usb(config.usb(), pads.read(), config.game().kiosk()));

        findings.forEach(this::print);
        if (settings.isFailure()) {
            return Main.BAD_INPUT;
        }
        return findings.values().stream().anyMatch(Finding::isFailure) ? Main.HARDWARE_FAULT : 0;
    }

    private static Finding strayFiles(SdCard card) {
        List<String> strays = StrayFiles.on(card);
        return strays.isEmpty() ? Finding.ok("each is in its place") : Finding.warning(String.join(" ", strays));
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
