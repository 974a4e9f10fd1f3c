package deadwater.hosts.pi.input;

import deadwater.base.UserText;
import deadwater.base.device.Button;
import deadwater.base.device.Buttons;
import deadwater.base.device.Clock;
import deadwater.base.device.DirectionFilter;
import deadwater.base.device.MergedButtons;
import deadwater.hosts.pi.input.PadLearner.Pupil;
import deadwater.hosts.pi.input.UsbOptions.KeyboardOwner;
import deadwater.hosts.pi.kernel.InputDevice;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Every USB pad and keyboard as one set of buttons. A press wakes the game, and allocates nothing. */
public final class UsbButtons implements Buttons, InputFolder.Sockets {
    private static final int TEST_BUTTONS = Button.A.bit() | Button.B.bit();

    private final UsbOptions options;
    private final Clock clock;
    private final List<Controller> controllers = new CopyOnWriteArrayList<>();
    private final ButtonChanges thumbed = new ButtonChanges();
    private final ButtonChanges typed = new ButtonChanges();
    private final Buttons merged = new MergedButtons(new DirectionFilter(thumbed), typed);
    private final Map<String, LearntPad> remembered = new HashMap<>();
    private @Nullable Controller newcomer;
    private @Nullable PadLearner learner;
    private volatile boolean isTestAskedFor;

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
        Controller controller = new Controller(device, options, clock, this);
        synchronized (this) {
            useRemembered(controller);
            controllers.add(controller);
        }
        if (options.ownerOf(device) == KeyboardOwner.GAME && !Controller.isPad(device)) {
            device.grab(true);
        }
        device.listen(controller);
        LoggerFactory.getLogger(UsbButtons.class).info("Found {}", describe(device));
        return true;
    }

    @Override
    public synchronized void unplugged(InputDevice device) {
        controllers.removeIf(controller -> controller.device().equals(device));
        if (learner != null) {
            learner.unplugged(device);
        }
    }

    /** Whether A and B were pressed together on a pad that had only just been found. It says so once. */
    public boolean takeWishForTest() {
        boolean asked = isTestAskedFor;
        if (asked) {
            isTestAskedFor = false;
            // The test must find both buttons down, or it takes the second for a press, and ends if that is held.
            thumbed.dropBacklog();
            typed.dropBacklog();
        }
        return asked;
    }

    /** Whether a gamepad or a joystick is plugged in, and not just a keyboard. */
    public boolean hasPad() {
        return controllers.stream().map(Controller::device).anyMatch(Controller::isPad);
    }

    /** Begins a lesson for {@code calibrate}. Until it is stopped, the pad's presses go to it in place of the game. */
    public PadLearner askMaker(boolean keyboardsToo) {
        return start(new PadLearner(Pupil.MAKER, device -> keyboardsToo || Controller.isPad(device), clock));
    }

    boolean hasPadToTeach() {
        return controllers.stream().map(Controller::device).anyMatch(options::canBeTaught);
    }

    PadLearner askPlayer() {
        return start(new PadLearner(Pupil.PLAYER, options::canBeTaught, clock));
    }

    /** Begins a lesson if a pad has been pressed that needs one. */
    synchronized @Nullable PadLearner askNewcomer() {
        Controller pad = newcomer;
        newcomer = null;
        if (pad == null || !pad.needsLesson() || !controllers.contains(pad)) {
            return null;
        }
        return start(new PadLearner(pad.device(), options.unnamedOn(pad.device()), clock));
    }

    /** Every pad of that product goes by these controls from now on, unless the config has others for it. */
    synchronized void remember(LearntPad pad) {
        remembered.put(pad.id(), pad);
        controllers.forEach(this::useRemembered);
    }

    /** Presses go to the game again, by the controls that were learnt, if any were. */
    public synchronized void stopLearning(@Nullable LearntPad learnt) {
        for (Controller controller : controllers) {
            if (learnt != null && learnt.id().equals(controller.device().id())) {
                controller.use(ControlMap.of(learnt));
            } else if (learner != null && learner.wasDismissed() && learner.listensTo(controller.device())) {
                controller.stopAsking();
            }
        }
        learner = null;
    }

    /** Its name is whatever its maker chose, so it is made safe for a terminal. */
    public static String describe(InputDevice device) {
        return (Controller.isPad(device) ? "pad " : "keyboard ") + device.id() + " \""
                + UserText.printable(device.name()) + "\"";
    }

    private synchronized PadLearner start(PadLearner lesson) {
        learner = lesson;
        noteHeld();
        // A press that was made a moment ago might be taken for B, and dismiss the lesson.
        thumbed.dropBacklog();
        return lesson;
    }

    private void useRemembered(Controller controller) {
        LearntPad pad = remembered.get(controller.device().id());
        if (pad != null && options.canBeTaught(controller.device())) {
            controller.use(ControlMap.amendedBy(pad));
        }
    }

    /** Says whether there is news for the game. */
    private synchronized boolean noteHeld() {
        int byThumbs = 0;
        int byTypists = 0;
        for (int index = 0; index < controllers.size(); index++) {
            Controller controller = controllers.get(index);
            int held = learner != null && learner.listensTo(controller.device()) ? 0 : controller.held();
            if (controller.isTypedOn()) {
                byTypists |= held;
            } else {
                byThumbs |= held;
            }
        }
        boolean thumbsMoved = thumbed.add(byThumbs);
        return typed.add(byTypists) || thumbsMoved || newcomer != null;
    }

    /** Called on the device's thread, as {@link #heldChanged} is, and before the game can see the press. */
    synchronized void controlChanged(Controller controller, int control, boolean down) {
        if (learner != null) {
            learner.hear(controller.device(), control, down);
        } else if (down && controller.needsLesson() && controller.isDeliberate(control)) {
            newcomer = controller;
        } else if (down && controller.held() == TEST_BUTTONS && controller.takeChanceOfTest(clock.millis())) {
            // The game may look at once, and must then see them.
            noteHeld();
            isTestAskedFor = true;
            clock.wake();
        }
    }

    void heldChanged() {
        if (noteHeld()) {
            clock.wake();
        }
    }
}
