package deadwater.host;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.core.Level;
import deadwater.core.State;
import deadwater.device.Clock;
import deadwater.files.UserFiles;
import deadwater.puzzle.format.LevelFile;
import deadwater.puzzle.solve.Oracle;
import deadwater.puzzle.solve.Searches;
import deadwater.puzzle.solve.Solution;
import deadwater.puzzle.solve.Solver;
import deadwater.work.Job;
import deadwater.work.Workers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

class ThreadWorkersTest {
    private final List<String> log = Collections.synchronizedList(new ArrayList<>());
    private final Clock clock = new SystemClock();
    private final Workers workers = new ThreadWorkers(clock, log::add);

    private <T> T await(Job<T> job) {
        for (workers.deliver(); !job.isDone(); workers.deliver()) {
            clock.sleep(1_000);
        }
        return job.result();
    }

    @Test
    void aSlowDiskDropsNoJobAndHoldsUpNoSearch() {
        Semaphore disk = new Semaphore(0);
        List<Integer> written = new ArrayList<>();
        for (int i = 0; i < 5; i++) {
            int number = i;
            Job.Work<Integer> write = cancelled -> {
                disk.acquireUninterruptibly();
                return number;
            };
            new Job<>(Job.Lane.SAVING, write, -1).then(written::add).startOn(workers);
        }
        assertThat(await(new Searches(workers).solve(LevelFile.parse("test", "P.E")))
                        .moves())
                .hasSize(2);
        assertThat(written).isEmpty();
        disk.release(5);
        workers.finishSaving();
        assertThat(written).containsExactly(0, 1, 2, 3, 4);
    }

    @Test
    void aSearchThatThrowsGivesItsFallbackAndTheNextOneWorks() {
        Searches searches = new Searches(workers);
        Function<Oracle, String> broken = solver -> {
            throw new OutOfMemoryError("Java heap space");
        };
        assertThat(await(searches.start(broken, "unknown"))).isEqualTo("unknown");
        assertThat(log).singleElement().asString().contains("searching", "Java heap space");
        assertThat(await(searches.solve(LevelFile.parse("test", "P.E"))).moves())
                .hasSize(2);
    }

    @Test
    void aSearchThatIsCancelledHalfWayStopsAndIsNeverDelivered() {
        Searches searches = new Searches(workers);
        Level vast = UserFiles.level(Path.of("src/test/resources/levels/hardest-64x64.level"));
        Semaphore started = new Semaphore(0);
        Semaphore cancelled = new Semaphore(0);
        Job<Solution> search = searches.start(
                solver -> {
                    started.release();
                    cancelled.acquireUninterruptibly();
                    return solver.fewestTurns(new State(vast));
                },
                Solution.UNKNOWN);
        started.acquireUninterruptibly();
        search.cancel();
        cancelled.release();
        assertThat(await(searches.start(oracle -> ((Solver) oracle).positionsMet(), -1)))
                .isBetween(1, 256);
        assertThat(search.isDone()).isFalse();
    }
}
