package deadwater.game.editor;

import deadwater.base.jobs.Job;
import deadwater.rules.Level;
import deadwater.rules.State;
import deadwater.rules.format.Flaw;
import deadwater.rules.solve.Diagnosis;
import deadwater.rules.solve.SearchService;
import deadwater.rules.solve.Searches;
import deadwater.rules.solve.Solution;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Assesses the newest draft in the background, and cancels the search of the one before it. */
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
            search.then(verdict -> onVerdict(verdict, level));
        }
    }

    private void onVerdict(Assessment verdict, Level level) {
        assessment = verdict;
        // Each enemy takes a search of its own, so par is shown first.
        if (verdict.finding() == Assessment.Status.WINNABLE) {
            search = searches.start(solver -> withIdleEnemies(solver, level, verdict.par()), verdict);
            search.then(whole -> assessment = whole);
        }
    }

    private static Assessment verdict(SearchService solver, Level level) {
        Solution solution = solver.fewestTurns(new State(level));
        return switch (solution.verdict()) {
            case YES -> Assessment.winnable(level, solution.moves().size(), List.of(), List.of());
            case NO -> Assessment.of(Diagnosis.obstacle(solver, level));
            case UNKNOWN -> Assessment.UNKNOWN;
        };
    }

    private static Assessment withIdleEnemies(SearchService solver, Level level, int par) {
        return Assessment.winnable(
                level, par, Diagnosis.idleSharks(solver, level, par), Diagnosis.idleZombies(solver, level, par));
    }
}
