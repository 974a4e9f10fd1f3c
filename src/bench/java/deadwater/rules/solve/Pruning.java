package deadwater.rules.solve;

import deadwater.hosts.disk.UserFiles;
import deadwater.rules.Level;
import deadwater.rules.State;
import deadwater.rules.campaign.Campaign;
import deadwater.rules.campaign.Stage;
import deadwater.rules.format.LevelFile;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntSupplier;
import java.util.stream.Stream;

/** What the solver gains over the plain search by its estimate of the way to the exit, at the handheld's limit. */
final class Pruning {
    private static final int RANDOM_BOARDS = 200;

    private interface Search {
        Solution from(State start);
    }

    private Pruning() {}

    public static void main(String[] args) {
        Random random = new Random(1);
        List<Level> crowded = Stream.generate(() -> CrowdedBoards.deal(random))
                .limit(RANDOM_BOARDS)
                .toList();
        List<Level> campaign = Campaign.worlds().stream()
                .flatMap(world -> world.stages().stream())
                .map(Stage::level)
                .toList();
        System.out.println("boards           search  answered  median positions  median ms  slowest ms");
        compare("campaign", campaign);
        compare("random 21x21", crowded);
        for (String name : List.of("crowded-21x21", "wide-55x55")) {
            compare(name, List.of(UserFiles.level(Path.of("src/test/resources/levels", name + ".level"))));
        }
    }

    private static void compare(String name, List<Level> levels) {
        BreadthFirstSearch plain = new BreadthFirstSearch(Solver.HANDHELD_LIMIT);
        Solver solver = Solver.forHandheld();
        for (Level level : levels) {
            Solution expected = plain.fewestTurns(new State(level));
            if (expected.verdict() != Verdict.UNKNOWN && !expected.equals(solver.fewestTurns(new State(level)))) {
                throw new AssertionError("the searches disagree on\n" + LevelFile.format(level));
            }
        }
        report(name, "plain", levels, plain::fewestTurns, plain::positionsMet);
        report(name, "solver", levels, solver::fewestTurns, solver::positionsMet);
    }

    private static void report(String name, String searchName, List<Level> levels, Search search, IntSupplier met) {
        // The pass that counts also warms up.
        int answered = 0;
        int[] positions = new int[levels.size()];
        for (int i = 0; i < levels.size(); i++) {
            answered += search.from(new State(levels.get(i))).verdict() == Verdict.UNKNOWN ? 0 : 1;
            positions[i] = met.getAsInt();
        }
        Arrays.sort(positions);
        Timings times =
                Timings.of(Math.max(levels.size(), 21), i -> search.from(new State(levels.get(i % levels.size()))));
        System.out.printf(
                "%-16s %-7s %4d/%-4d %16d %10.2f %11.1f%n",
                name,
                searchName,
                answered,
                levels.size(),
                positions[levels.size() / 2],
                times.median(),
                times.slowest());
    }
}
