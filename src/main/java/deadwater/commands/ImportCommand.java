package deadwater.commands;

import deadwater.base.BadInput;
import deadwater.base.UserText;
import deadwater.base.store.FileEntry;
import deadwater.game.transfer.Intake;
import deadwater.game.transfer.Receipt;
import deadwater.hosts.disk.FolderStore;
import deadwater.hosts.disk.UserFiles;
import deadwater.hosts.pi.RaspberryPi;
import deadwater.rules.campaign.UserLevels;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "import",
        description = "Add backups, saves, packs, levels and drafts to the data folder. Nothing is taken away.",
        footer = "%nExit status: 0 all is in the data folder, 2 something could not be taken in as it is.")
final class ImportCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", arity = "1..*", description = "A backup or a pack may be a zip or a folder.")
    private List<Path> files = new ArrayList<>();

    @Mixin
    private ConfigOptions configOptions = new ConfigOptions();

    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Override
    public Integer call() {
        GameKeys game = configOptions.loader().load().inForce().game();
        Path folder = game.folderMeant(RaspberryPi.local());
        Path levelsDir = game.levelsDir();
        PrintWriter out = spec.commandLine().getOut();
        out.println("data-dir: " + UserText.printable(folder.toString()));
        Intake intake = new Intake(
                new FolderStore(folder), () -> levelsDir == null ? UserLevels.EMPTY : UserFiles.levelsIn(levelsDir));
        int status = 0;
        for (Path file : files) {
            FileEntry entry;
            try {
                entry = UserFiles.entry(file);
            } catch (BadInput noSuchLevel) {
                complain(String.valueOf(noSuchLevel.getMessage()));
                status = Main.BAD_INPUT;
                continue;
            }
            Receipt receipt = intake.takeAndSave(List.of(entry), this::complain);
            receipt.news().forEach(news -> out.println(UserText.printable(file + ": " + news)));
            receipt.troubles().forEach(this::complain);
            status = receipt.troubles().isEmpty() ? status : Main.BAD_INPUT;
        }
        return status;
    }

    private void complain(String trouble) {
        spec.commandLine().getErr().println(UserText.printable(trouble));
    }
}
