package deadwater.hosts.jvm;

import deadwater.base.jobs.Job;
import deadwater.rules.Level;
import deadwater.rules.State;
import deadwater.rules.format.LevelFile;
import deadwater.rules.solve.SearchService;
import deadwater.rules.solve.Searches;
import deadwater.rules.solve.Solution;
import deadwater.rules.solve.Solver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The process of {@code FullHeapTest}. Its main thread stands for the game's, and its last argument is the scenario. */
final class FullHeap {
    private static final int BLOCK_BYTES = 64 * 1024;
    private static final int BLOCKS_PER_MB = 16;

    private static @Nullable Leak leak;

    private final ThreadWorkers workers = new ThreadWorkers(new SystemClock(), System.err::println);
    private final AtomicInteger stopChecks = new AtomicInteger();
    private final Searches searches = new Searches(workers, CountingSolver::new);
    private final Deque<byte[]> ballast = new ArrayDeque<>(1024);
    private final Level vast;

    private FullHeap() throws IOException {
        vast = LevelFile.parse("vast", Files.readString(Path.of("src/test/resources/levels/hardest-64x64.level")));
    }

    public static void main(String[] args) throws IOException {
        FatalErrors.install();
        FullHeap game = new FullHeap();
        switch (args[args.length - 1]) {
            case "search" -> game.searchWithTooLittleRoom();
            case "game" -> game.crowdOutASearch(game::allocate);
            case "job" -> game.crowdOutASearch(game::allocateInAJob);
            case "idle" -> game.crowdOutAnIdleSolver();
            case "leak" -> leakBesideALiveThread();
            case "thread" -> leakOnAnotherThread();
            default -> throw new IllegalArgumentException();
        }
        System.out.println(
                game.await(game.searches.solve(LevelFile.parse("small", "P.E"))).verdict());
    }

    private void searchWithTooLittleRoom() {
        // Nothing may be thrown while the heap is filled, or the JVM's own option would end the process too soon.
        Runtime runtime = Runtime.getRuntime();
        while (runtime.maxMemory() - runtime.totalMemory() + runtime.freeMemory() > 3 << 20) {
            for (int i = 0; i < BLOCKS_PER_MB / 2; i++) {
                allocate();
            }
            System.gc();
        }
        System.out.println(await(searches.solve(vast)).verdict());
    }

    private void crowdOutASearch(Runnable allocation) {
        Semaphore isGrown = new Semaphore(0);
        Job<String> search = searches.start(
                solver -> {
                    while (true) {
                        solver.fewestTurns(new State(vast));
                        isGrown.release();
                    }
                },
                "UNKNOWN");
        isGrown.acquireUninterruptibly();
        while (!search.isDone()) {
            allocation.run();
            // The search gets a turn after each block, however the threads are scheduled.
            for (int seen = stopChecks.get(); stopChecks.get() < seen + 2 && !search.isDone(); workers.deliver()) {
                LockSupport.parkNanos(100_000);
            }
        }
        // These fit only if the solver's memory has been given back.
        for (int i = 0; i < 4 * BLOCKS_PER_MB; i++) {
            allocation.run();
        }
        System.out.println(search.result());
    }

    private void crowdOutAnIdleSolver() {
        System.out.println(await(searches.solve(vast)).verdict());
        // The solver has taken 9 MB of the 32.
        for (int i = 0; i < 25 * BLOCKS_PER_MB; i++) {
            allocate();
        }
    }

    private boolean allocate() {
        return ballast.add(new byte[BLOCK_BYTES]);
    }

    private void allocateInAJob() {
        if (!await(new Job<>(Job.Lane.SAVING, cancelled -> allocate(), false).startOn(workers))) {
            System.out.println("a save failed");
        }
    }

    private static void leakBesideALiveThread() {
        new Thread(FullHeap::waitForever).start();
        leakForever();
    }

    private static void leakOnAnotherThread() {
        new Thread(FullHeap::leakForever).start();
        waitForever();
    }

    // The smallest objects, so that no gap is left in the heap.
    private static void leakForever() {
        while (true) {
            leak = new Leak(leak);
        }
    }

    private static void waitForever() {
        while (true) {
            LockSupport.park();
        }
    }

    private <T> T await(Job<T> job) {
        for (; !job.isDone(); workers.deliver()) {
            LockSupport.parkNanos(100_000);
        }
        return job.result();
    }

    private record Leak(@Nullable Leak earlier) {}

    /** The handheld's solver, which also counts how often it asks whether to stop. */
    private final class CountingSolver implements SearchService {
        private final Solver solver = Solver.forHandheld();

        @Override
        public Solution leastDistance(State from) {
            return Solution.UNKNOWN;
        }

        @Override
        public Solution fewestTurns(State from) {
            return solver.fewestTurns(from);
        }

        @Override
        public void stopWhen(BooleanSupplier wanted) {
            solver.stopWhen(() -> stopChecks.incrementAndGet() > 0 && wanted.getAsBoolean());
        }
    }
}
