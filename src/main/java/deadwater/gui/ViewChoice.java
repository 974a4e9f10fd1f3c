package deadwater.gui;

import deadwater.base.text.Text;
import deadwater.gui.art.Symbol;
import deadwater.gui.draw.Box;
import deadwater.gui.pane.PushButton;
import deadwater.gui.pane.Targets.Click;
import org.jspecify.annotations.Nullable;

/** Which view is wanted, how it is laid out in this window, and how the player may change it. */
final class ViewChoice {
    private final Gui.GuiHost host;
    private final double panelShape;
    private Box window = GuiLayout.NATURAL;
    private boolean forFingers;
    private View first = View.AUTO;
    private View wanted = View.AUTO;

    /** @param panelShape the panel's width over its height */
    ViewChoice(Gui.GuiHost host, double panelShape) {
        this.host = host;
        this.panelShape = panelShape;
    }

    Box window() {
        return window;
    }

    void resize(Box newWindow) {
        window = newWindow;
    }

    void suitFingers(boolean touched) {
        forFingers = touched;
    }

    boolean isTouched() {
        return forFingers || isFixed();
    }

    void start(View configured, View remembered) {
        first = wanted = configured == View.AUTO && !host.isKiosk() ? remembered : configured;
    }

    void reset() {
        wanted = first;
    }

    /** The wanted view gives way to the board where the editor or the list of keys needs the room. */
    GuiLayout layOut(boolean isEditing, boolean isListingKeys) {
        GuiLayout usual = GuiLayout.of(wanted, window, panelShape, isTouched());
        boolean crampsEditor = isEditing && usual.view() == View.BOTH && !GuiLayout.hasRoomForBoth(window, isTouched());
        boolean needsPane = isListingKeys && usual.view() == View.HANDHELD;
        return crampsEditor || needsPane ? GuiLayout.of(View.BOARD, window, panelShape, isTouched()) : usual;
    }

    /** Whether this is a kiosk that is to show the board and nothing else. */
    boolean isFixed() {
        return host.isKiosk() && first == View.BOARD;
    }

    void toggleHandheld(View shown) {
        View withHandheld = GuiLayout.hasRoomForBoth(window, forFingers) ? View.BOTH : View.HANDHELD;
        choose(shown == View.BOARD ? withHandheld : View.BOARD);
    }

    void chooseNext() {
        View usual = layOut(false, false).view();
        choose(usual == View.BOTH ? View.BOARD : usual == View.BOARD ? View.HANDHELD : View.BOTH);
    }

    private void choose(View view) {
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
