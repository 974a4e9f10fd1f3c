package deadwater.gui;

import deadwater.base.device.Button;
import deadwater.game.editor.Edit;
import deadwater.game.model.Bookmark;
import deadwater.game.model.Request;
import deadwater.gui.draw.Point;
import deadwater.gui.editor.EditorPane;
import deadwater.gui.keys.InputKind;
import deadwater.gui.keys.KeyAction;
import deadwater.gui.keys.Keystroke;
import deadwater.gui.pane.Control;
import deadwater.gui.pane.Targets.Click;
import deadwater.rules.link.Link;
import java.util.EnumMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns keys and clicks into button presses and requests. While the editor is on show, it gets them first. */
public final class GuiInput {

    private final Gui gui;
    private final PaneControls controls;
    private final Gui.GuiHost host;

    // For each key that is down, what it meant on the screen on which it was pressed.
    private final Map<KeyAction, KeyAction> down = new EnumMap<>(KeyAction.class);
    private int heldByKeys;
    private int heldByPointer;
    private int heldByFingers;
    private int held;
    // A drag that began in the editor stays the editor's when it leaves the pane.
    private @Nullable EditorPane dragged;
    private final DoubleClicks doubleClicks = new DoubleClicks();

    public GuiInput(Gui gui, Gui.GuiHost host) {
        this.gui = gui;
        this.host = host;
        controls = gui.paneControls();
    }

    /** Takes a key that was pressed without Ctrl, Alt or Command, and its auto-repeats. */
    public void keyDown(Keystroke key) {
        EditorPane editor = gui.editorOnShow();
        KeyAction action = key.action();
        gui.use(InputKind.KEYS);
        if (editor != null && !key.onKeypad() && editor.takesDigit(key.digit())) {
            return;
        }
        if (key.digit() != Keystroke.NO_DIGIT && (action == null || gui.screen().takesDigits())) {
            gui.clearMessages();
            host.ask(new Request.TypeDigit(key.digit()));
        } else if (action != null && !down.containsKey(action)) {
            // Auto-repeat sends more presses, which must not restart a level or change the panes again.
            KeyAction meant = action.on(gui.screen());
            down.put(action, meant);
            controls.pointAt(null);
            if (meant != KeyAction.FULL_SCREEN && !steersResult(meant)) {
                hold(heldByKeys | perform(meant), heldByPointer);
            }
        }
    }

    public void keyUp(Keystroke key) {
        KeyAction meant = key.action() == null ? null : down.remove(key.action());
        if (meant == KeyAction.FULL_SCREEN) {
            // On the release, since a window may be made anew, and would then take a held key for a fresh press.
            perform(meant);
        } else if (meant != null) {
            hold(heldByKeys & ~bitOf(meant), heldByPointer);
        }
    }

    /** Hears of a gamepad's buttons. They go to the game by themselves, but only the host can share. */
    public void padPressed(int buttons) {
        gui.use(InputKind.PAD);
        if (Button.A.isIn(buttons) && gui.isCursorOnShare()) {
            host.share(gui.screen().toCopy());
        }
    }

    /** Takes a capital letter that was pressed with Ctrl or Command, and says whether it did anything. */
    public boolean shortcut(char letter, boolean shift) {
        EditorPane editor = gui.editorOnShow();
        if (editor == null && letter == 'V' && !host.isKiosk()) {
            host.paste();
            return true;
        }
        if (letter == 'C' && !host.isKiosk() && !gui.screen().toCopy().isEmpty()) {
            host.share(gui.screen().toCopy());
            return true;
        }
        return editor != null && editor.takesShortcut(letter, shift);
    }

    /**
     * Plays a level's text, a link or a code. The editor opens a level instead.
     *
     * @throws deadwater.base.BadInput if it is none of those
     */
    public void paste(String text) {
        open(Link.pasted(text));
    }

    /** The same, for a link that has been read. */
    public void open(Link link) {
        EditorPane editor = gui.editorOnShow();
        gui.clearMessages();
        if (link instanceof Link.ToLevel to && editor != null) {
            editor.stopTyping();
            editor.ask(Edit.paste(to.text()));
        } else {
            host.ask(Bookmark.of(link));
        }
    }

    /** For a window that has lost the focus, and so will get no release events. */
    public void releaseAll() {
        down.clear();
        heldByFingers = 0;
        hold(0, 0);
    }

    /**
     * Takes the press of a mouse button, or a touch.
     *
     * @param secondary whether it is the right button
     * @param count 2 for the second half of a double click
     */
    public void press(Point pixel, boolean secondary, int count) {
        press(pixel, secondary, count, InputKind.MOUSE);
    }

