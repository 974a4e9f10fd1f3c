package deadwater.hosts.pi.input;

import deadwater.base.jobs.Log;
import deadwater.base.jobs.Workers;
import deadwater.base.store.Store;
import deadwater.hosts.pads.LearntPad;
import deadwater.hosts.pads.PadLearner;
import deadwater.hosts.pads.PadLessons;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** The lessons of USB pads. */
public final class UsbPads extends PadLessons {
    private final UsbButtons usb;

    public UsbPads(UsbButtons usb, Store store, Workers workers, Log log) {
        super(store, workers, log);
        this.usb = usb;
        rememberStoredPads();
    }

    @Override
    public boolean canBeTaught() {
        return usb.hasPadToTeach();
    }

    @Override
    protected @Nullable PadLearner askUnmappedPad() {
        return usb.askUnmappedPad();
    }

    @Override
    protected PadLearner askPlayer() {
        return usb.askPlayer();
    }

    @Override
    protected void remember(LearntPad pad) {
        usb.remember(pad);
    }

    @Override
    protected void stopLearning() {
        usb.stopLearning(null);
    }

    @Override
    protected void note(String message) {
        LoggerFactory.getLogger(UsbPads.class).info("{}", message);
    }
}
