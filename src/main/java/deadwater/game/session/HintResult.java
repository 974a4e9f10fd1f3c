package deadwater.game.session;

import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.Outcome;
import deadwater.rules.Referee;
import deadwater.rules.State;
import deadwater.rules.solve.SearchService;
import deadwater.rules.solve.Solution;
import deadwater.rules.solve.Verdict;
import java.util.List;
import java.util.OptionalInt;

/**
 * What a hint has found.
 *
 * @param rewindTo for a lost position, the last number of turns after which it was not known to be lost; empty if the
 *     level was lost from its start
 */
public record HintResult(Solution solution, OptionalInt rewindTo) {
    public static final HintResult UNKNOWN = new HintResult(Solution.UNKNOWN, OptionalInt.empty());

    /** It may take many searches. */
    public static HintResult find(SearchService solver, Level level, List<Move> played) {
        Solution solution = solveAfter(solver, level, played);
        return new HintResult(
                solution,
                solution.verdict() == Verdict.NO ? lastWinnableTurn(solver, level, played) : OptionalInt.empty());
    }

    // Every position after a lost one is lost, so a bisection finds the turn that lost the game.
    private static OptionalInt lastWinnableTurn(SearchService solver, Level level, List<Move> played) {
        int winnable = -1;
        int lost = played.size();
        while (lost - winnable > 1) {
            int middle = (winnable + lost) / 2;
            if (solveAfter(solver, level, played.subList(0, middle)).verdict() == Verdict.NO) {
                lost = middle;
            } else {
                winnable = middle;
            }
        }
        return winnable < 0 ? OptionalInt.empty() : OptionalInt.of(winnable);
    }

    private static Solution solveAfter(SearchService solver, Level level, List<Move> played) {
        State state = Referee.replay(level, played);
        return state.outcome() == Outcome.PLAYING ? solver.fewestTurns(state) : Solution.NONE;
    }
}
