package deadwater.base.jobs;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Workers that run a job only when a test says so, in any order that it likes. */
public final class LateWorkers implements Workers {
    private final List<Job<?>> waiting = new ArrayList<>();
    private final List<Job<?>> finished = new ArrayList<>();
    private final Set<Job.Lane> late;

    /** The jobs of the other lanes run at once. */
    public LateWorkers(Job.Lane... late) {
        this.late = Set.of(late);
    }

    @Override
    public void start(Job<?> job) {
        if (late.contains(job.lane())) {
            waiting.add(job);
        } else {
            run(job);
            job.deliver();
        }
    }

    /** The jobs that would do work if they were run now. */
    public long wanted() {
        return waiting.stream().filter(job -> !job.isCancelled()).count();
    }

    public void runNewestFirst() {
        while (!waiting.isEmpty()) {
            finish(waiting.size() - 1);
        }
    }

    public void runAny(Random random) {
        if (!waiting.isEmpty()) {
            finish(random.nextInt(waiting.size()));
        }
    }

    /** Ends every waiting job as one ends whose work has thrown. */
    public void failAll() {
        finished.addAll(waiting);
        waiting.clear();
    }

    @Override
    public boolean deliver() {
        boolean any = !finished.isEmpty();
        while (!finished.isEmpty()) {
            finished.remove(0).deliver();
        }
        return any;
    }

    @Override
    public void finishSaving() {
        deliver();
        while (waiting.stream().anyMatch(job -> job.lane() == Job.Lane.SAVING)) {
            finish(0);
            deliver();
        }
    }

    private void finish(int index) {
        Job<?> job = waiting.remove(index);
        run(job);
        finished.add(job);
    }

    private static void run(Job<?> job) {
        job.run(failure -> {
            throw new AssertionError(failure);
        });
    }
}
