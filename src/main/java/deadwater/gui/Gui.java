package deadwater.gui;

import deadwater.base.device.Button;
import deadwater.base.text.Text;
import deadwater.game.model.Choice;
import deadwater.game.model.Content;
import deadwater.game.model.MenuModel;
import deadwater.game.model.Request;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Point;
import deadwater.gui.draw.Shape;
import deadwater.gui.draw.Slot;
import deadwater.gui.draw.Surface;
import deadwater.gui.editor.EditorPane;
import deadwater.gui.keys.InputKind;
import deadwater.gui.keys.KeyAction;
import deadwater.gui.keys.KeyTip;
import deadwater.gui.pane.Control;
import deadwater.gui.pane.Footer;
import deadwater.gui.pane.LargePane;
import deadwater.gui.pane.PaneOptions;
import deadwater.gui.pane.PanePainter;
import deadwater.gui.pane.Targets.Click;
import deadwater.gui.picture.ScreenCopy;
import deadwater.leds.driver.Light;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that a window shows: the handheld, the large pane and the footer. The host tells it what the game shows, has it
 * paint, and gives keys and pointers to a {@link GuiInput}. Positions are in the window's pixels.
 */
public final class Gui {
    /** What a window or the page does for its {@link Gui}. */
    public interface GuiHost {
        /** Calls {@link Gui#paint} soon, for this area at least. */
        void repaint(Box area);

        void toggleFullScreen();

        /** Whether this is a kiosk, whose visitors cannot leave full screen or bring levels of their own. */
        default boolean isKiosk() {
            return false;
        }

        /** Tells the game which buttons are down from now on, as {@link Button#bit}s. */
        void hold(int buttons);

        /** Asks the game for something, once it has seen what was pressed before. */
        void ask(Request request);

        /**
         * Shares a result, with the link of what is on show. If that is done by the clipboard, the host calls {@link
         * Gui#copied} once the text is there. Call it while handling a key or a click.
         */
        void share(String result);

        /** Stores the player's choice for {@link Gui#setView} at the next start. A kiosk is never asked to. */
        void rememberView(View view);

        /** A clock that never goes back. */
        long millis();

        /** Gives the clipboard's text to {@link GuiInput#paste}, and tells the user of any trouble. */
        void paste();
    }

    /** What the host clears the window to. */
    public static final Colour BACKGROUND = new Colour(0x0a121c);

    // Bobbing and blinking need fewer pictures than a move does.
    private static final int IDLE_FRAME_MILLIS = 75;

    private static final long NOT_YET = Long.MAX_VALUE;
    private static final double CORNER = 24;

    private final GuiHost host;
    private final EditorPane editor;
    private final LargePane largePane = new LargePane();
    private final ViewChoice view;
    private final IdleMotion motion = new IdleMotion();
    private final PaneControls paneControls;
    private final ResultCursor resultCursor;

    private GuiLayout slots;
    private HandheldView handheld;
    private boolean listingKeys;
    private @Nullable InputKind lastUsed;
    private @Nullable Toast toast;
    private @Nullable Box toastArea;
    private long firstPaintedAt = NOT_YET;

    private ScreenCopy screen = ScreenCopy.FIRST;
    private Light leds;
    private int held;

    /** @param dark the panel before anything is shown on it */
    public Gui(Light dark, GuiHost host, EditorPane editor) {
        this.host = host;
        this.editor = editor;
        leds = dark;
        view = new ViewChoice(host, (double) dark.width() / dark.height());
        paneControls = new PaneControls(host, this::pane);
        resultCursor = new ResultCursor(host);
        slots = view.layOut(false, false);
        handheld = handheldIn(slots.handheld(), dark);
    }

    /** Whether a screen that has not changed should be shown again, this long after it last was. */
    public static boolean isIdleFrameDue(long millisSince, Light leds) {
        return millisSince >= IDLE_FRAME_MILLIS && leds.litCount() > 0;
    }

    public Box naturalSize() {
        return GuiLayout.NATURAL;
    }

    public void resize(double width, double height) {
        view.resize(new Box(0, 0, Math.max(1, width), Math.max(1, height)));
        rearrange();
    }

    /** Says whether the screen is mostly worked by touch. */
    public void suitFingers(boolean wanted) {
        view.suitFingers(wanted);
        rearrange();
    }

