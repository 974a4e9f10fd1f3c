package deadwater.hosts.pi.input;

import deadwater.base.UserText;
import deadwater.base.device.Button;
import deadwater.base.device.Buttons;
import deadwater.base.device.Clock;
import deadwater.base.device.DirectionFilter;
import deadwater.base.device.MergedButtons;
import deadwater.hosts.pads.ControlMap;
import deadwater.hosts.pads.LearntPad;
import deadwater.hosts.pads.PadLearner;
import deadwater.hosts.pads.PadLearner.Pupil;
import deadwater.hosts.pi.input.UsbOptions.KeyboardOwner;
import deadwater.hosts.pi.kernel.InputDevice;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Every USB pad and keyboard as one set of buttons. A press wakes the game, and allocates nothing. */
public final class UsbButtons implements Buttons, InputFolder.PlugListener {
    private static final int TEST_BUTTONS = Button.A.bit() | Button.B.bit();

    private final UsbOptions options;
    private final Clock clock;
    private final List<Controller> controllers = new CopyOnWriteArrayList<>();
    private final ButtonChanges padChanges = new ButtonChanges();
    private final ButtonChanges keyboardChanges = new ButtonChanges();
    private final Buttons merged = new MergedButtons(new DirectionFilter(padChanges), keyboardChanges);
    private final Map<String, LearntPad> remembered = new HashMap<>();
    private @Nullable Controller unmappedPad;
    private @Nullable PadLearner learner;
    private Predicate<InputDevice> candidates = device -> false;
    private volatile boolean isTestRequested;

    public UsbButtons(UsbOptions options, Clock clock) {
        this.options = options;
        this.clock = clock;
        // The direction filter treats whatever is held at its first poll as stuck, so poll before any press.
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
        Controller controller = new Controller(device, options, clock, this);
        synchronized (this) {
            useRemembered(controller);
            controllers.add(controller);
        }
        if (options.ownerOf(device) == KeyboardOwner.GAME && !InputCodes.isPad(device)) {
            device.grab(true);
        }
        device.listen(controller);
        LoggerFactory.getLogger(UsbButtons.class).info("Found {}", describe(device));
        return true;
    }

    @Override
    public synchronized void unplugged(InputDevice device) {
        controllers.removeIf(controller -> controller.device().equals(device));
        if (learner != null && isPupil(device)) {
            learner.unplugged(device.id());
        }
    }

    /** Whether A and B were pressed together on a pad that had only just been found. Reading it clears it. */
    public boolean takeTestRequest() {
        boolean asked = isTestRequested;
        if (asked) {
            isTestRequested = false;
            // The test must find both buttons down, or it takes the second for a press, and ends if that is held.
            padChanges.dropBacklog();
            keyboardChanges.dropBacklog();
        }
        return asked;
    }

    /** Whether a gamepad or a joystick is plugged in, and not just a keyboard. */
    public boolean hasPad() {
        return controllers.stream().map(Controller::device).anyMatch(InputCodes::isPad);
    }

    /** Begins a lesson for {@code calibrate}. Until it is stopped, the pad's presses go to it in place of the game. */
    public PadLearner askMaker(boolean keyboardsToo) {
        return start(new PadLearner(Pupil.MAKER, clock), device -> keyboardsToo || InputCodes.isPad(device));
    }

    boolean hasPadToTeach() {
        return controllers.stream().map(Controller::device).anyMatch(options::canBeTaught);
    }

    PadLearner askPlayer() {
        return start(new PadLearner(Pupil.PLAYER, clock), options::canBeTaught);
    }

    /** Begins a lesson if a pad has been pressed that needs one. */
    synchronized @Nullable PadLearner askUnmappedPad() {
        Controller pad = unmappedPad;
        unmappedPad = null;
        if (pad == null || !pad.needsLesson() || !controllers.contains(pad)) {
            return null;
        }
        String id = pad.device().id();
        return start(
                new PadLearner(id, options.unnamedOn(pad.device()), InputCodes.padMap(id), clock), InputCodes::isPad);
    }

    /** Every pad of that product uses these controls from now on, unless the config has others for it. */
    synchronized void remember(LearntPad pad) {
        remembered.put(pad.id(), pad);
        controllers.forEach(this::useRemembered);
    }

    /** Presses go to the game again, by the controls that were learnt, if any were. */
    public synchronized void stopLearning(@Nullable LearntPad learnt) {
        for (Controller controller : controllers) {
            if (learnt != null && learnt.id().equals(controller.device().id())) {
                controller.use(ControlMap.of(learnt));
            } else if (learner != null && learner.wasDismissed() && isPupil(controller.device())) {
                controller.stopAsking();
            }
        }
        learner = null;
    }

    /** Its name is whatever its maker chose, so it is made safe for a terminal. */
    public static String describe(InputDevice device) {
        return (InputCodes.isPad(device) ? "pad " : "keyboard ") + device.id() + " \""
                + UserText.printable(device.name()) + "\"";
    }

    private boolean isPupil(InputDevice device) {
        return learner != null && learner.listensTo(device.id()) && candidates.test(device);
    }

    private synchronized PadLearner start(PadLearner lesson, Predicate<InputDevice> pupils) {
        candidates = pupils;
        learner = lesson;
        recordHeld();
        // A press that was made a moment ago might be taken for B, and dismiss the lesson.
        padChanges.dropBacklog();
        return lesson;
    }

    private void useRemembered(Controller controller) {
        LearntPad pad = remembered.get(controller.device().id());
        if (pad != null && options.canBeTaught(controller.device())) {
            controller.use(InputCodes.padMap(pad.id()).amendedBy(pad));
        }
    }

    /** Returns whether the game should be woken. */
    private synchronized boolean recordHeld() {
        int onPads = 0;
        int onKeyboards = 0;
        for (int index = 0; index < controllers.size(); index++) {
            Controller controller = controllers.get(index);
            int held = isPupil(controller.device()) ? 0 : controller.held();
            if (controller.isTypedOn()) {
                onKeyboards |= held;
            } else {
                onPads |= held;
            }
        }
        boolean padsChanged = padChanges.add(onPads);
        return keyboardChanges.add(onKeyboards) || padsChanged || unmappedPad != null;
    }

    /** Called on the device's thread, as {@link #heldChanged} is, and before the game can see the press. */
    synchronized void controlChanged(Controller controller, int control, boolean down) {
        if (learner != null) {
            if (isPupil(controller.device())) {
                learner.hear(controller.device().id(), control, down);
            }
        } else if (down && controller.needsLesson() && controller.isDeliberate(control)) {
            unmappedPad = controller;
        } else if (down && controller.held() == TEST_BUTTONS && controller.tryOpenTest(clock.millis())) {
            // The game may look at once, and must then see them.
            recordHeld();
            isTestRequested = true;
            clock.wake();
        }
    }

    void heldChanged() {
        if (recordHeld()) {
            clock.wake();
        }
    }
}
