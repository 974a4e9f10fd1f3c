package deadwater.hosts.pads;

import deadwater.base.device.Button;
import deadwater.base.device.Pads;
import deadwater.base.jobs.Log;
import deadwater.base.jobs.Workers;
import deadwater.base.store.Store;
import deadwater.base.store.StoreWriter;
import org.jspecify.annotations.Nullable;

/** Runs the lessons of a host's pads for the game, and stores what they find. */
public abstract class PadLessons implements Pads {
    private final PadFile file;
    private final StoreWriter writer;
    private @Nullable PadLearner lesson;
    private @Nullable Button logged;

    protected PadLessons(Store store, Workers workers, Log log) {
        file = new PadFile(store, log);
        writer = new StoreWriter(workers, file);
    }

    /** Begins a lesson if a pad has been pressed that needs one. */
    protected abstract @Nullable PadLearner askUnmappedPad();

    /** Begins a lesson that asks for every button. */
    protected abstract PadLearner askPlayer();

    /** Every pad of that product uses these controls from now on. */
    protected abstract void remember(LearntPad pad);

    /** Presses go to the game again. */
    protected abstract void stopLearning();

    /** For a host that keeps a log. */
    protected void note(String message) {}

    /** Reads the pads that were taught before, and puts them to use. */
    protected final void rememberStoredPads() {
        file.read().forEach(this::remember);
    }

    @Override
    public @Nullable Teaching tick(long nowMillis) {
        writer.tick(nowMillis);
        if (lesson == null) {
            lesson = askUnmappedPad();
        } else {
            advance(lesson);
        }
        return lesson;
    }

    @Override
    public void teach() {
        lesson = askPlayer();
    }

    @Override
    public void flush() {
        if (writer.hasFailed()) {
            writer.requestWrite();
        }
    }

    private void advance(PadLearner learner) {
        learner.advance();
        if (learner.stage() == TeachingStep.ASKING && learner.asked() != logged) {
            logged = learner.asked();
            note("Asking the pad for " + logged);
        } else if (learner.stage() == TeachingStep.OVER) {
            learner.result().ifPresentOrElse(this::keep, () -> note("The pad's lesson ended with nothing learnt"));
            stopLearning();
            lesson = null;
            logged = null;
        }
    }

    private void keep(LearntPad pad) {
        remember(pad);
        file.add(pad);
        writer.requestWrite();
        note("Learnt pad " + pad);
    }
}
