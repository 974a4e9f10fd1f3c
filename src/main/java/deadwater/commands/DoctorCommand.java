package deadwater.commands;

import deadwater.base.BadInput;
import deadwater.base.UserText;
import deadwater.commands.doctor.Finding;
import deadwater.commands.doctor.FolderCheck;
import deadwater.commands.doctor.HardwareChecks;
import deadwater.commands.doctor.LanguageCheck;
import deadwater.commands.doctor.LevelsCheck;
import deadwater.hosts.disk.FolderStore;
import deadwater.hosts.pads.PadFile;
import deadwater.hosts.pi.RaspberryPi;
import deadwater.hosts.sdcard.SdCard;
import deadwater.hosts.sdcard.StrayFiles;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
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
        ConfigLoader loader = options.loader();
        Config config;
        Finding settings;
        try {
            LoadedConfig loaded = loader.load();
            config = loaded.inForce();
            settings = checkSettings(loaded, loader.file(), config.game().folderMeant(board));
        } catch (BadInput refused) {
            config = loader.defaults();
            settings = Finding.failed(refused.getMessage() + " (the other checks use the defaults)");
        }

        Path dataDir = config.game().dataDir();
        Path folder = config.game().folderMeant(board);
        HardwareChecks hardware = new HardwareChecks(board, config.pinout());
        Map<String, Finding> findings = new LinkedHashMap<>(hardware.run());
        findings.put("config", settings);
        findings.put("data-dir", FolderCheck.run(board, dataDir, !DataFolder.isStandard(dataDir)));
        findings.put("levels", LevelsCheck.run(config.game().userLevels(folder)));
        SdCard card = loader.card();
        if (card != null) {
            findings.put("files", strayFiles(card));
        }
        findings.put("panel", hardware.panel(config.panel()));
        // A pad whose line cannot be read shows as one that has not been taught.
        PadFile pads = new PadFile(new FolderStore(folder), unreadable -> {});
        findings.put(
                "usb", hardware.usb(config.usb(), pads.read(), config.game().kiosk()));

        findings.put("languages", LanguageCheck.run(config.game().ownLanguages(folder)));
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

    private static Finding checkSettings(LoadedConfig config, Path file, Path dataFolder) {
        if (!config.skipped().isEmpty()) {
            return Finding.failed(config.skipped().get(0).getMessage() + " (the game passes over this)");
        }
        String panelDoubt = config.inForce().panelDoubt();
        if (panelDoubt != null) {
            return Finding.failed(panelDoubt);
        }
        GameKeys game = config.inForce().game();
        String source = Files.exists(file) ? file.toString() : "no file, so the defaults";
        return game.missingFrom(dataFolder)
                .map(fault -> Finding.failed(String.valueOf(fault.getMessage())))
                .or(() -> game.warning().or(config::warning).map(Finding::warning))
                .orElse(Finding.ok(
                        source + config.calibration().map(kept -> "; " + kept).orElse("")));
    }

    private void print(String check, Finding finding) {
        PrintWriter out = spec.commandLine().getOut();
        // A finding can quote a path, or the name that another program gave to a pin.
        out.println(check + ": " + UserText.printable(finding.toString()));
        out.flush();
    }
}
