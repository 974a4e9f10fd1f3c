package deadwater.gui.pane;

import deadwater.gui.keys.InputKind;
import org.jspecify.annotations.Nullable;

/**
 * What a screen's drawing depends on beside the game.
 *
 * @param namesKeys whether buttons carry the names of their keys
 * @param viewSwitch the button that shows or hides the handheld, or null if there is no way to one
 * @param resultCursor the button of a result that the arrows have come to
 */
public record PaneOptions(
        InputKind device,
        boolean namesKeys,
        boolean isKiosk,
        @Nullable PushButton viewSwitch,
        int resultCursor) {}