    /** The view to start with. One that the config names comes before the one that the player last chose. */
    public void setView(View configured, View remembered) {
        view.start(configured, remembered);
        rearrange();
    }

    /** Undoes all that a kiosk's last visitor has changed. */
    public void startVisit() {
        view.reset();
        lastUsed = null;
        clearMessages();
        rearrange();
    }

    /** Whether this is a kiosk with the board alone, which is taken to have a touch screen. */
    public boolean isTouchKiosk() {
        return view.isFixed();
    }

    /** Whether idle motion goes on, so that {@link #show} should be called again though the screen is the same. */
    public boolean isMoving() {
        return motion.isMoving();
    }

    public boolean showsLeds() {
        return !slots.handheld().equals(Slot.NONE);
    }

    /** Takes what the chips show, which must not change afterwards. */
    public void showLeds(Light latched) {
        leds = latched;
        if (showsLeds()) {
            host.repaint(slots.handheld().pixels(handheld.panelArea()));
        }
    }

    public void show(ScreenCopy next, long motionMillis) {
        boolean moved = motion.advance(motionMillis, host.millis());
        Box moving = largePane.movingArea();
        if (!next.equals(screen)) {
            change(next);
        } else if (moved && moving != null && !editor.isOnShow()) {
            host.repaint(pane().pixels(moving));
        }
    }

    private void change(ScreenCopy next) {
        List<KeyTip> tips = tips();
        if (!next.identity().equals(screen.identity())) {
            paneControls.scrollToTop();
            firstPaintedAt = NOT_YET;
        }
        resultCursor.follow(next);
        screen = next;
        largePane.follow(next);
        motion.wake(host.millis());
        if (!layOut().equals(slots)) {
            rearrange();
            return;
        }
        editor.show(screen.content(), editorSlot());
        paneControls.repaint();
        if (!slots.isFullBleed() && !tips().equals(tips)) {
            host.repaint(slots.footer().pixels());
        }
    }

    /** Shows an error until the next key or click. */
    public void complain(String message) {
        toast = new Toast(message, true);
        rearrange();
    }

    /** Shows a confirmation until the next key or click. */
    public void announce(String message) {
        toast = new Toast(message, false);
        rearrange();
    }

    /** Says that a text is on the clipboard. */
    public void copied() {
        announce(Text.GUI_COPIED.get());
    }

    /** Removes the error, the confirmation and the list of keys. */
    public void clearMessages() {
        if (listingKeys) {
            paneControls.scrollToTop();
        }
        if (toast != null || listingKeys) {
            toast = null;
            listingKeys = false;
            rearrange();
        }
    }

    /** The editor, while it has the large pane. */
    public @Nullable EditorPane editorOnShow() {
        return editor.isOnShow() ? editor : null;
    }

    /** Paints the parts that the surface {@link Surface#reaches}, over the {@link #BACKGROUND}. */
    public void paint(Surface surface) {
        Pen pen = new Pen(surface);
        slots.handheld().draw(pen, at -> handheld.paint(at, leds, held));
        pane().draw(pen, at -> paneControls.record(at, this::paintPane));
        slots.footer().draw(pen, at -> new Footer(at, slots.footer().width()).paint(tips()));
        Toast shown = toast;
        Slot over = toastSlot();
        toastArea = null;
        if (shown != null) {
            pen.at(over.left(), over.top(), over.scale(), at -> toastArea = over.pixels(shown.paint(at, over.width())));
        }
    }

    /** The controls of the last picture, with their boxes in the window's pixels. Some may be scrolled out of view. */
    public List<Control> controls() {
        return paneControls.followedBy(slots.handheld(), showsLeds() ? handheld.controls() : List.of());
    }

    /** The sentences of the last picture that are neither the caption nor a control's label. */
    public List<String> spoken() {
        return Stream.concat(paneControls.spoken().stream(), toast == null ? Stream.empty() : Stream.of(toast.words()))
                .toList();
    }

    /** Scrolls a control into view, when a host has given it the focus. */
    public void reveal(Control control) {
        paneControls.reveal(control);
    }

    /** The part of a control that is not scrolled out of view, which may have no height. */
    public Box visiblePart(Control control) {
        return paneControls.visiblePart(control);
    }

    PaneControls paneControls() {
        return paneControls;
    }

    ScreenCopy screen() {
        return screen;
    }

    long millis() {
        return host.millis();
    }

