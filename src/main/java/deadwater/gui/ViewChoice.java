package deadwater.gui;

import deadwater.base.text.Text;
import deadwater.gui.art.Symbol;
import deadwater.gui.pane.PushButton;
import deadwater.gui.pane.Targets.Click;
import org.jspecify.annotations.Nullable;

/** Which view is wanted, and how the player may change that. */
final class ViewChoice {
    private final Gui.GuiHost host;
    private View first = View.AUTO;
    private View wanted = View.AUTO;

    ViewChoice(Gui.GuiHost host) {
        this.host = host;
    }

    void start(View configured, View remembered) {
        first = wanted = configured == View.AUTO && !host.isKiosk() ? remembered : configured;
    }

    void reset() {
        wanted = first;
    }

    View wanted() {
        return wanted;
    }

    /** Whether this is a kiosk that is to show the board and nothing else. */
    boolean isFixed() {
        return host.isKiosk() && first == View.BOARD;
    }

    void choose(View view) {
        if (!isFixed()) {
            wanted = view;
            if (!host.isKiosk()) {
                host.rememberView(view);
            }
        }
    }

    /** The button that goes with the view on show, or null if the view cannot be changed. */
    @Nullable
    PushButton button(View shown) {
        if (isFixed()) {
            return null;
        }
        Text label = shown == View.BOARD ? Text.GUI_VIEW_HANDHELD : Text.GUI_VIEW_BOARD;
        return PushButton.of(label.get(), shown == View.BOARD ? Symbol.HANDHELD : Symbol.BOARD, new Click.SwitchView())
                .withFace(shown == View.BOARD ? Text.GUI_VIEW_HANDHELD_FACE.get() : label.get());
    }
}
