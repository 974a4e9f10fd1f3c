package deadwater.commands;

import deadwater.base.BadInput;
import deadwater.base.UserText;
import deadwater.base.store.FileEntry;
import deadwater.base.store.Store;
import deadwater.game.progress.SaveFile;
import deadwater.game.progress.Saved;
import deadwater.game.transfer.Backup;
import deadwater.hosts.disk.DiskEntry;
import deadwater.hosts.disk.FolderStore;
import deadwater.hosts.disk.SafeFile;
import deadwater.hosts.disk.UserFiles;
import deadwater.hosts.jvm.LocalServices;
import deadwater.hosts.pi.RaspberryPi;
import deadwater.rules.campaign.FileNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "export",
        description = "Write a backup of the progress, the levels, the packs, the drafts and your languages.",
        footer = "%nExit status: 0 all is in the backup, 1 something was left out, 2 no backup was written.")
final class ExportCommand implements Callable<Integer> {
    private static final int INCOMPLETE = 1;

    @Parameters(
            paramLabel = "OUT.zip",
            description = "The backup. It replaces only an earlier backup, and keeps a copy of one that holds more.")
    private Path file = Path.of("");

    @Mixin
    private ConfigOptions configOptions = new ConfigOptions();

    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Override
    public Integer call() {
        GameKeys game = configOptions.loader().load().inForce().game();
        RaspberryPi board = RaspberryPi.local();
        Path folder = game.folderMeant(board);
        if (!Files.isDirectory(folder) || !Files.isReadable(folder)) {
            throw new BadInput(UserText.printable(folder + ": there is no data folder here that you can read; "
                    + (board.hasService() ? "use sudo for the service's, or " : "") + "name one with --data-dir"));
        }
        requireFreeName();
        Store store = new FolderStore(folder);
        FileEntry[] moreLevels = Stream.ofNullable(game.levelsDir())
                .filter(other -> !other.toAbsolutePath().equals(folder))
                .map(DiskEntry::new)
                .toArray(FileEntry[]::new);
        Backup backup = new Backup(store, storedSave(store), Map.of());
        List<String> leftOut = new ArrayList<>();
        try {
            // A wrong folder, a damaged save or a slip between export and import must not cost the one good backup.
            if (Files.exists(file) && backup.lacksPartOf(new DiskEntry(file), moreLevels)) {
                keepEarlierBackup();
            }
            SafeFile.writeBytes(file, out -> backup.writeTo(out, leftOut::add, moreLevels));
        } catch (IOException e) {
            throw new BadInput(UserText.printable("cannot write " + file + ": " + UserFiles.cause(e)));
        }
        spec.commandLine().getOut().println("data-dir: " + UserText.printable(folder.toString()));
        spec.commandLine().getOut().println("backup: " + UserText.printable(file.toString()));
        leftOut.forEach(line -> spec.commandLine().getErr().println(UserText.printable(line)));
        return leftOut.isEmpty() ? 0 : INCOMPLETE;
    }

    private void keepEarlierBackup() throws IOException {
        String stem = FileNames.without(new DiskEntry(file).name(), FileNames.ZIP);
        int number = 0;
        Path kept;
        do {
            kept = file.resolveSibling(stem + "-earlier-" + ++number + FileNames.ZIP);
        } while (Files.exists(kept, LinkOption.NOFOLLOW_LINKS));
        SafeFile.copy(file, kept);
        spec.commandLine()
                .getErr()
                .println(
                        UserText.printable(file + " held things that the data folder lacks, so it is kept as " + kept));
    }

    private void requireFreeName() {
        DiskEntry old = new DiskEntry(file);
        if (!FileNames.endsWith(old.name(), FileNames.ZIP)) {
            throw new BadInput(UserText.printable(file + ": a backup is a zip; give it a name ending in .zip"));
        }
        if (Files.exists(file) && !(old.isFile() && (file.toFile().length() == 0 || Backup.isNothingElse(old)))) {
            throw new BadInput(UserText.printable(file + " is not a backup, so it is not replaced; give another name"));
        }
    }

    /** Only this, and not a save that is joined to it, says which game is open. */
    private static Saved storedSave(Store store) {
        try {
            return new SaveFile(store, LocalServices.LOG).peek().orElse(Saved.NOTHING);
        } catch (IOException | BadInput reportedByTheBackup) {
            return Saved.NOTHING;
        }
    }
}
