package deadwater.hosts.web;

import deadwater.base.device.Button;
import deadwater.base.device.Buttons;
import deadwater.base.device.Clock;
import deadwater.base.jobs.Log;
import deadwater.base.jobs.Workers;
import deadwater.base.store.Store;
import deadwater.hosts.pads.LearntPad;
import deadwater.hosts.pads.PadLearner;
import deadwater.hosts.pads.PadLessons;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.gamepad.Gamepad;

/** Every gamepad that the browser knows, as one set of buttons. One that has no standard layout gets a lesson. */
final class Gamepads extends PadLessons implements Buttons {
    // A browser sends no event for a press, so a pad must be polled.
    private static final int POLL_MILLIS = 10;
    private static final int SOCKETS = 4;

    private final Map<Integer, PagePad> plugged = new HashMap<>();
    private final Map<String, LearntPad> remembered = new HashMap<>();
    private final Clock clock;
    private final IntConsumer used;
    private @Nullable PagePad unmapped;
    private @Nullable PadLearner learner;
    private boolean present;
    // Buttons that went down behind a dialog or in a lesson do nothing until they have been let go.
    private int ignored;
    private int held;

    /** @param used is told which buttons have just been pressed */
    Gamepads(Store store, Workers workers, Log log, Clock clock, IntConsumer used) {
        super(store, workers, log);
        this.clock = clock;
        this.used = used;
        rememberStoredPads();
        Window.current().addEventListener("gamepadconnected", (Event event) -> {
            present = true;
            clock.wake();
        });
    }

    @Override
    public int poll(long nowMillis) {
        if (!present) {
            return 0;
        }
        int down = readAll();
        int pressed = down & ~held;
        held = down;
        ignored = learner != null || Dom.hasOpenDialog() ? down : ignored & down;
        if (Button.B.isIn(pressed) || Button.MENU.isIn(pressed)) {
            Dom.closeDialog();
        }
        if ((pressed & ~ignored) != 0) {
            used.accept(pressed & ~ignored);
        }
        return down & ~ignored;
    }

    @Override
    public long nextPollAt(long nowMillis) {
        return present ? nowMillis + POLL_MILLIS : Clock.NEVER;
    }

    private int readAll() {
        present = false;
        int down = 0;
        for (int index = 0; index < SOCKETS; index++) {
            Gamepad state = padAt(index);
            PagePad pad = plugged.get(index);
            present |= state != null;
            if (pad != null && (state == null || !pad.is(state))) {
                unplug(index, pad);
            } else if (state != null) {
                down |= (pad == null ? plugIn(index, state) : pad).read(state, this::changed);
            }
        }
        return down;
    }

    private PagePad plugIn(int index, Gamepad state) {
        PagePad pad = new PagePad(state);
        plugged.put(index, pad);
        LearntPad learnt = remembered.get(pad.id());
        if (learnt != null) {
            pad.use(learnt);
        }
        return pad;
    }

    private void unplug(int index, PagePad pad) {
        plugged.remove(index);
        if (learner != null) {
            learner.unplugged(pad.id());
        }
    }

    private void changed(PagePad pad, int control, boolean down) {
        if (learner != null) {
            learner.hear(pad.id(), control, down);
        } else if (down && pad.asksForLesson(control) && !Dom.hasOpenDialog()) {
            unmapped = pad;
        }
    }

    @Override
    public boolean canBeTaught() {
        return !plugged.isEmpty();
    }

    @Override
    protected @Nullable PadLearner askUnmappedPad() {
        PagePad pad = unmapped;
        unmapped = null;
        learner = pad == null ? null : new PadLearner(pad.id(), List.of(Button.values()), pad.usualMap(), clock);
        return learner;
    }

    @Override
    protected PadLearner askPlayer() {
        learner = new PadLearner(PadLearner.Pupil.PLAYER, clock);
        return learner;
    }

    @Override
    protected void remember(LearntPad learnt) {
        remembered.put(learnt.id(), learnt);
        plugged.values().stream().filter(pad -> pad.id().equals(learnt.id())).forEach(pad -> pad.use(learnt));
    }

    @Override
    protected void stopLearning() {
        for (PagePad pad : plugged.values()) {
            if (learner != null && learner.wasDismissed() && learner.listensTo(pad.id())) {
                pad.stopAsking();
            }
        }
        learner = null;
    }

    @JSBody(params = "index", script = "return navigator.getGamepads()[index] || null;")
    private static native @Nullable Gamepad padAt(int index);
}
