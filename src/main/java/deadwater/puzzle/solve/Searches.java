package deadwater.puzzle.solve;

import deadwater.core.Level;
import deadwater.core.State;
import deadwater.work.Job;
import deadwater.work.Workers;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Starts the jobs that need a solver. They share a lane, so one solver serves them all. */
public final class Searches {
    private final Workers workers;
    // Only the jobs touch it.
    private @Nullable Solver spareSolver;
    private @Nullable Job<?> latest;
    private boolean latestGivesWay;

    public Searches(Workers workers) {
        this.workers = workers;
    }

    /** If the search fails, its answer is {@code unknown}. */
    public <T> Job<T> start(Function<Solver, T> search, T unknown) {
        if (latest != null && latestGivesWay) {
            latest.cancel();
        }
        Job<T> job = new Job<>(Job.Lane.SEARCHING, cancelled -> run(search, cancelled), unknown);
        latest = job;
        latestGivesWay = false;
        return job.startOn(workers);
    }

    /** The same, for a search that nobody is waiting for. The next search cancels it. */
    public <T> Job<T> startInSpareTime(Function<Solver, T> search, T unknown) {
        Job<T> job = start(search, unknown);
        latestGivesWay = true;
        return job;
    }

    public Job<Solution> solve(Level level) {
        return start(solver -> solver.fewestTurns(new State(level)), Solution.UNKNOWN);
    }

    public boolean isIdle() {
        return latest == null || latest.isDone() || latest.isCancelled();
    }

    private <T> T run(Function<Solver, T> search, BooleanSupplier cancelled) {
        Solver solver = spareSolver == null ? Solver.forHandheld() : spareSolver;
        // A solver that has thrown, as for lack of memory, is not used again.
        spareSolver = null;
        solver.stopWhen(cancelled);
        T answer = search.apply(solver);
        spareSolver = solver;
        return answer;
    }
}
