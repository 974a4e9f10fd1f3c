package deadwater.commands.levels;

import deadwater.base.BadInput;
import deadwater.hosts.disk.UserFiles;
import deadwater.rules.Move;
import deadwater.rules.State;
import deadwater.rules.solve.Solution;
import deadwater.rules.solve.Solver;
import deadwater.rules.solve.Verdict;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "solve",
        description = "Find the best way to win a level.",
        footer = "%nExit status: 0 solvable, 1 not solvable, 2 bad input, 3 search limit reached.")
public final class SolveCommand implements Callable<Integer> {
    private static final int UNSOLVABLE = 1;
    private static final int LIMIT_REACHED = 3;

    @Spec
    private CommandSpec spec = CommandSpec.create();

    @Parameters(paramLabel = "FILE", description = "A level file, or a number like 4-3.")
    private Path file = Path.of("");

    @Option(names = "--by", paramLabel = "turns|distance", description = "What to keep least (default: turns).")
    private String by = "turns";

    @Override
    public Integer call() {
        Solution solution = solve(new State(UserFiles.level(file)));
        PrintWriter out = spec.commandLine().getOut();
        out.println("solvable: " + solution.verdict().name().toLowerCase(Locale.ROOT));
        if (solution.verdict() != Verdict.YES) {
            return solution.verdict() == Verdict.NO ? UNSOLVABLE : LIMIT_REACHED;
        }
        out.println("turns: " + solution.moves().size());
        out.println("distance: " + solution.distance());
        out.println("moves: " + Move.spell(solution.moves()));
        return 0;
    }

    private Solution solve(State start) {
        return switch (by.toLowerCase(Locale.ROOT)) {
            case "turns" -> Solver.forCommandLine().fewestTurns(start);
            case "distance" -> Solver.forCommandLine().leastDistance(start);
            default -> throw new BadInput("--by is '" + by + "'; it takes turns or distance");
        };
    }
}
