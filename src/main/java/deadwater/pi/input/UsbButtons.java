package deadwater.pi.input;

import deadwater.core.UserText;
import deadwater.device.Buttons;
import deadwater.device.Clock;
import deadwater.device.MergedButtons;
import deadwater.device.Rocker;
import deadwater.pi.input.UsbOptions.KeyboardOwner;
import deadwater.pi.kernel.InputDevice;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Every USB pad and keyboard as one set of buttons. A press wakes the game, and allocates nothing. */
public final class UsbButtons implements Buttons, InputFolder.Sockets {
    private final UsbOptions options;
    private final Clock clock;
    private final List<Controller> controllers = new CopyOnWriteArrayList<>();
    private final ButtonChanges thumbed = new ButtonChanges();
    private final ButtonChanges typed = new ButtonChanges();
    private final Buttons merged = new MergedButtons(new Rocker(thumbed), typed);
    private volatile @Nullable PadLearner learner;

    public UsbButtons(UsbOptions options, Clock clock) {
        this.options = options;
        this.clock = clock;
        // A rocker takes what is held at its first poll to be stuck, and here only a press can hold anything.
        merged.poll(clock.millis());
    }

    @Override
    public int poll(long nowMillis) {
        return merged.poll(nowMillis);
    }

    @Override
    public long nextPollAt(long nowMillis) {
        return merged.nextPollAt(nowMillis);
    }

    @Override
    public boolean pluggedIn(InputDevice device) {
        if (!options.takes(device)) {
            return false;
        }
        KeyboardOwner owner = options.ownerOf(device);
        Controller controller =
                new Controller(device, options.mapOf(device), options.isTypedOn(device), owner, clock, this);
        synchronized (this) {
            controllers.add(controller);
        }
        if (owner == KeyboardOwner.GAME && !Controller.isPad(device)) {
            device.grab(true);
        }
        device.listen(controller);
        LoggerFactory.getLogger(UsbButtons.class).info("Found {}", describe(device));
        return true;
    }

    @Override
    public synchronized void unplugged(InputDevice device) {
        controllers.removeIf(controller -> controller.device().equals(device));
    }

    /** Whether a gamepad or a joystick is plugged in, and not just a keyboard. */
    public boolean hasPad() {
        return controllers.stream().map(Controller::device).anyMatch(Controller::isPad);
    }

    /** From now on, presses go to the learner in place of the game. */
    public PadLearner startLearning(boolean keyboardsToo) {
        PadLearner started = new PadLearner(keyboardsToo, clock);
        learner = started;
        return started;
    }

    /** Presses go to the game again, by the controls that were learnt, if any were. */
    public void stopLearning(@Nullable LearntPad learnt) {
        for (Controller controller : controllers) {
            if (learnt != null && learnt.id().equals(controller.device().id())) {
                controller.use(ControlMap.of(learnt));
            }
        }
        learner = null;
    }

    /** Its name is whatever its maker chose, so it is made safe for a terminal. */
    public static String describe(InputDevice device) {
        return (Controller.isPad(device) ? "pad " : "keyboard ") + device.id() + " \""
                + UserText.printable(device.name()) + "\"";
    }

    private synchronized boolean noteHeld() {
        int byThumbs = 0;
        int byTypists = 0;
        for (int index = 0; learner == null && index < controllers.size(); index++) {
            Controller controller = controllers.get(index);
            if (controller.isTypedOn()) {
                byTypists |= controller.held();
            } else {
                byThumbs |= controller.held();
            }
        }
        boolean thumbsMoved = thumbed.add(byThumbs);
        return typed.add(byTypists) || thumbsMoved;
    }

    /** Called on the device's thread, as {@link #heldChanged} is. */
    void controlChanged(InputDevice device, int control, boolean down) {
        PadLearner listening = learner;
        if (listening != null) {
            listening.hear(device, control, down);
        }
    }

    void heldChanged() {
        if (noteHeld()) {
            clock.wake();
        }
    }
}
