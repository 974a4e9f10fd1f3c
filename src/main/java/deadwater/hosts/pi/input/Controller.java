package deadwater.hosts.pi.input;

import deadwater.base.device.Clock;
import deadwater.hosts.pads.ControlMap;
import deadwater.hosts.pads.UsbControl;
import deadwater.hosts.pi.input.UsbOptions.KeyboardOwner;
import deadwater.hosts.pi.kernel.InputDevice;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** One pad or keyboard that is plugged in, and what is held on it. Its events allocate nothing. */
final class Controller implements InputDevice.Listener {
    // A round stick reaches 71% of each axis on a diagonal, which therefore makes no move instead of two.
    private static final int PUSHED_PERCENT = 75;
    // Well short of that, so that a trembling stick makes one press.
    private static final int RELEASED_PERCENT = 50;
    // A pad does not report the buttons that were down before it was opened, so its owner gets a moment to press them.
    private static final int TEST_WINDOW_MILLIS = 5_000;

    private final InputDevice device;
    private final UsbButtons all;
    private final @Nullable KeyboardSharing sharing;
    private final boolean typedOn;
    private final boolean isGameInput;
    private final BitSet down = new BitSet(UsbControl.COUNT);
    private volatile ControlMap map;
    private volatile boolean needsLesson;
    private volatile int held;
    private long offersTestUntil;

    Controller(InputDevice device, UsbOptions options, Clock clock, UsbButtons all) {
        this.device = device;
        this.all = all;
        offersTestUntil = clock.millis() + TEST_WINDOW_MILLIS;
        map = options.mapOf(device);
        typedOn = options.isTypedOn(device);
        needsLesson = !options.unnamedOn(device).isEmpty();
        KeyboardOwner owner = options.ownerOf(device);
        sharing = owner == KeyboardOwner.SHARED ? new KeyboardSharing(device, clock) : null;
        isGameInput = owner != KeyboardOwner.CONSOLE;
    }

    InputDevice device() {
        return device;
    }

    /** Whether A and B open the button test now. They do so only once, since in the test they have another meaning. */
    boolean tryOpenTest(long nowMillis) {
        boolean inTime = nowMillis < offersTestUntil;
        offersTestUntil = Long.MIN_VALUE;
        return inTime;
    }

    boolean isTypedOn() {
        return typedOn;
    }

    /** The {@link deadwater.base.device.Button#bit}s that it holds. */
    int held() {
        return held;
    }

    void use(ControlMap learnt) {
        map = learnt;
        stopAsking();
    }

    void stopAsking() {
        needsLesson = false;
    }

    /** Whether a press of it should start a lesson. */
    boolean needsLesson() {
        return needsLesson;
    }

    /** Whether only a person could have pressed this. An axis that the game does not use may be floating. */
    boolean isDeliberate(int control) {
        return UsbControl.isKey(control) || map.button(control) != 0;
    }

    @Override
    public void key(int code, boolean isDown) {
        boolean forGame = sharing == null ? isGameInput : sharing.isForGame(code, isDown, map.button(code) != 0);
        set(code, isDown, forGame);
    }

    @Override
    public void axis(int code, int percent) {
        int low = UsbControl.lowEnd(code);
        int high = UsbControl.highEnd(code);
        boolean isLow = -percent >= (down.get(low) ? RELEASED_PERCENT : PUSHED_PERCENT);
        boolean isHigh = percent >= (down.get(high) ? RELEASED_PERCENT : PUSHED_PERCENT);
        // The end that is let go comes first, so that both are never held.
        set(isLow ? high : low, false, isGameInput);
        set(isLow ? low : high, isLow || isHigh, isGameInput);
    }

    @Override
    public void eventsLost() {
        down.clear();
        held = 0;
        all.heldChanged();
    }

    @Override
    public void gone() {
        eventsLost();
    }

    private void set(int control, boolean isDown, boolean forGame) {
        if (down.get(control) == isDown) {
            return;
        }
        down.set(control, isDown);
        int buttons = 0;
        for (int each = down.nextSetBit(0); forGame && each >= 0; each = down.nextSetBit(each + 1)) {
            buttons |= map.button(each);
        }
        held = buttons;
        all.controlChanged(this, control, isDown);
        all.heldChanged();
    }

    /**
     * Passes a keyboard between the console and the game, so that the game never locks its owner out. An arrow key takes
     * it for the game, unless somebody has typed on it in the last minute. A key that the game does not use gives it back.
     */
    private static final class KeyboardSharing {
        private static final int TYPING_MILLIS = 60_000;

        private final InputDevice keyboard;
        private final Clock clock;
        private long typingUntil = Long.MIN_VALUE;
        private boolean playing;
        private boolean grabbed;

        KeyboardSharing(InputDevice keyboard, Clock clock) {
            this.keyboard = keyboard;
            this.clock = clock;
        }

        /** Records a key, and returns whether the keyboard is now the game's. */
        boolean isForGame(int key, boolean down, boolean usedByGame) {
            if (down && !usedByGame) {
                typingUntil = clock.millis() + TYPING_MILLIS;
                playing = false;
            } else if (down && InputCodes.isArrow(key) && clock.millis() >= typingUntil) {
                playing = true;
            }
            // The grab waits for a release. A desktop that saw a key go down, but never up, would repeat it for ever.
            boolean grab = playing && (grabbed || !down);
            if (grab != grabbed) {
                grabbed = grab;
                keyboard.grab(grab);
            }
            return playing;
        }
    }
}
