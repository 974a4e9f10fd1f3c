package deadwater.hosts.pi.input;

import deadwater.base.device.Button;
import deadwater.base.device.Pads;
import deadwater.base.jobs.Log;
import deadwater.base.jobs.Workers;
import deadwater.base.store.Store;
import deadwater.base.store.StoreWriter;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Runs the lessons of USB pads for the game, and remembers what they find. */
public final class UsbPads implements Pads {
    private final UsbButtons usb;
    private final PadFile file;
    private final StoreWriter writer;
    private @Nullable PadLearner lesson;
    private @Nullable Button logged;

    /** Reads the pads that were taught before, and puts them to use. */
    public UsbPads(UsbButtons usb, Store store, Workers workers, Log log) {
        this.usb = usb;
        file = new PadFile(store, log);
        writer = new StoreWriter(workers, file);
        for (LearntPad pad : file.read()) {
            usb.remember(pad);
        }
    }

    @Override
    public @Nullable Teaching tick(long nowMillis) {
        writer.tick(nowMillis);
        if (lesson == null) {
            lesson = usb.askUnmappedPad();
        } else {
            advance(lesson);
        }
        return lesson;
    }

    @Override
    public boolean canBeTaught() {
        return usb.hasPadToTeach();
    }

    @Override
    public void teach() {
        lesson = usb.askPlayer();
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
            usb.stopLearning(null);
            lesson = null;
            logged = null;
        }
    }

    private void keep(LearntPad pad) {
        usb.remember(pad);
        file.add(pad);
        writer.requestWrite();
        note("Learnt pad " + pad);
    }

    private static void note(String message) {
        LoggerFactory.getLogger(UsbPads.class).info("{}", message);
    }
}
