package deadwater.commands;

import deadwater.base.BadInput;
import deadwater.game.editor.Draft;
import deadwater.game.editor.Edit;
import deadwater.game.screens.Destination;
import deadwater.hosts.disk.CampaignEntry;
import deadwater.hosts.disk.UserFiles;
import deadwater.rules.Level;
import deadwater.rules.campaign.FileNames;
import deadwater.rules.format.LevelFile;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "edit", description = "Open the level editor.")
final class EditCommand implements Runnable {
    @Parameters(
            paramLabel = "FILE",
            arity = "0..1",
            description =
                    "A level file, which need not exist yet, or a number like 4-3 (default: the last one edited).")
    private @Nullable Path file;

    @Mixin
    private ConfigOptions configOptions = new ConfigOptions();

    @Override
    public void run() {
        ConfigLoader loader = configOptions.loader();
        LoadedConfig config = loader.loadForPlay();
        if (config.inForce().game().kiosk()) {
            throw new BadInput("a kiosk has no editor; add --kiosk=no to edit on this machine");
        }
        PlayCommand.play(
                config, loader.card(), null, null, file == null ? Destination.OpenEditor.AS_LEFT : opening(file));
    }

    // A fault is reported here, in the terminal, before any window has opened.
    private static Destination opening(Path file) {
        if (CampaignEntry.isMeantBy(file)) {
            Level level = UserFiles.level(file);
            return new Destination.OpenEditor(workspace -> workspace.openCopy(level));
        }
        if (!Files.notExists(file)) {
            Draft.parse(file.toString(), UserFiles.text(file, LevelFile.LIMIT));
        } else if (!FileNames.endsWith(file.toString(), FileNames.LEVEL)) {
            throw new BadInput(file + ": no such file; to make a new level, give a name that ends in .level");
        }
        return new Destination.OpenEditor(
                Edit.open(file.toAbsolutePath().normalize().toString()));
    }
}
