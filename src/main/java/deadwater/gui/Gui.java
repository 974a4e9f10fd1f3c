package deadwater.gui;

import deadwater.base.device.Button;
import deadwater.base.text.Text;
import deadwater.game.model.Content;
import deadwater.game.model.Request;
import deadwater.gui.GuiLayout.Panes;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Point;
import deadwater.gui.draw.Slot;
import deadwater.gui.draw.Surface;
import deadwater.gui.editor.EditorPane;
import deadwater.gui.keys.KeyAction;
import deadwater.gui.keys.KeyTip;
import deadwater.gui.pane.Control;
import deadwater.gui.pane.Footer;
import deadwater.gui.pane.LargePane;
import deadwater.gui.pane.PanePainter;
import deadwater.gui.pane.Scroll;
import deadwater.gui.pane.Targets;
import deadwater.gui.pane.Targets.Click;
import deadwater.gui.picture.ScreenCopy;
import deadwater.leds.driver.Light;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
        default void share(String result) {
            copy(result);
        }

        void copy(String text);

        /** Stores the player's choice for {@link Gui#setView} at the next start. A kiosk is never asked to. */
        default void rememberView(View view) {}

        /** A clock that never goes back. */
        default long millis() {
            return System.nanoTime() / 1_000_000;
        }

        /** Gives the clipboard's text to {@link GuiInput#paste}, and tells the user of any trouble. */
        void paste();
    }

    /** What the host clears the window to. */
    public static final Colour BACKGROUND = new Colour(0x0a121c);

    // Bobbing and blinking need fewer pictures than a move does.
    private static final int IDLE_FRAME_MILLIS = 75;

    private final GuiHost host;
    private final HandheldView upright;
    private final HandheldView wide;
    private final HandheldView tall;
    private final EditorPane editor;
    private final LargePane largePane = new LargePane();

    private Targets paneTargets = new Targets(null);
    private Targets footerTargets = new Targets(null);
    private Box window;
    private Panes panes = Panes.BOTH;
    private Panes firstPanes = Panes.BOTH;
    private boolean listingKeys;
    private boolean forFingers;
    private @Nullable Point pointer;
    private @Nullable String complaint;
    private @Nullable String news;

    private ScreenCopy screen = ScreenCopy.FIRST;
    private final IdleMotion motion = new IdleMotion();
    private final Scroll scroll = new Scroll();
    private Light leds;
    private int held;

    /** @param dark the panel before anything is shown on it */
    public Gui(Light dark, GuiHost host, EditorPane editor) {
        this.host = host;
        this.editor = editor;
        leds = dark;
        upright = HandheldView.upright(dark.width(), dark.height(), GuiLayout.SIDE);
        wide = HandheldView.wide(dark.width(), dark.height());
        tall = HandheldView.tall(dark.width(), dark.height());
        window = naturalSize();
    }

    /** Whether a screen that has not changed should be shown again, this long after it last was. */
    public static boolean isIdleFrameDue(long millisSince, Light leds) {
        return millisSince >= IDLE_FRAME_MILLIS && leds.litCount() > 0;
    }

    public Box naturalSize() {
        return GuiLayout.naturalSize(upright.width());
    }

    public void resize(double width, double height) {
        window = new Box(0, 0, Math.max(1, width), Math.max(1, height));
        rearrange();
    }

    /** Chooses the layout with large buttons even in a large window, for a screen that is worked by touch. */
    public void suitFingers(boolean wanted) {
        forFingers = wanted;
        rearrange();
    }

    /** The view to start with. One that the config names comes before the one that the player last chose. */
    public void setView(View configured, View remembered) {
        panes = switch (configured == View.AUTO && !host.isKiosk() ? remembered : configured) {
            case BOARD -> Panes.BOARD_ALONE;
            case HANDHELD -> Panes.HANDHELD_ALONE;
            case AUTO, BOTH -> Panes.BOTH;
        };
        firstPanes = panes;
        rearrange();
    }

    /** Undoes all that a kiosk's last visitor has changed. */
    public void startVisit() {
        panes = firstPanes;
        clearMessages();
        rearrange();
    }

    /** Whether idle motion goes on, so that {@link #show} should be called again though the screen is the same. */
    public boolean isMoving() {
        return motion.isMoving();
    }

    public boolean showsLeds() {
        return !slots().handheld().equals(Slot.NONE);
    }

    /** Scrolls a control into view, when a host has given it the focus. */
    public void reveal(Control control) {
        Box view = viewOf(control);
        Point corner =
                pane().units(new Point(control.box().left(), control.box().top()));
        if (view != null
                && scroll.reveal(
                        new Box(corner.x(), corner.y(), 0, control.box().height() / pane().scale()), view)) {
            repaintPane();
        }
    }

    /** The part of a control that is not scrolled out of view, which may have no height. */
    public Box visiblePart(Control control) {
        Box view = viewOf(control);
        return view == null ? control.box() : control.box().within(pane().pixels(view));
    }

    private @Nullable Box viewOf(Control control) {
        for (Targets.Target target : paneTargets.all()) {
            if (pane().pixels(target.control().box()).equals(control.box())) {
                return target.view();
            }
        }
        return null;
    }

    /** Says that a text is on the clipboard. */
    public void copied() {
        announce(Text.GUI_COPIED.get());
    }

    /** Takes what the chips show, which must not change afterwards. */
    public void showLeds(Light latched) {
        leds = latched;
        host.repaint(slots().handheld().pixels(handheld().panelArea()));
    }

    public void show(ScreenCopy next, long nextMotionMillis) {
        String caption = screen.caption();
        List<KeyTip> tips = tips();
        GuiLayout before = slots();
        if (!next.equals(screen)) {
            motion.wake(host.millis());
        }
        screen = next;
        motion.advance(nextMotionMillis, host.millis());
        editor.show(screen.content(), editorSlot());
        repaintPane();
        if (!slots().equals(before)) {
            host.repaint(window);
        } else if (!next.caption().equals(caption) || !tips().equals(tips)) {
            host.repaint(slots().footer().pixels());
        }
    }

    /** Shows an error in the footer until the next key or click. */
    public void complain(String message) {
        complaint = message;
        rearrange();
    }

    /** Shows a confirmation in place of the caption until the next key or click. */
    public void announce(String message) {
        news = message;
        host.repaint(window);
    }

    /** Removes the error, the confirmation and the list of keys. */
    public void clearMessages() {
        if (complaint != null || news != null || listingKeys) {
            complaint = news = null;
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
        GuiLayout slots = slots();
        slots.handheld().draw(pen, at -> handheld().paint(at, leds, held));
        slots.pane().draw(pen, at -> paintPane(at, slots.pane()));
        slots.footer().draw(pen, at -> paintFooter(at, slots.footer()));
    }

    /** The controls of the picture that was last painted, with their boxes in the window's pixels. */
    public List<Control> controls() {
        GuiLayout slots = slots();
        Map<String, Control> byLabel = new LinkedHashMap<>();
        addControls(
                byLabel,
                slots.pane(),
                paneTargets.all().stream().map(Targets.Target::control).toList());
        addControls(byLabel, slots.handheld(), handheld().controls());
        addControls(
                byLabel,
                slots.footer(),
                footerTargets.all().stream().map(Targets.Target::control).toList());
        return List.copyOf(byLabel.values());
    }

    private static void addControls(Map<String, Control> byLabel, Slot slot, List<Control> controls) {
        if (slot.equals(Slot.NONE)) {
            return;
        }
        for (Control control : controls) {
            // Users can give two levels the same name.
            String label = control.label();
            for (int number = 2; byLabel.containsKey(label); number++) {
                label = Text.GUI_SAME_LABEL.with(control.label(), number);
            }
            byLabel.put(
                    label,
                    new Control(control.role(), label, control.state(), slot.pixels(control.box()), control.click()));
        }
    }

    ScreenCopy screen() {
        return screen;
    }

    Slot pane() {
        return slots().pane();
    }

    boolean isListingKeys() {
        return listingKeys;
    }

    void listKeys() {
        listingKeys = true;
        rearrange();
    }

    void showNextPanes() {
        panes = panes.next();
        rearrange();
    }

    void showHeld(int buttons) {
        held = buttons;
        host.repaint(slots().handheld().pixels(handheld().buttonsArea()));
    }

    void scroll(int rows) {
        largePane.scroll(rows);
        scrollBy(56 * rows);
    }

    void scrollBy(double pixels) {
        scroll.by(pixels / pane().scale());
        repaintPane();
    }

    /** Marks what the pointer is over, or with null, nothing. */
    void pointAt(@Nullable Point pixel) {
        if (pixel != null || pointer != null) {
            pointer = pixel;
            repaintPane();
            host.repaint(slots().footer().pixels());
        }
    }

    /** What a click would do in the picture that was last painted, or null if nothing. */
    @Nullable
    Click clickAt(Point pixel) {
        GuiLayout slots = slots();
        if (slots.pane().contains(pixel)) {
            return paneTargets.at(slots.pane().units(pixel));
        }
        if (slots.handheld().contains(pixel)) {
            Button button = buttonAt(pixel);
            return button == null ? null : new Click.Press(KeyAction.of(button));
        }
        return footerTargets.at(slots.footer().units(pixel));
    }

    @Nullable
    Button buttonAt(Point pixel) {
        Slot slot = slots().handheld();
        return slot.contains(pixel) ? handheld().buttonAt(slot.units(pixel)) : null;
    }

    private void rearrange() {
        editor.show(screen.content(), editorSlot());
        host.repaint(window);
    }

    private void repaintPane() {
        host.repaint(pane().pixels());
    }

    private void paintPane(Pen pen, Slot slot) {
        paneTargets = targetsIn(slot);
        PanePainter pane = new PanePainter(pen, paneTargets, slot.width(), slot.height());
        if (listingKeys) {
            largePane.paintKeyList(pane, forFingers, host.isKiosk());
        } else if (editor.isOnShow()) {
            editor.paint(pane, screen.board());
        } else {
            largePane.paint(pane, screen, motion.seconds());
        }
    }

    private void paintFooter(Pen pen, Slot slot) {
        footerTargets = targetsIn(slot);
        Footer footer = new Footer(pen, footerTargets, slot.width());
        String caption = news == null ? screen.caption() : news;
        if (isCompact()) {
            footer.paintBrief(
                    complaint == null ? withInvitation(caption) : complaint, complaint != null, slot.height());
        } else if (complaint != null) {
            footer.paintComplaint(complaint);
        } else {
            footer.paint(caption, tips());
        }
    }

    // A phone has no line of keys, and its title would not say how to begin.
    private String withInvitation(String caption) {
        return forFingers && screen.content() == Content.Plain.TITLE
                ? caption + " " + Text.GUI_TAP_TO_PLAY.get()
                : caption;
    }

    private List<KeyTip> tips() {
        if (listingKeys) {
            return List.of(new KeyTip(KeyAction.HELP, Text.KEY_TIP_CLOSE.get()));
        }
        List<KeyTip> tips = new ArrayList<>(KeyTip.allFor(screen, true));
        tips.add(new KeyTip(KeyAction.HELP, Text.KEY_TIP_ALL.get()));
        if (panes != Panes.BOTH) {
            tips.add(new KeyTip(KeyAction.PANES, Text.KEY_TIP_PANES.get()));
        }
        return tips;
    }

    private Targets targetsIn(Slot slot) {
        return new Targets(pointer == null ? null : slot.units(pointer), scroll);
    }

    private Slot editorSlot() {
        return listingKeys ? Slot.NONE : pane();
    }

    private GuiLayout slots() {
        // The list of keys needs the large pane.
        Panes shown = listingKeys && panes == Panes.HANDHELD_ALONE ? Panes.BOARD_ALONE : panes;

        if (!isCompact()) {
            return GuiLayout.of(shown, upright.width(), window);
        }
        CompactLayout compact =
                new CompactLayout(window, listingKeys ? GuiLayout.SIDE : LargePane.leastSide(screen, window));
        boolean editing = screen.content() instanceof Content.Editing && !listingKeys && complaint == null;
        return editing && shown != Panes.HANDHELD_ALONE ? compact.forEditor() : compact.of(shown, upright.width());
    }

    private boolean isCompact() {
        return forFingers || CompactLayout.suits(window);
    }

    private HandheldView handheld() {
        return switch (slots().form()) {
            case UPRIGHT -> upright;
            case WIDE -> wide;
            case TALL -> tall;
        };
    }
}
