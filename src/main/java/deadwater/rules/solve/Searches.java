package deadwater.rules.solve;

import deadwater.base.jobs.Job;
import deadwater.base.jobs.Workers;
import deadwater.rules.Level;
import deadwater.rules.State;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Starts the jobs that need a solver. They share a lane, so one solver serves them all. */
public final class Searches {
    private final Workers workers;
    private final Supplier<SearchService> searchServices;
    // Only the jobs touch it.
    private @Nullable SearchService spareSolver;
    private @Nullable Job<?> latest;
    private boolean latestGivesWay;

    public Searches(Workers workers) {
        this(workers, Solver::forHandheld);
    }

    public Searches(Workers workers, Supplier<SearchService> searchServices) {
        this.searchServices = searchServices;
        this.workers = workers;
    }

    /**
     * If the search fails, its answer is {@code unknown}. It may be begun again from the top, so it changes nothing, and
     * leaves all that is slow to the oracle.
     */
    public <T> Job<T> start(Function<SearchService, T> search, T unknown) {
        if (latest != null && latestGivesWay) {
            latest.cancel();
        }
        Job<T> job = new Job<>(Job.Lane.SEARCHING, cancelled -> run(search, cancelled), unknown);
        latest = job;
        latestGivesWay = false;
        return job.startOn(workers);
    }

    /** The same, for a search that nobody is waiting for. The next search cancels it. */
    public <T> Job<T> startInSpareTime(Function<SearchService, T> search, T unknown) {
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

    private <T> T run(Function<SearchService, T> search, BooleanSupplier cancelled) {
        SearchService solver = spareSolver == null ? searchServices.get() : spareSolver;
        // A solver that has thrown, as for lack of memory, is not used again.
        spareSolver = null;
        solver.stopWhen(cancelled);
        T answer = search.apply(solver);
        spareSolver = solver;
        return answer;
    }
}
