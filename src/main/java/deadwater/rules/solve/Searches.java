package deadwater.rules.solve;

import deadwater.base.jobs.Job;
import deadwater.base.jobs.Workers;
import deadwater.rules.Level;
import deadwater.rules.State;
import java.lang.ref.SoftReference;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Starts the jobs that need a solver. They share a lane, so one solver serves them all.
 *
 * <p>A search must never take the memory that another thread needs. The JVM clears soft references before it throws
 * {@link OutOfMemoryError}, so an idle solver is held softly, and so is a reserve. A thread that finds the heap full gets
 * the reserve, and the search gives up its own memory as soon as it sees that the reserve has gone.
 */
public final class Searches {
    private static final int RESERVE_BYTES = 1 << 20;

    private final Workers workers;
    private final Supplier<SearchService> searchServices;
    // Only the jobs touch these two.
    private SoftReference<SearchService> idleSolver = new SoftReference<>(null);
    private SoftReference<byte[]> reserve = new SoftReference<>(null);
    private @Nullable Job<?> latest;
    private boolean latestIsOptional;

    public Searches(Workers workers) {
        this(workers, Solver::forHandheld);
    }

    public Searches(Workers workers, Supplier<SearchService> searchServices) {
        this.searchServices = searchServices;
        this.workers = workers;
    }

    /**
     * If the search fails, its answer is {@code unknown}. It may be run again from the start, so it must have no side
     * effects, and must leave all slow work to the service.
     */
    public <T> Job<T> start(Function<SearchService, T> search, T unknown) {
        if (latest != null && latestIsOptional) {
            latest.cancel();
        }
        Job<T> job = new Job<>(Job.Lane.SEARCHING, cancelled -> run(search, cancelled), unknown);
        latest = job;
        latestIsOptional = false;
        return job.startOn(workers);
    }

    /** Like {@link #start}, for a search that nobody is waiting for. The next search cancels it. */
    public <T> Job<T> startInSpareTime(Function<SearchService, T> search, T unknown) {
        Job<T> job = start(search, unknown);
        latestIsOptional = true;
        return job;
    }

    public Job<Solution> solve(Level level) {
        return start(solver -> solver.fewestTurns(new State(level)), Solution.UNKNOWN);
    }

    public boolean isIdle() {
        return latest == null || latest.isDone() || latest.isCancelled();
    }

    private <T> T run(Function<SearchService, T> search, BooleanSupplier cancelled) {
        SearchService idle = idleSolver.get();
        SearchService solver = idle == null ? searchServices.get() : idle;
        // A solver that has thrown is not used again.
        idleSolver.clear();
        if (reserve.get() == null) {
            reserve = new SoftReference<>(new byte[RESERVE_BYTES]);
        }
        solver.stopWhen(() -> {
            if (reserve.get() == null) {
                // Merely stopping would let a job of several searches draw conclusions from an unknown verdict.
                throw new OutOfMemoryError("the heap is full, so the search gave way");
            }
            return cancelled.getAsBoolean();
        });
        T answer = search.apply(solver);
        idleSolver = new SoftReference<>(solver);
        return answer;
    }
}