    /** How long the screen on show has been there to see. */
    long millisOnShow() {
        return Math.max(0, host.millis() - firstPaintedAt);
    }

    GuiLayout layout() {
        return slots;
    }

    Slot pane() {
        return slots.pane();
    }

    void use(InputKind device) {
        motion.wake(host.millis());
        paneControls.stopGliding();
        if (device != device()) {
            paneControls.repaint();
        }
        lastUsed = device;
    }

    boolean isListingKeys() {
        return listingKeys;
    }

    void listKeys() {
        listingKeys = true;
        paneControls.scrollToTop();
        rearrange();
    }

    /** Shows the handheld, beside the board if there is room, or hides it. */
    void switchView() {
        view.toggleHandheld(slots.view());
        paneControls.scrollToTop();
        rearrange();
    }

    void showNextView() {
        view.chooseNext();
        paneControls.scrollToTop();
        rearrange();
    }

    boolean isCursorOnShare() {
        return screen.content() instanceof MenuModel menu
                ? menu.chosenItem().choice() == Choice.SHARE
                : resultCursor.isOnShare();
    }

    /** The cursor of a result, while there is one in the pane. */
    @Nullable
    ResultCursor resultCursor() {
        return screen.content() instanceof Content.Result && slots.view() != View.HANDHELD && !listingKeys
                ? resultCursor
                : null;
    }

    void showHeld(int buttons) {
        held = buttons;
        if (showsLeds()) {
            host.repaint(slots.handheld().pixels());
        }
    }

    /** What a click would do in the picture that was last painted, or null if nothing. */
    @Nullable
    Click clickAt(Point pixel) {
        if (isOnToast(pixel)) {
            return null;
        }
        if (pane().contains(pixel)) {
            return paneControls.clickAt(pixel);
        }
        Button button = buttonAt(pixel);
        return button == null ? null : new Click.Press(KeyAction.of(button));
    }

    boolean isOnToast(Point pixel) {
        return toast != null && toastArea != null && toastArea.contains(pixel);
    }

    @Nullable
    Button buttonAt(Point pixel) {
        Slot slot = slots.handheld();
        return slot.contains(pixel) ? handheld.buttonAt(slot.units(pixel)) : null;
    }

    private void rearrange() {
        slots = layOut();
        if (!handheld.fills(slots.handheld())) {
            handheld = handheldIn(slots.handheld(), leds);
        }
        editor.show(screen.content(), editorSlot());
        host.repaint(view.window());
    }

    private GuiLayout layOut() {
        return view.layOut(screen.content() instanceof Content.Editing, listingKeys);
    }

    private static HandheldView handheldIn(Slot slot, Light leds) {
        return new HandheldView(leds.width(), leds.height(), slot.width(), slot.height());
    }

    private void paintPane(PanePainter pane) {
        PaneOptions options =
                new PaneOptions(device(), namesKeys(), host.isKiosk(), view.button(slots.view()), resultCursor.index());
        if (listingKeys) {
            largePane.paintKeyList(pane, options);
        } else if (editor.isOnShow()) {
            editor.paint(pane, screen.board(), options);
        } else if (slots.view() == View.HANDHELD) {
            largePane.paintCaption(pane, screen, options);
        } else {
            largePane.paint(pane, screen, motion.seconds(), options);
        }
        if (!slots.isFullBleed() && slots.view() != View.HANDHELD) {
            // A clip would leave the corners jagged in Java2D.
            pane.pen().fill(BACKGROUND, Shape.corners(pane.area(), CORNER));
        }
        firstPaintedAt = Math.min(firstPaintedAt, host.millis());
    }

    private InputKind device() {
        return lastUsed != null ? lastUsed : view.isTouched() ? InputKind.TOUCH : InputKind.KEYS;
    }

    private boolean namesKeys() {
        return !slots.isFullBleed();
    }

    private List<KeyTip> tips() {
        return listingKeys ? Footer.tipsForKeyList() : Footer.tipsFor(screen, slots.view() != View.HANDHELD);
    }

    private Slot toastSlot() {
        return slots.view() == View.HANDHELD
                ? new Slot(0, 0, pane().scale(), view.window().width() / pane().scale(), 0)
                : pane();
    }

    private Slot editorSlot() {
        return listingKeys || slots.view() == View.HANDHELD ? Slot.NONE : pane();
    }
}
