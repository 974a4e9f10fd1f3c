package deadwater.gui;

import deadwater.game.model.Request;
import deadwater.gui.keys.KeyAction;
import deadwater.gui.pane.Targets.Click;
import deadwater.gui.picture.ScreenCopy;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Tells which second halves of a double click or a double tap may count. After a button that leaves its screen, the second
 * would land on the next one, as a move or on its "Yes".
 */
final class DoubleClicks {
    private static final Set<KeyAction> ARROWS = Set.of(KeyAction.UP, KeyAction.DOWN, KeyAction.LEFT, KeyAction.RIGHT);

    // The screen of the last click, if that click may be made twice.
    private @Nullable Object repeatsOn;

    /** Notes a click, and says whether it counts. */
    boolean admits(@Nullable Click click, int count, boolean onHandheld, ScreenCopy screen) {
        if (count == 2 && !screen.identity().equals(repeatsOn)) {
            return false;
        }
        repeatsOn = onHandheld || staysOnScreen(click, screen) ? screen.identity() : null;
        return true;
    }

    private static boolean staysOnScreen(@Nullable Click click, ScreenCopy screen) {
        if (click instanceof Click.Press press) {
            return ARROWS.contains(press.action()) || (screen.isSteered() && press.action() == KeyAction.B);
        }
        if (click instanceof Click.Ask ask) {
            Request request = ask.request();
            return request instanceof Request.PointAt
                    || request instanceof Request.TypeDigit
                    || request instanceof Request.BrowseTo
                    || request == Request.Shortcut.WAIT;
        }
        return click == null || click instanceof Click.Run;
    }
}
