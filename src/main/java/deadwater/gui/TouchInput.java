package deadwater.gui;

import deadwater.base.device.Button;
import deadwater.game.model.MenuModel;
import deadwater.gui.draw.Point;
import deadwater.gui.editor.EditorPane;
import deadwater.gui.keys.KeyAction;
import java.util.HashMap;
import java.util.Map;

/**
 * Handles touches. Fingers hold the handheld's buttons, several at once. Anywhere else a tap is a click, and a
 * swipe is a press of the pad, except that it draws in the editor and scrolls the map.
 */
public final class TouchInput {
    private static final double SWIPE_PIXELS = 24;
    private static final double JITTER_PIXELS = 10;
    private static final double ROW_PIXELS = 56;
    private static final int DOUBLE_TAP_MILLIS = 300;

    private enum FingerUse {
        UNDECIDED,
        DRAWING,
        SCROLLING,
        /** It is ignored until it is lifted. */
        DONE
    }

    private static final class Finger {
        FingerUse use = FingerUse.UNDECIDED;
        Point at;
        int holds;

        Finger(Point at) {
            this.at = at;
        }
    }

    private final Gui gui;
    private final GuiInput input;
    private final Map<Integer, Finger> fingers = new HashMap<>();
    private long tappedAt = -DOUBLE_TAP_MILLIS;

    public TouchInput(Gui gui, GuiInput input) {
        this.gui = gui;
        this.input = input;
    }

    public void down(int id, Point pixel) {
        Finger finger = new Finger(pixel);
        Button button = gui.buttonAt(pixel);
        fingers.put(id, finger);
        if (button != null) {
            finger.use = FingerUse.DONE;
            finger.holds = input.perform(KeyAction.of(button));
            showHeld();
        } else if (fingers.values().stream().filter(other -> other.holds == 0).count() > 1) {
            // Two fingers are a pinch, which is the host's, and neither may draw or swipe.
            fingers.values().stream()
                    .filter(other -> other.use == FingerUse.UNDECIDED)
                    .forEach(other -> other.use = FingerUse.DONE);
        }
    }

    public void move(int id, Point pixel) {
        Finger finger = fingers.get(id);
        if (finger == null) {
            return;
        }
        if (finger.use == FingerUse.UNDECIDED) {
            decide(finger, pixel.x() - finger.at.x(), pixel.y() - finger.at.y());
        }
        if (finger.use == FingerUse.DRAWING) {
            finger.at = pixel;
            input.drag(pixel);
        } else if (finger.use == FingerUse.SCROLLING) {
            int rows = (int) ((finger.at.y() - pixel.y()) / ROW_PIXELS);
            finger.at = new Point(pixel.x(), finger.at.y() - rows * ROW_PIXELS);
            input.scroll(rows);
        }
    }

    public void up(int id, Point pixel, long nowMillis) {
        move(id, pixel);
        Finger finger = fingers.get(id);
        if (finger != null && finger.use == FingerUse.UNDECIDED) {
            input.press(finger.at, false, nowMillis - tappedAt < DOUBLE_TAP_MILLIS ? 2 : 1);
            input.release(finger.at);
            tappedAt = nowMillis;
        }
        cancel(id);
    }

    /** For a finger that the system has taken for a gesture of its own. */
    public void cancel(int id) {
        Finger finger = fingers.remove(id);
        if (finger != null && finger.use == FingerUse.DRAWING) {
            input.release(finger.at);
        }
        showHeld();
    }

    private void decide(Finger finger, double across, double down) {
        EditorPane editor = gui.editorOnShow();
        double distance = Math.hypot(across, down);
        boolean sideways = Math.abs(across) > Math.abs(down);
        if (editor != null && editor.isOnBoard(finger.at) && distance >= JITTER_PIXELS) {
            finger.use = FingerUse.DRAWING;
            input.press(finger.at, false, 1);
        } else if (distance < SWIPE_PIXELS) {
            return;
        } else if (!sideways
                && gui.screen().content() instanceof MenuModel menu
                && !menu.map().isEmpty()) {
            finger.use = FingerUse.SCROLLING;
        } else {
            finger.use = FingerUse.DONE;
            if (editor == null) {
                input.tap(direction(sideways, sideways ? across : down));
            }
        }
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
