package deadwater.hosts.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import deadwater.base.device.Clock;
import deadwater.base.jobs.Job;
import deadwater.base.jobs.Workers;
import deadwater.hosts.disk.UserFiles;
import deadwater.rules.Level;
import deadwater.rules.State;
import deadwater.rules.format.LevelFile;
import deadwater.rules.solve.SearchService;
import deadwater.rules.solve.Searches;
import deadwater.rules.solve.Solution;
import deadwater.rules.solve.Solver;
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
        Function<SearchService, String> broken = solver -> {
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
        assertThat(await(searches.start(searchService -> ((Solver) searchService).positionsMet(), -1)))
                .isBetween(1, 256);
        assertThat(search.isDone()).isFalse();
    }
}
