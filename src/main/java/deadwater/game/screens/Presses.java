package deadwater.game.screens;

import deadwater.base.device.Button;
import deadwater.rules.Move;
import org.jspecify.annotations.Nullable;

/** One snapshot of the buttons for each frame, as presses, taps, holds and repeats. Allocates nothing. */
public final class Presses {
    private static final int HOLD_MILLIS = 350;
    private static final int REPEAT_MILLIS = 120;

    private final long[] pressedAt = new long[Button.COUNT];

    // Everything counts as down before the first snapshot, so a button that is stuck at start is never a press.
    private int down = -1;
    // The buttons that are down and were pressed on this screen.
    private int live;
    private int pressed;
    private int tapped;
    private int held;
    private int newlyHeld;
    private int repeated;
    // Of several held buttons, only the last one pressed repeats.
    private int latest;
    private long nextRepeatAt;

    public void update(int nowDown, long now) {
        pressed = nowDown & ~down;
        tapped = live & ~nowDown & ~held;
        down = nowDown;
        live = (live | pressed) & down;
        int wasHeld = held;
        held = 0;
        for (int i = 0; i < Button.COUNT; i++) {
            Button button = Button.of(i);
            if (button.isIn(pressed)) {
                pressedAt[i] = now;
                latest = button.bit();
            } else if (button.isIn(live) && now - pressedAt[i] >= HOLD_MILLIS) {
                held |= button.bit();
            }
        }
        newlyHeld = held & ~wasHeld;
        repeated = now >= nextRepeatAt ? held & latest : 0;
        if (repeated != 0) {
            nextRepeatAt = now + REPEAT_MILLIS;
        }
    }

    /** From here on, only a fresh press counts. */
    public void forget() {
        live = pressed = tapped = held = newlyHeld = repeated = 0;
    }

    public boolean anyPressed() {
        return pressed != 0;
    }

    public boolean isAnyDown() {
        return live != 0;
    }

    public boolean justPressed(Button button) {
        return button.isIn(pressed);
    }

    /** Released before it became a hold. */
    public boolean justTapped(Button button) {
        return button.isIn(tapped);
    }

    public boolean justHeld(Button button) {
        return button.isIn(newlyHeld);
    }

    public boolean isDown(Button button) {
        return button.isIn(live);
    }

    public boolean isHeld(Button button) {
        return button.isIn(held);
    }

    public boolean pressedOrRepeated(Button button) {
        return button.isIn(pressed | repeated);
    }

    /** B and the menu button both leave any menu. */
    public boolean wantsBack() {
        return justPressed(Button.B) || justPressed(Button.MENU);
    }

    @Nullable
    public Move pressedDirection() {
        return direction(pressed);
    }

    @Nullable
    public Move heldDirection() {
        return direction(held & latest);
    }

    @Nullable
    public Move pressedOrRepeatedDirection() {
        return direction(pressed | repeated);
    }

    /** Along a row of choices: 1 for right or down, -1 for left or up, and otherwise 0. */
    public int browse() {
        Move move = pressedOrRepeatedDirection();
        return move == null ? 0 : move.columnStep() + move.rowStep();
    }

    private static @Nullable Move direction(int buttons) {
        if (Button.UP.isIn(buttons)) {
            return Move.UP;
        }
        if (Button.DOWN.isIn(buttons)) {
            return Move.DOWN;
        }
        if (Button.LEFT.isIn(buttons)) {
            return Move.LEFT;
        }
        return Button.RIGHT.isIn(buttons) ? Move.RIGHT : null;
    }
}
