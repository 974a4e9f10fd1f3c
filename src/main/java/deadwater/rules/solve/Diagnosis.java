package deadwater.rules.solve;

import deadwater.base.text.Text;
import deadwater.rules.Level;
import deadwater.rules.Rules;
import deadwater.rules.State;
import deadwater.rules.solve.CostToExit.Cost;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Explains a level to its maker, by taking parts of it away and solving it again. Each answer takes several searches,
 * so keep it off the game thread.
 */
public final class Diagnosis {
    /** Why a level cannot be won. */
    public enum Obstacle {
        WALLS(Text.DIAGNOSIS_WALLS),
        NO_STOP(Text.DIAGNOSIS_NO_STOP),
        GATES(Text.DIAGNOSIS_GATES),
        SHARKS(Text.DIAGNOSIS_SHARKS),
        ZOMBIES(Text.DIAGNOSIS_ZOMBIES),
        ENEMIES(Text.DIAGNOSIS_ENEMIES);

        private final Text sentence;

        Obstacle(Text sentence) {
            this.sentence = sentence;
        }

        /** In lower case and with no full stop, to follow a colon. */
        public String sentence() {
            return sentence.get();
        }
    }

    private Diagnosis() {}

    /** For a level that the solver has found cannot be won. */
    public static Obstacle obstacle(SearchService solver, Level level) {
        Level empty = level.withoutSharks().withoutZombies();
        if (!canBeWon(solver, empty.withGrid(level.grid().withoutGates()).withRules(new Rules(false, false, false)))) {
            return Obstacle.WALLS;
        }
        CostToExit withHelpfulGates = new CostToExit();
        withHelpfulGates.measure(level, Cost.TURNS);
        if (withHelpfulGates.from(level.start()) == CostToExit.NEVER) {
            return Obstacle.NO_STOP;
        }
        if (!canBeWon(solver, empty)) {
            return Obstacle.GATES;
        }
        boolean winsWithoutSharks = canBeWon(solver, level.withoutSharks());
        boolean winsWithoutZombies = canBeWon(solver, level.withoutZombies());
        return winsWithoutSharks == winsWithoutZombies
                ? Obstacle.ENEMIES
                : winsWithoutSharks ? Obstacle.SHARKS : Obstacle.ZOMBIES;
    }

    /** The indexes of the sharks without any one of which the level is proved to have the same par. */
    public static List<Integer> idleSharks(SearchService solver, Level level, int par) {
        return IntStream.range(0, level.sharks().size())
                .filter(shark -> hasPar(solver, level.withoutShark(shark), par))
                .boxed()
                .toList();
    }

    /** The indexes of the zombies without any one of which the level is proved to have the same par. */
    public static List<Integer> idleZombies(SearchService solver, Level level, int par) {
        return IntStream.range(0, level.zombies().size())
                .filter(zombie -> hasPar(solver, level.withoutZombie(zombie), par))
                .boxed()
                .toList();
    }

    private static boolean canBeWon(SearchService solver, Level level) {
        return solver.fewestTurns(new State(level)).verdict() == Verdict.YES;
    }

    private static boolean hasPar(SearchService solver, Level level, int par) {
        Solution solution = solver.fewestTurns(new State(level));
        return solution.verdict() == Verdict.YES && solution.moves().size() == par;
    }
}
