package deadwater.commands.levels;

import static java.nio.charset.StandardCharsets.UTF_8;

import deadwater.base.BadInput;
import deadwater.base.UserText;
import deadwater.base.store.FileEntry;
import deadwater.commands.levels.Checked.CheckStatus;
import deadwater.game.transfer.FileKind;
import deadwater.game.transfer.LevelFinder;
import deadwater.game.transfer.UserLevelsReader;
import deadwater.game.transfer.Zip;
import deadwater.hosts.disk.DiskEntry;
import deadwater.hosts.disk.UserFiles;
import deadwater.rules.Level;
import deadwater.rules.State;
import deadwater.rules.campaign.FileNames;
import deadwater.rules.format.LevelFile;
import deadwater.rules.solve.Diagnosis;
import deadwater.rules.solve.Solution;
import deadwater.rules.solve.Solver;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "check",
        description = "Give each level's par, or say why it is broken or cannot be won.",
        footer = "%nExit status: 0 if every level can be won and each pack is within its limits, and otherwise 1.")
public final class CheckCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Parameters(
            paramLabel = "FILE-OR-FOLDER",
            arity = "1..*",
            description = "Level files, folders or zips of them, or numbers like 4-3.")
    private List<Path> paths = List.of();

    @Option(names = "--csv", description = "Print a table for a spreadsheet, which also has idle enemies and copies.")
    private boolean csv;

    private @Nullable CheckTable table;
    private int reported;
    private int winnable;

    @Override
    public Integer call() {
        Solver solver = Solver.forCommandLine();
        table = csv ? new CheckTable(solver) : null;
        for (Path path : paths) {
            try {
                search(UserFiles.entry(path), solver);
            } catch (BadInput noSuchLevel) {
                report(Checked.broken(path.toString(), String.valueOf(noSuchLevel.getMessage())));
            }
        }
        if (table != null) {
            // The table is a file, so it is UTF-8 whatever the terminal's encoding.
            System.out.writeBytes(table.text().getBytes(UTF_8));
        }
        return winnable == reported ? 0 : 1;
    }

    private void search(FileEntry entry, Solver solver) {
        int before = reported;
        if (entry instanceof DiskEntry onDisk && !Files.exists(onDisk.path())) {
            reportBroken(entry.label(), "no such file or folder");
        } else if (FileKind.holdsFiles(entry)) {
            new LevelFinder(file -> reportFound(file, solver), this::reportBroken).search(entry);
            UserLevelsReader.limitsBrokenBy(entry).forEach(limit -> report(Checked.broken(entry.label(), limit)));
        } else {
            report(check(entry, solver));
        }
        if (reported == before) {
            reportBroken(entry.label(), "it holds no .level files");
        }
    }

    private void reportFound(FileEntry file, Solver solver) {
        if (Zip.hasUnknownCodePage(file)) {
            spec.commandLine()
                    .getErr()
                    .println(UserText.printable("warning: " + file.label()
                            + ": the zip does not say which code page this name is in, so it may be shown wrongly;"
                            + " give the level a name: line, or zip it again with UTF-8 names"));
        }
        report(check(file, solver));
    }

    private static Checked check(FileEntry file, Solver solver) {
        Level level;
        try {
            level = FileNames.named(LevelFile.parse(file.label(), file.text(LevelFile.LIMIT)), file.name());
        } catch (BadInput broken) {
            return Checked.broken(file.label(), String.valueOf(broken.getMessage()));
        }
        Solution solution = solver.fewestTurns(new State(level));
        return switch (solution.verdict()) {
            case YES ->
                new Checked(
                        file.label(), level, CheckStatus.WON, solution.moves().size(), "");
            case NO ->
                new Checked(
                        file.label(),
                        level,
                        CheckStatus.UNWINNABLE,
                        0,
                        "cannot be won: " + Diagnosis.obstacle(solver, level).sentence());
            case UNKNOWN ->
                new Checked(
                        file.label(),
                        level,
                        CheckStatus.UNKNOWN,
                        0,
                        "unknown: the search reached its limit before it found a win");
        };
    }

    private void reportBroken(String file, String reason) {
        report(Checked.broken(file, file + ": " + reason));
    }

    private void report(Checked checked) {
        reported++;
        winnable += checked.result() == CheckStatus.WON ? 1 : 0;
        if (table != null) {
            table.add(checked);
        } else {
            spec.commandLine().getOut().println(UserText.printable(checked.line()));
        }
    }
}
