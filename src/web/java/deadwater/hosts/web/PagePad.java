package deadwater.hosts.web;

import static deadwater.hosts.pads.UsbControl.highEnd;
import static deadwater.hosts.pads.UsbControl.lowEnd;

import deadwater.base.device.Button;
import deadwater.hosts.pads.ControlMap;
import deadwater.hosts.pads.LearntPad;
import deadwater.hosts.pads.UsbControl;
import java.util.BitSet;
import org.teavm.jso.JSBody;
import org.teavm.jso.gamepad.Gamepad;
import org.teavm.jso.gamepad.GamepadButton;

/** One gamepad that is plugged in, and what is held on it. Its buttons and axes are numbered as {@link UsbControl}s. */
final class PagePad {
    interface ControlListener {
        void changed(PagePad pad, int control, boolean down);
    }

    // There are two thresholds, since a stick that rests near a single one would flicker on and off.
    private static final double PUSHED = 0.6;
    private static final double LET_GO = 0.4;
    private static final int MOST_BUTTONS = 128;
    private static final int MOST_AXES = 32;
    // A hat may come as one axis, which goes round eight ways from -1 to 1 and rests beyond that. It gets four keys.
    private static final double HAT_RESTS_ABOVE = 1.1;
    private static final int HAT_UP = MOST_BUTTONS;

    private final String name;
    private final boolean standard;
    private final BitSet down = new BitSet();
    private final BitSet seenCentred = new BitSet();
    private int hat = -1;
    private ControlMap map;
    private boolean needsLesson;

    PagePad(Gamepad state) {
        name = nameOf(state);
        standard = isStandard(state);
        needsLesson = !standard;
        map = usualMap();
    }

    /** In the form of a USB id, which each browser gives in its own way or not at all. */
    String id() {
        String hex = Long.toHexString(1L << Integer.SIZE | (name.hashCode() & 0xffffffffL));
        return hex.substring(1, 5) + ":" + hex.substring(5);
    }

    boolean is(Gamepad state) {
        return name.equals(nameOf(state));
    }

    /** The browser's standard layout. On other pads it is a guess, and buttons 12 to 15 are not directions. */
    ControlMap usualMap() {
        ControlMap usual = new ControlMap()
                .with(Button.UP, lowEnd(1), HAT_UP)
                .with(Button.RIGHT, highEnd(0), HAT_UP + 1)
                .with(Button.DOWN, highEnd(1), HAT_UP + 2)
                .with(Button.LEFT, lowEnd(0), HAT_UP + 3)
                .with(Button.A, 0)
                .with(Button.B, 1, 2)
                .with(Button.MENU, 3, 8, 9);
        return standard
                ? usual.with(Button.UP, 12)
                        .with(Button.DOWN, 13)
                        .with(Button.LEFT, 14)
                        .with(Button.RIGHT, 15)
                : usual;
    }

    void use(LearntPad learnt) {
        map = usualMap().amendedBy(learnt);
        stopAsking();
    }

    void stopAsking() {
        needsLesson = false;
    }

    /** An axis that the game does not use may be floating, so it starts no lesson. */
    boolean asksForLesson(int control) {
        return needsLesson && (UsbControl.isKey(control) || map.button(control) != 0);
    }

    /** Tells of each control that has changed, and returns the {@link Button#bit}s that are held. */
    int read(Gamepad state, ControlListener listener) {
        GamepadButton[] buttons = state.getButtons();
        for (int index = 0; index < Math.min(buttons.length, MOST_BUTTONS); index++) {
            set(index, buttons[index].isPressed(), listener);
        }
        double[] axes = state.getAxes();
        for (int axis = 0; axis < Math.min(axes.length, MOST_AXES); axis++) {
            hat = hat < 0 && axes[axis] > HAT_RESTS_ABOVE ? axis : hat;
            if (axis == hat) {
                readHat(axes[axis], listener);
            } else {
                readAxis(axis, axes[axis], listener);
            }
        }
        int held = 0;
        for (int control = down.nextSetBit(0); control >= 0; control = down.nextSetBit(control + 1)) {
            held |= map.button(control);
        }
        return held;
    }

    /** Some devices rest with their axes at one end, so an axis counts only once it has been seen centred. */
    private void readAxis(int axis, double lean, ControlListener listener) {
        if (Math.abs(lean) < LET_GO) {
            seenCentred.set(axis);
        }
        if (seenCentred.get(axis)) {
            set(lowEnd(axis), -lean > (down.get(lowEnd(axis)) ? LET_GO : PUSHED), listener);
            set(highEnd(axis), lean > (down.get(highEnd(axis)) ? LET_GO : PUSHED), listener);
        }
    }

    private void readHat(double value, ControlListener listener) {
        double eighths = (value + 1) * 3.5;
        for (int way = 0; way < 4; way++) {
            set(HAT_UP + way, Math.abs(eighths - 2 * way) < 0.25, listener);
        }
    }

    private void set(int control, boolean isDown, ControlListener listener) {
        if (down.get(control) != isDown) {
            down.set(control, isDown);
            listener.changed(this, control, isDown);
        }
    }

    @JSBody(params = "pad", script = "return String(pad.id);")
    private static native String nameOf(Gamepad pad);

    @JSBody(params = "pad", script = "return pad.mapping !== '';")
    private static native boolean isStandard(Gamepad pad);
}
