package deadwater.hosts.jvm;

import deadwater.base.device.Clock;
import deadwater.base.jobs.Job;
import deadwater.base.jobs.Log;
import deadwater.base.jobs.Workers;
import java.util.ArrayDeque;
import java.util.EnumMap;
import java.util.Locale;
import java.util.Map;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Runs each lane of jobs on a thread of its own, which is started when it is first needed. */
public final class ThreadWorkers implements Workers {
    private final Clock clock;
    private final Log log;
    private final Map<Job.Lane, Inbox> lanes = new EnumMap<>(Job.Lane.class);
    private final Inbox finished = new Inbox();
    private int savesUnderWay;

    /** The clock is woken whenever a job has run. */
    public ThreadWorkers(Clock clock, Log log) {
        this.clock = clock;
        this.log = log;
    }

    @Override
    public void start(Job<?> job) {
        savesUnderWay += job.lane() == Job.Lane.SAVING ? 1 : 0;
        Inbox lane = lanes.get(job.lane());
        if (lane == null) {
            lane = open(job.lane());
        }
        lane.add(job);
    }

    @Override
    public boolean deliver() {
        boolean any = false;
        for (Job<?> job = finished.poll(); job != null; job = finished.poll()) {
            deliver(job);
            any = true;
        }
        return any;
    }

    private void deliver(Job<?> job) {
        savesUnderWay -= job.lane() == Job.Lane.SAVING ? 1 : 0;
        job.deliver();
    }

    @Override
    public void finishSaving() {
        try {
            while (savesUnderWay > 0) {
                deliver(finished.take());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private Inbox open(Job.Lane lane) {
        Inbox waiting = new Inbox();
        lanes.put(lane, waiting);
        Thread thread =
                new Thread(() -> work(waiting), "deadwater-" + lane.name().toLowerCase(Locale.ROOT));
        thread.setDaemon(true);
        thread.start();
        return waiting;
    }

    private void work(Inbox waiting) {
        try {
            while (true) {
                Job<?> job = waiting.take();
                job.run(log);
                finished.add(job);
                clock.wake();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** The JDK's queues either have a bound, or allocate for each element. */
    private static final class Inbox {
        private final Queue<Job<?>> jobs = new ArrayDeque<>();

        synchronized void add(Job<?> job) {
            jobs.add(job);
            notifyAll();
        }

        synchronized @Nullable Job<?> poll() {
            return jobs.poll();
        }

        synchronized Job<?> take() throws InterruptedException {
            while (jobs.isEmpty()) {
                wait();
            }
            return jobs.remove();
        }
    }
}
