package deadwater.rules.generate;

import deadwater.rules.Grid;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.Rules;
import deadwater.rules.State;
import deadwater.rules.solve.Solution;
import deadwater.rules.solve.Solver;
import deadwater.rules.solve.Verdict;
import java.util.List;
import java.util.stream.IntStream;

/** Decides whether a candidate is as hard as its spec asks, and whether its pieces and rules make a difference. */
final class CandidateCheck {
    /** By difficulty, the turns that are added to the par of the empty maze. The ceiling keeps easy levels easy. */
    private static final int[] MIN_ADDED = {0, 2, 4, 7, 10};

    private static final int[] MAX_ADDED = {2, 4, 7, 11, Integer.MAX_VALUE};
    private static final int ENEMIES_MATTER_FROM = 3;
    /** In a larger crowd, hardly any candidate needs every enemy, so it is enough that it needs each kind. */
    private static final int MAX_ENEMIES_CHECKED_SINGLY = 3;

    private static final List<String> TEDIOUS = List.of("UDUDUD", "DUDUDU", "LRLRLR", "RLRLRL", "WWWW");

    /**
     * More than a 7x7 board has with one shark and one zombie, so no six-digit code depends on the solver's search order.
     */
    private static final int POSITIONS_PER_CLASSIC_CANDIDATE = 1 << 16;
    /** Candidates of eight-digit codes do reach this, and are passed over. Another limit gives some codes other levels. */
    private static final int POSITIONS_PER_OTHER_CANDIDATE = 1 << 13;
    /** Meeting a position takes several times as long as generating a cell. */
    private static final int EFFORT_PER_POSITION = 4;

    private final Solver solver;
    private final int difficulty;
    private final Features features;
    private long effort;

    CandidateCheck(LevelSpec spec) {
        difficulty = spec.difficulty();
        features = spec.features();
        solver = new Solver(features.isClassic() ? POSITIONS_PER_CLASSIC_CANDIDATE : POSITIONS_PER_OTHER_CANDIDATE);
    }

    /** The work of all the searches so far. */
    long effort() {
        return effort;
    }

    boolean accepts(Level level, int emptyPar) {
        if (features.gates() && !mustPassTheGate(level)) {
            return false;
        }
        Solution solution = solve(level);
        int par = solution.moves().size();
        int added = par - (features.enemies() == 0 ? parWithoutWalls(level) : emptyPar);
        return solution.verdict() == Verdict.YES
                && added >= MIN_ADDED[difficulty - 1]
                && added <= MAX_ADDED[difficulty - 1]
                && !isTedious(solution.moves())
                && rulesMatter(level, par)
                && (difficulty < ENEMIES_MATTER_FROM || enemiesMatter(level, par));
    }

    /** With no enemies, all the difficulty has to come from the maze. */
    private static int parWithoutWalls(Level level) {
        Grid grid = level.grid();
        int across = Math.abs(grid.column(level.start()) - grid.column(level.exit()));
        int down = Math.abs(grid.row(level.start()) - grid.row(level.exit()));
        return level.rules().slide() ? Integer.signum(across) + Integer.signum(down) : across + down;
    }

    /** Long is not hard: pacing up and down or standing still makes a solution longer and no more interesting. */
    private static boolean isTedious(List<Move> moves) {
        return TEDIOUS.stream().anyMatch(Move.spell(moves)::contains);
    }

    private boolean rulesMatter(Level level, int par) {
        Rules rules = level.rules();
        return (!rules.grab() || changesPar(level.withRules(new Rules(rules.slide(), false, rules.hungry())), par))
                && (!rules.hungry() || changesPar(level.withRules(new Rules(rules.slide(), rules.grab(), false)), par))
                && (!features.gates() || gateHoldsThePlayerUp(level, par));
    }

    private boolean mustPassTheGate(Level level) {
        Level walledUp = level.withGrid(level.grid().withGates(false));
        return solve(walledUp.withoutSharks().withoutZombies()).verdict() == Verdict.NO;
    }

    /** In an easy level, or one with nobody else to press the plate, the gate may open without any delay. */
    private boolean gateHoldsThePlayerUp(Level level, int par) {
        return difficulty < ENEMIES_MATTER_FROM
                || features.enemies() == 0
                || changesPar(level.withGrid(level.grid().withoutGates()), par);
    }

    private boolean enemiesMatter(Level level, int par) {
        if (features.enemies() > MAX_ENEMIES_CHECKED_SINGLY) {
            return (features.zombies() == 0 || changesPar(level.withoutZombies(), par))
                    && (features.sharks() == 0 || changesPar(level.withoutSharks(), par));
        }
        return IntStream.range(0, features.zombies()).allMatch(i -> changesPar(level.withoutZombie(i), par))
                && IntStream.range(0, features.sharks()).allMatch(i -> changesPar(level.withoutShark(i), par));
    }

    private boolean changesPar(Level variant, int par) {
        Solution solution = solve(variant);
        return solution.verdict() != Verdict.UNKNOWN && solution.moves().size() != par;
    }

    private Solution solve(Level level) {
        Solution solution = solver.fewestTurns(new State(level));
        effort += (long) EFFORT_PER_POSITION * solver.positionsMet();
        return solution;
    }
}
