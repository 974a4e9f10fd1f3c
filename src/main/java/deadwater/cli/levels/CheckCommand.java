package deadwater.cli.levels;

import deadwater.core.BadInput;
import deadwater.core.Level;
import deadwater.core.State;
import deadwater.core.UserText;
import deadwater.files.Entry;
import deadwater.files.LevelFinder;
import deadwater.files.ShelfReader;
import deadwater.puzzle.campaign.FileNames;
import deadwater.puzzle.format.LevelFile;
import deadwater.puzzle.solve.Diagnosis;
import deadwater.puzzle.solve.Solution;
import deadwater.puzzle.solve.Solver;
import deadwater.puzzle.solve.Verdict;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "check",
        description = "Give each level's par, or say why it is broken or cannot be won.",
        footer = "%nExit status: 0 if every level can be won and each pack is within its limits, and otherwise 1.")
public final class CheckCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Parameters(paramLabel = "FILE-OR-FOLDER", arity = "1..*", description = "Level files, or folders or zips of them.")
    private List<Path> paths = List.of();

    private int lines;
    private int winnable;

    @Override
    public Integer call() {
        Solver solver = Solver.forCommandLine();
        for (Path path : paths) {
            Entry.OnDisk entry = Entry.of(path);
            int linesBefore = lines;
            if (!Files.exists(path)) {
                print(path + ": no such file or folder");
            } else if (entry.holdsFiles()) {
                new LevelFinder(file -> check(file, solver), this::print).search(entry);
                ShelfReader.limitsBrokenBy(entry).forEach(this::print);
            } else {
                check(entry, solver);
            }
            if (lines == linesBefore) {
                print(path + ": it holds no .level files");
            }
        }
        return winnable == lines ? 0 : 1;
    }

    private void check(Entry file, Solver solver) {
        Level level;
        try {
            level = LevelFile.parse(file.label(), file.text());
        } catch (BadInput broken) {
            print(String.valueOf(broken.getMessage()));
            return;
        }
        String name = level.name().isEmpty() ? FileNames.asLevelName(file.name()) : level.name();
        String author = level.author().isEmpty() ? "" : " by " + level.author();
        Solution solution = solver.fewestTurns(new State(level));
        String mark = switch (solution.verdict()) {
            case YES -> "par " + solution.moves().size();
            case NO -> "cannot be won: " + Diagnosis.obstacle(solver, level).sentence();
            case UNKNOWN -> "unknown: the search reached its limit before it found a win";
        };
        print(file.label() + ": \"" + name + "\"" + author + ": " + mark);
        winnable += solution.verdict() == Verdict.YES ? 1 : 0;
    }

    private void print(String line) {
        lines++;
        spec.commandLine().getOut().println(UserText.printable(line));
    }
}
