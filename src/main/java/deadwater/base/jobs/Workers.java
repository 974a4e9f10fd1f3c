package deadwater.base.jobs;

/** The host's way of running jobs. Called from the game's thread only. Jobs may end late, and in any order. */
public interface Workers {
    /** Runs each job at once, for a simulated clock, on which a script must give the same result on every run. */
    static Workers inline(Log log) {
        return job -> {
            job.run(log);
            job.deliver();
        };
    }

    /** Queues the job. Never refuses one, and allocates nothing. */
    void start(Job<?> job);

    /** Delivers the jobs that have run, and says whether there were any. Allocates nothing. */
    default boolean deliver() {
        return false;
    }

    /** Delivers jobs until none is left in {@link Job.Lane#SAVING}. It may block, so it is for the end of a game. */
    default void finishSaving() {}
}