    void press(Point pixel, boolean secondary, int count, InputKind device) {
        boolean onHandheld = gui.buttonAt(pixel) != null;
        Click click = secondary ? new Click.Press(KeyAction.B) : gui.clickAt(pixel);
        gui.use(onHandheld ? InputKind.PAD : device);
        if (gui.isOnToast(pixel)) {
            gui.clearMessages();
        } else if (admits(click, count, onHandheld)) {
            stopTyping();
            EditorPane editor = gui.pane().contains(pixel) ? gui.editorOnShow() : null;
            dragged = editor != null && editor.beginsStroke(pixel, secondary) ? editor : null;
            if (dragged == null && (editor == null || !secondary)) {
                click(click);
            }
        }
    }

    boolean admits(@Nullable Click click, int count, boolean onHandheld) {
        return doubleClicks.admits(click, count, onHandheld, gui.screen());
    }

    /** Does what a click on a control does, for a host that offers the controls by name. */
    public void activate(Control control) {
        stopTyping();
        click(control.click());
        hold(heldByKeys, 0);
    }

    private void stopTyping() {
        EditorPane editor = gui.editorOnShow();
        if (editor != null) {
            gui.clearMessages();
            editor.stopTyping();
        }
    }

    public void drag(Point pixel) {
        if (dragged != null) {
            dragged.drag(pixel);
        }
    }

    public void release(Point pixel) {
        if (dragged != null) {
            dragged.release(pixel);
            dragged = null;
            controls.repaint();
        }
        hold(heldByKeys, 0);
    }

    /** Takes a move with no button down, and says whether the pointer is over something that can be clicked. */
    public boolean hover(Point pixel) {
        controls.pointAt(pixel);
        EditorPane editor = gui.editorOnShow();
        if (editor != null) {
            editor.hover(pixel);
        }
        return gui.clickAt(pixel) != null;
    }

    public void pointerLeft() {
        controls.pointAt(null);
    }

    /** Scrolls down by this many pixels, as a wheel or a touchpad asks. */
    public void scrollBy(double pixels) {
        controls.scrollBy(pixels);
    }

    /** Does what a key does, and lets go of it. */
    public void tap(KeyAction action) {
        int before = heldByPointer;
        hold(heldByKeys, before | perform(action));
        hold(heldByKeys, before);
    }

    void holdWithFingers(int buttons) {
        heldByFingers = buttons;
        hold(heldByKeys, heldByPointer);
    }

    private void click(@Nullable Click click) {
        if (click instanceof Click.Press press) {
            hold(heldByKeys, perform(press.action()));
            return;
        }
        gui.clearMessages();
        if (click instanceof Click.Run run) {
            run.action().run();
            controls.repaint();
        } else if (click instanceof Click.Share share) {
            host.share(share.text());
        } else if (click instanceof Click.SwitchView) {
            gui.switchView();
        } else if (click instanceof Click.Ask ask) {
            host.ask(ask.request());
        }
    }

    /** Takes the arrows on a result, whose last buttons the game does not know of. */
    private boolean steersResult(KeyAction action) {
        ResultCursor cursor = gui.resultCursor();
        int step = switch (action) {
            case RIGHT, DOWN -> 1;
            case LEFT, UP -> -1;
            default -> 0;
        };
        if (cursor == null || step == 0) {
            return false;
        }
        gui.clearMessages();
        cursor.move(step);
        controls.repaint();
        return true;
    }

    /** Does what a key does. If that is to press a button, it returns the button's bit for the caller to hold. */
    int perform(KeyAction action) {
        boolean closesKeyList = gui.isListingKeys();
        gui.clearMessages();
        Request request = action.request();
        if (action == KeyAction.FULL_SCREEN) {
            host.toggleFullScreen();
        } else if (action == KeyAction.PANES) {
            gui.showNextView();
        } else if (action == KeyAction.HELP && !closesKeyList) {
            gui.listKeys();
        } else if (request != null && !closesKeyList) {
            host.ask(request);
        } else if (action == KeyAction.A && !closesKeyList && gui.isCursorOnShare()) {
            host.share(gui.screen().toCopy());
            return 0;
        }
        return closesKeyList ? 0 : bitOf(action);
    }

    private static int bitOf(KeyAction action) {
        Button button = action.button();
        return button == null || action.standsForHold() ? 0 : button.bit();
    }

    private void hold(int byKeys, int byPointer) {
        int now = byKeys | byPointer | heldByFingers;
        heldByKeys = byKeys;
        heldByPointer = byPointer;
        if (now != held) {
            held = now;
            host.hold(now);
            gui.showHeld(now);
        }
    }
}
