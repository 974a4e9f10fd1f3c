package deadwater.hosts.web.work;

import deadwater.base.jobs.Job;
import deadwater.base.jobs.Log;
import deadwater.base.jobs.Workers;
import deadwater.rules.solve.SearchService;
import java.util.ArrayDeque;
import java.util.Queue;
import org.teavm.jso.browser.Window;

/** Runs jobs between the page's ticks: searches with a worker's help, and saving while other tabs are kept out. */
public final class PageWorkers implements Workers {
    private final Queue<Job<?>> saving = new ArrayDeque<>();
    private final Queue<Job<?>> finished = new ArrayDeque<>();
    private final TabLock lock = new TabLock();
    private final SearchLane searching;
    private final Log log;
    private final Runnable wake;

    /** @param wake has the game tick soon */
    public PageWorkers(Log log, Runnable wake) {
        this.log = log;
        this.wake = wake;
        searching = new SearchLane(log, this::finish);
    }

    public SearchService searchService() {
        return searching;
    }

    @Override
    public void start(Job<?> job) {
        switch (job.lane()) {
            case SEARCHING -> searching.add(job);
            case READING -> Window.setTimeout(() -> run(job), 0);
            case SAVING -> {
                saving.add(job);
                lock.whenAlone(this::save);
            }
        }
    }

    @Override
    public boolean deliver() {
        searching.tick();
        boolean any = !finished.isEmpty();
        while (!finished.isEmpty()) {
            finished.remove().deliver();
        }
        return any;
    }

    /** A tab that is being closed cannot wait for the lock. Each job still reads the store before it writes. */
    @Override
    public void finishSaving() {
        do {
            save();
        } while (deliver());
    }

    private void save() {
        while (!saving.isEmpty()) {
            run(saving.remove());
        }
    }

    private void run(Job<?> job) {
        job.run(log);
        finish(job);
    }

    private void finish(Job<?> job) {
        finished.add(job);
        wake.run();
    }
}
