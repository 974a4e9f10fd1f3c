package deadwater.gui;

import deadwater.base.device.Button;
import deadwater.game.model.Request;
import deadwater.gui.draw.Point;
import deadwater.gui.editor.EditorPane;
import deadwater.gui.keys.InputKind;
import deadwater.gui.keys.KeyAction;
import deadwater.gui.pane.Targets.Click;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Handles touches. Fingers hold the handheld's buttons, several at once. Anywhere else a tap is a click, and a
 * swipe is a press of the pad, except that it draws in the editor and scrolls a list.
 */
public final class TouchInput {
    private static final double SWIPE_PIXELS = 24;
    private static final double JITTER_PIXELS = 10;
    private static final double DOUBLE_TAP_PIXELS = 40;
    private static final int LATE_TAP_MILLIS = 1_500;
    private static final int REACTION_MILLIS = 250;
    private static final int READING_MILLIS = 750;
    private static final int FLING_MILLIS = 80;
    private static final int DOUBLE_TAP_MILLIS = 400;

    private enum FingerUse {
        UNDECIDED,
        DRAWING,
        SCROLLING,
        /** It is ignored until it is lifted. */
        DONE
    }

    private static final class Finger {
        final GuiLayout landedOn;
        FingerUse use = FingerUse.UNDECIDED;
        Point at;
        int holds;
        int taps = 1;
        long movedAt;
        // Upwards, in pixels to a millisecond.
        double speed;

        Finger(Point at, GuiLayout landedOn) {
            this.landedOn = landedOn;
            this.at = at;
        }
    }

    private final Gui gui;
    private final PaneControls controls;
    private final GuiInput input;
    private final Map<Integer, Finger> fingers = new HashMap<>();
    private @Nullable Point tapped;
    private long tappedAt;

    public TouchInput(Gui gui, GuiInput input) {
        this.gui = gui;
        this.input = input;
        controls = gui.paneControls();
    }

    public void down(int id, Point pixel) {
        Finger finger = new Finger(pixel, gui.layout());
        Button button = gui.buttonAt(pixel);
        fingers.put(id, finger);
        tellEditor();
        gui.use(button == null ? InputKind.TOUCH : InputKind.PAD);
        boolean isNear =
                tapped != null && Math.hypot(pixel.x() - tapped.x(), pixel.y() - tapped.y()) < DOUBLE_TAP_PIXELS;
        finger.taps = isNear && followsLastTap(pixel) ? 2 : 1;
        tapped = null;
        if (button != null) {
            finger.use = FingerUse.DONE;
            finger.holds = input.admits(null, finger.taps, true) ? input.perform(KeyAction.of(button)) : 0;
            showHeld();
        } else if (fingers.values().stream().filter(other -> other.holds == 0).count() > 1) {
            // Two fingers are a pinch, which is the host's, and neither may draw or swipe.
            fingers.values().stream()
                    .filter(other -> other.use == FingerUse.UNDECIDED)
                    .forEach(other -> other.use = FingerUse.DONE);
        } else if (!(gui.clickAt(pixel) instanceof Click.Ask ask && ask.request() instanceof Request.PointAt)) {
            // A button lights up under a finger. A cell does not, since most swipes begin on one.
            controls.pointAt(pixel);
        }
    }

    public void move(int id, Point pixel) {
        Finger finger = fingers.get(id);
        if (finger == null) {
            return;
        }
        if (finger.use != FingerUse.DONE && !finger.landedOn.equals(gui.layout())) {
            // Something else is under it now, as when the phone has been turned.
            cancel(id);
            return;
        }
        if (finger.use == FingerUse.UNDECIDED) {
            decide(finger, pixel.x() - finger.at.x(), pixel.y() - finger.at.y());
        }
        if (finger.use == FingerUse.DRAWING) {
            finger.at = pixel;
            input.drag(pixel);
        } else if (finger.use == FingerUse.SCROLLING) {
            double up = finger.at.y() - pixel.y();
            long now = gui.millis();
            if (up != 0) {
                finger.speed = (finger.speed + up / Math.max(8, now - finger.movedAt)) / 2;
                finger.movedAt = now;
            }
            finger.at = pixel;
            controls.scrollBy(up);
        }
    }

    public void up(int id, Point pixel) {
        move(id, pixel);
        Finger finger = fingers.get(id);
        if (finger != null && finger.use == FingerUse.UNDECIDED) {
            input.press(finger.at, false, finger.taps, InputKind.TOUCH);
            input.release(finger.at);
            tapped = finger.taps == 1 ? finger.at : null;
            tappedAt = gui.millis();
        } else if (finger != null
                && finger.use == FingerUse.SCROLLING
                && gui.millis() - finger.movedAt < FLING_MILLIS) {
            controls.fling(finger.speed);
        }
        cancel(id);
    }

    /** For a finger that the system has taken for a gesture of its own. */
    public void cancel(int id) {
        Finger finger = fingers.remove(id);
        if (finger != null && finger.use == FingerUse.DRAWING) {
            input.release(finger.at);
        }
        controls.pointAt(null);
        showHeld();
        tellEditor();
    }

    private void tellEditor() {
        EditorPane editor = gui.editorOnShow();
        if (editor != null) {
            editor.setTouched(!fingers.isEmpty());
            controls.repaint();
        }
    }

    /**
     * A second tap may be slow, or a slow phone may hear of it late. It lands on the next screen, which nobody has yet had
     * time to read. Only Back is tapped twice on purpose, and it loses nothing.
     */
    private boolean followsLastTap(Point pixel) {
        long since = gui.millis() - tappedAt;
        long onShow = gui.millisOnShow();
        boolean goesBack = new Click.Press(KeyAction.B).equals(gui.clickAt(pixel));
        boolean isUnread = onShow <= since && onShow < (goesBack ? REACTION_MILLIS : READING_MILLIS);
        return since < DOUBLE_TAP_MILLIS || (since < LATE_TAP_MILLIS && isUnread);
    }

    private void decide(Finger finger, double across, double down) {
        EditorPane editor = gui.editorOnShow();
        double distance = Math.hypot(across, down);
        boolean sideways = Math.abs(across) > Math.abs(down);
        if (editor != null && editor.isOnBoard(finger.at) && distance >= JITTER_PIXELS) {
            finger.use = FingerUse.DRAWING;
            input.press(finger.at, false, 1, InputKind.TOUCH);
        } else if (!sideways && distance >= JITTER_PIXELS && controls.scrollsAt(finger.at)) {
            finger.use = FingerUse.SCROLLING;
        } else if (distance < SWIPE_PIXELS) {
            return;
        } else {
            finger.use = FingerUse.DONE;
            if (editor == null) {
                input.tap(direction(sideways, sideways ? across : down));
            }
        }
        controls.pointAt(null);
    }

    private static KeyAction direction(boolean sideways, double distance) {
        if (sideways) {
            return distance > 0 ? KeyAction.RIGHT : KeyAction.LEFT;
        }
        return distance > 0 ? KeyAction.DOWN : KeyAction.UP;
    }

    private void showHeld() {
        input.holdWithFingers(
                fingers.values().stream().mapToInt(finger -> finger.holds).reduce(0, (some, more) -> some | more));
    }
}
