package deadwater.editor;

import deadwater.core.Level;
import deadwater.core.State;
import deadwater.puzzle.format.Flaw;
import deadwater.puzzle.solve.Diagnosis;
import deadwater.puzzle.solve.Oracle;
import deadwater.puzzle.solve.Searches;
import deadwater.puzzle.solve.Solution;
import deadwater.work.Job;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Assesses the newest draft beside the game. The search of a draft that has been overtaken is cancelled. */
final class Assessor {
    private final Searches searches;
    private Assessment assessment = Assessment.THINKING;
    private @Nullable Job<Assessment> search;

    Assessor(Searches searches) {
        this.searches = searches;
    }

    Assessment assessment() {
        return assessment;
    }

    void assess(Level level) {
        if (search != null) {
            search.cancel();
        }
        Optional<Flaw> flaw = Flaw.in(level);
        assessment = flaw.map(Assessment::of).orElse(Assessment.THINKING);
        if (flaw.isEmpty()) {
            search = searches.start(solver -> verdict(solver, level), Assessment.UNKNOWN);
            search.then(verdict -> take(verdict, level));
        }
    }

    private void take(Assessment verdict, Level level) {
        assessment = verdict;
        // Each enemy takes a search of its own, so par is told first.
        if (verdict.finding() == Assessment.Finding.WINNABLE) {
            search = searches.start(solver -> withIdleEnemies(solver, level, verdict.par()), verdict);
            search.then(whole -> assessment = whole);
        }
    }

    private static Assessment verdict(Oracle solver, Level level) {
        Solution solution = solver.fewestTurns(new State(level));
        return switch (solution.verdict()) {
            case YES -> Assessment.winnable(level, solution.moves().size(), List.of(), List.of());
            case NO -> Assessment.of(Diagnosis.obstacle(solver, level));
            case UNKNOWN -> Assessment.UNKNOWN;
        };
    }

    private static Assessment withIdleEnemies(Oracle solver, Level level, int par) {
        return Assessment.winnable(
                level, par, Diagnosis.idleSharks(solver, level, par), Diagnosis.idleZombies(solver, level, par));
    }
}
