package deadwater.gui;

import deadwater.game.model.BrowseToExtra;
import deadwater.game.model.Content;
import deadwater.game.model.Request;
import deadwater.gui.pane.PushButton;
import deadwater.gui.pane.ResultSheet;
import deadwater.gui.pane.Targets.Click;
import deadwater.gui.picture.ScreenCopy;
import java.util.List;

/** The button of a result that the arrows have come to. The game's cursor comes along, and A is the game's. */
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

    /** Moves round the buttons, of which the game by itself knows only the first. */
    void move(int step) {
        index = Math.floorMod(index + step, buttons().size());
        Click click = buttons().get(index).click();
        host.ask(click instanceof Click.Ask ? new Request.BrowseTo(index) : new BrowseToExtra(index, isOnShare()));
    }

    /** Whether it is on the one button that the game cannot act on. */
    boolean isOnShare() {
        return screen.content() instanceof Content.Result
                && buttons().get(index).click() instanceof Click.Share;
    }

    private List<PushButton> buttons() {
        return ResultSheet.buttons(screen, (Content.Result) screen.content(), host.isKiosk());
    }
}
