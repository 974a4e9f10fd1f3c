package deadwater.gui;

import deadwater.game.model.Content;
import deadwater.game.model.Request;
import deadwater.gui.pane.PushButton;
import deadwater.gui.pane.ResultSheet;
import deadwater.gui.pane.Targets.Click;
import deadwater.gui.picture.ScreenCopy;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The button of a result that the arrows have come to. The game has a cursor too, but knows only the first buttons. */
final class ResultCursor {
    private final Gui.GuiHost host;
    private ScreenCopy screen = ScreenCopy.FIRST;
    private int index;

    ResultCursor(Gui.GuiHost host) {
        this.host = host;
    }

    void follow(ScreenCopy next) {
        if (next.content() instanceof Content.Result result && !result.equals(screen.content())) {
            index = result.chosen();
        }
        screen = next;
    }

    int index() {
        return index;
    }

    /** Moves round the buttons, and takes the game's cursor along as far as that goes. */
    void move(int step) {
        index = Math.floorMod(index + step, buttons().size());
        if (ownClick() == null) {
            host.ask(new Request.BrowseTo(index));
        }
    }

    /** What the button under the cursor does, or null if it is one of the game's. */
    @Nullable
    Click ownClick() {
        Click click = buttons().get(index).click();
        return click instanceof Click.Ask ? null : click;
    }

    private List<PushButton> buttons() {
        return ResultSheet.buttons(screen, (Content.Result) screen.content(), host.isKiosk());
    }
}
