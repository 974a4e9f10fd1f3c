package deadwater.desktop.window;

import deadwater.desktop.art.Pen;
import deadwater.desktop.keys.KeyAction;
import deadwater.desktop.keys.KeyTip;
import deadwater.desktop.pane.Click;
import deadwater.desktop.pane.Footer;
import deadwater.desktop.pane.Targets;
import deadwater.desktop.picture.ScreenCopy;
import deadwater.device.Button;
import deadwater.driver.Light;
import deadwater.view.model.Request;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.geom.Point2D;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** The window's content: the handheld, the large pane and the footer. Only a part that changed is painted again. */
@SuppressWarnings("serial") // Swing makes every component serializable; this one is never serialized.
final class Desk extends JComponent {
    private static final Color BACKGROUND = new Color(0x0a121c);

    private final WindowButtons buttons;
    private final Runnable toggleFullScreen;
    private final HandheldView handheld;
    private final PaneHost host = new PaneHost();

    private Targets footerTargets = new Targets(null);
    private Panes panes = Panes.BOTH;
    private @Nullable Point2D pointer;
    private @Nullable String complaint;
    private Light leds;

    Desk(Light leds, WindowButtons buttons, Runnable toggleFullScreen) {
        this.leds = leds;
        this.buttons = buttons;
        this.toggleFullScreen = toggleFullScreen;
        handheld = new HandheldView(leds.width(), leds.height(), DeskLayout.SIDE);
        setOpaque(true);
        setFocusable(true);
        setFocusTraversalKeysEnabled(false);
        // Or holding a letter would open macOS's list of accents.
        enableInputMethods(false);
        DeskKeys keys = new DeskKeys(this, buttons);
        addKeyListener(keys);
        addFocusListener(keys);
        DeskMouse mouse = new DeskMouse(this, buttons);
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        addMouseWheelListener(mouse);
        setTransferHandler(new LevelDrop(this, buttons));
    }

    Dimension naturalSize() {
        return DeskLayout.naturalSize(handheld.width());
    }

    ScreenCopy screen() {
        return host.screen();
    }

    void host(GuestPane pane) {
        host.host(pane);
    }

    void showLeds(Light latched) {
        leds = latched;
        repaint(slots().handheld().pixels(handheld.panelArea()));
    }

    void show(ScreenCopy next, long motionMillis) {
        String caption = screen().caption();
        List<KeyTip> tips = tips();
        host.show(next, motionMillis / 1000.0);
        repaint(slots().pane().pixels());
        if (!next.caption().equals(caption) || !tips().equals(tips)) {
            repaint(slots().footer().pixels());
        }
    }

    /** Shows a message in the footer until the next key or click. */
    void complain(String message) {
        complaint = message;
        repaint();
    }

    /** Takes away a complaint and the list of keys. */
    void clearMessages() {
        if (complaint != null || host.isListingKeys()) {
            complaint = null;
            host.listKeys(false);
            repaint();
        }
    }

    /** Does what a key does. If that is to press a button, {@code hold} gets it, and the caller later releases it. */
    void perform(KeyAction action, Consumer<Button> hold) {
        boolean closesKeyList = host.isListingKeys();
        clearMessages();
        Button button = action.standsForHold() ? null : action.button();
        Request request = action.request();
        if (action == KeyAction.FULL_SCREEN) {
            toggleFullScreen.run();
        } else if (action == KeyAction.PANES) {
            panes = panes.next();
            repaint();
        } else if (closesKeyList) {
            repaint();
        } else if (action == KeyAction.HELP) {
            host.listKeys(true);
            repaint();
        } else if (button != null) {
            hold.accept(button);
            repaintButtons();
        } else if (request != null) {
            buttons.ask(request);
        }
    }

    void repaintButtons() {
        repaint(slots().handheld().pixels(handheld.controlsArea()));
    }

    void scroll(int rows) {
        host.scroll(rows);
        repaint(slots().pane().pixels());
    }

    void pointAt(Point2D pixel) {
        pointer = pixel;
        repaint(slots().pane().pixels().union(slots().footer().pixels()));
    }

    /** Stops marking what the mouse is over, until it moves again. */
    void forgetPointer() {
        if (pointer != null) {
            pointer = null;
            repaint();
        }
    }

    /** What a click would do, or null if nothing. */
    @Nullable
    Click clickAt(Point2D pixel) {
        DeskLayout slots = slots();
        if (slots.pane().contains(pixel)) {
            return host.clickAt(slots.pane().units(pixel));
        }
        if (slots.handheld().contains(pixel)) {
            Point2D at = slots.handheld().units(pixel);
            Button button = handheld.buttonAt(at.getX(), at.getY());
            return button == null ? null : new Click.Press(KeyAction.valueOf(button.name()));
        }
        return footerTargets.at(slots.footer().units(pixel));
    }

    /** Whether a guest pane took the key. */
    boolean offerToGuest(KeyEvent event) {
        GuestPane pane = guestOnShow();
        repaint(slots().pane().pixels());
        return pane != null && pane.key(event);
    }

    /** Whether a guest pane took the event. Unless it is to have it {@code anywhere}, the mouse must be over it. */
    boolean offerToGuest(MouseEvent event, boolean anywhere) {
        GuestPane pane = guestOnShow();
        Slot slot = slots().pane();
        if (pane == null || !(anywhere || slot.contains(event.getPoint()))) {
            return false;
        }
        pane.mouse(event, slot.units(event.getPoint()));
        repaint(slot.pixels());
        return true;
    }

    /** Whether a guest pane took the dropped file. */
    boolean offerToGuest(Path file) {
        GuestPane pane = guestOnShow();
        return pane != null && pane.drop(file);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D canvas = (Graphics2D) graphics.create();
        canvas.setColor(BACKGROUND);
        canvas.fillRect(0, 0, getWidth(), getHeight());
        Pen pen = new Pen(canvas);
        DeskLayout slots = slots();
        slots.handheld().draw(pen, at -> handheld.paint(at, leds, buttons.held()));
        Slot pane = slots.pane();
        pane.draw(pen, at -> host.paint(at, pane.width(), pane.height(), pointerIn(pane)));
        slots.footer().draw(pen, at -> paintFooter(at, slots.footer()));
        canvas.dispose();
    }

    private void paintFooter(Pen pen, Slot slot) {
        footerTargets = new Targets(pointerIn(slot));
        Footer footer = new Footer(pen, footerTargets, slot.width());
        if (complaint != null) {
            footer.paintComplaint(complaint);
        } else {
            footer.paint(screen().caption(), tips());
        }
    }

    private List<KeyTip> tips() {
        if (host.isListingKeys()) {
            return List.of(new KeyTip(KeyAction.HELP, "close"));
        }
        List<KeyTip> tips = new ArrayList<>(KeyTip.allFor(screen(), true));
        tips.add(new KeyTip(KeyAction.HELP, "all keys"));
        if (panes != Panes.BOTH) {
            tips.add(new KeyTip(KeyAction.PANES, "panes"));
        }
        return tips;
    }

    private @Nullable Point2D pointerIn(Slot slot) {
        return pointer == null ? null : slot.units(pointer);
    }

    private @Nullable GuestPane guestOnShow() {
        return panes == Panes.HANDHELD_ALONE ? null : host.guest();
    }

    private DeskLayout slots() {
        // The list of keys needs the large pane.
        Panes shown = host.isListingKeys() && panes == Panes.HANDHELD_ALONE ? Panes.BOARD_ALONE : panes;
        return DeskLayout.of(shown, handheld.width(), getSize());
    }
}
