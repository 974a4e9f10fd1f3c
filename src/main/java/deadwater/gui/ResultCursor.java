package deadwater.gui;

import deadwater.game.model.BrowseToExtra;
import deadwater.game.model.Content;
import deadwater.game.model.Request;
import deadwater.gui.pane.PushButton;
import deadwater.gui.pane.ResultSheet;
import deadwater.gui.pane.Targets.Click;
import deadwater.gui.picture.ScreenCopy;
import java.util.ArrayList;
import java.util.List;

/** The button of a result that the arrows have come to. The game's cursor comes along, and A is the game's. */
final class ResultCursor {
    private final Gui.GuiHost host;
    private ScreenCopy screen = ScreenCopy.FIRST;
    private int index;
    // Places that the game has yet to show. Its late echo of one must not take the cursor back from the next.
    private final List<Integer> asked = new ArrayList<>();

    ResultCursor(Gui.GuiHost host) {
        this.host = host;
    }

    void follow(ScreenCopy next) {
        if (!(next.content() instanceof Content.Result result)) {
            asked.clear();
        } else if (!result.equals(screen.content())) {
            int echo = asked.indexOf(result.chosen());
            asked.subList(0, echo < 0 ? asked.size() : echo + 1).clear();
            index = asked.isEmpty() ? result.chosen() : index;
        }
        screen = next;
    }

    int index() {
        return index;
    }

    /** Moves round the buttons, of which the game by itself knows only the first. */
    void move(int step) {
        index = Math.floorMod(index + step, buttons().size());
        asked.add(index);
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
