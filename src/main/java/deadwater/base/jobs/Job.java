package deadwater.base.jobs;

import java.util.Locale;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Slow work on immutable values. The host calls {@link #run} wherever it likes, and then {@link #deliver} in a tick.
 * Everything else is for the game's thread, so the flag that cancels a job is all that two threads share.
 */
public final class Job<T> {
    /** Jobs of one lane never run at the same time, and no lane waits for another. */
    public enum Lane {
        SAVING,
        READING,
        SEARCHING
    }

    public interface Work<T> {
        /** Long work asks now and then whether it has been cancelled, and stops early if so. */
        T run(BooleanSupplier cancelled);
    }

    /** Thrown by a host's service whose answer is not ready. The host runs the job again once it is. */
    public static final class Postponed extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    private final Lane lane;
    private final Work<T> work;
    private final T ifFailed;
    private volatile boolean cancelled;
    private T result;
    private boolean done;
    private @Nullable Consumer<T> listener;

    /** If the work throws, the result is {@code ifFailed}. */
    public Job(Lane lane, Work<T> work, T ifFailed) {
        this.lane = lane;
        this.work = work;
        this.ifFailed = ifFailed;
        result = ifFailed;
    }

    /** A job that is done may be started again, which allocates nothing. */
    public Job<T> startOn(Workers workers) {
        done = false;
        result = ifFailed;
        workers.start(this);
        return this;
    }

    /** Sets the callback for the result. If the job is already done, it is called at once. */
    public Job<T> then(Consumer<T> receiver) {
        listener = receiver;
        if (done) {
            receiver.accept(result);
        }
        return this;
    }

    /** Stops the work as soon as it can be stopped. Its result is never delivered. */
    public void cancel() {
        cancelled = !done;
    }

    public boolean isCancelled() {
        return cancelled;
    }

    public boolean isDone() {
        return done;
    }

    /** Until the job is done, this is what it would give if it failed. */
    public T result() {
        return done ? result : ifFailed;
    }

    public Lane lane() {
        return lane;
    }

    /** For the host. One failed job is no reason to end a game, so it throws nothing but {@link Postponed}. */
    public void run(Log log) {
        try {
            if (!cancelled) {
                result = work.run(this::isCancelled);
            }
        } catch (Postponed notYet) {
            throw notYet;
        } catch (RuntimeException | VirtualMachineError failure) {
            log.warn("A job failed while " + lane.name().toLowerCase(Locale.ROOT) + ", and play goes on: " + failure);
        }
    }

    /** For the host, on the game's thread, once the job has run. */
    public void deliver() {
        done = !cancelled;
        if (done && listener != null) {
            listener.accept(result);
        }
    }
}
