package deadwater.hosts.desktop.window;

import deadwater.base.BadInput;
import deadwater.base.text.Text;
import deadwater.game.editor.LevelLabel;
import deadwater.game.model.OnShow;
import deadwater.game.model.Request;
import deadwater.gui.Gui;
import deadwater.gui.GuiInput;
import deadwater.gui.TouchInput;
import deadwater.gui.View;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Point;
import deadwater.gui.editor.EditorPane;
import deadwater.hosts.desktop.picture.Java2dSurface;
import deadwater.leds.driver.Light;
import java.awt.Cursor;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.io.IOException;
import java.util.EnumMap;
import java.util.Map;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** The Swing component that hosts a {@link Gui}. */
@SuppressWarnings("serial") // Swing makes every component serializable; this one is never serialized.
final class GuiComponent extends JComponent implements Gui.GuiHost {
    private final WindowButtons buttons;
    private final GameFrame frame;
    private final ViewFile viewFile;
    private final Gui gui;
    private final GuiInput input;
    private final TouchInput finger;

    GuiComponent(Light dark, WindowButtons buttons, GameFrame frame, ViewFile viewFile) {
        this.viewFile = viewFile;
        this.buttons = buttons;
        this.frame = frame;
        Map<LevelLabel, LabelField> fields = new EnumMap<>(LevelLabel.class);
        EditorPane editor = new EditorPane(
                new WindowEditorHost(fields, edit -> buttons.ask(new Request.ApplyEdit(edit)), this), buttons::ask);
        gui = new Gui(dark, this, editor);
        input = new GuiInput(gui, this);
        finger = new TouchInput(gui, input);
        Mouse mouse = new Mouse();
        for (LevelLabel label : LevelLabel.values()) {
            LabelField field = new LabelField(label, text -> editor.typed(label, text));

            field.addMouseMotionListener(mouse);
            new WindowKeys.InField(input, editor, label).listenTo(field);
            fields.put(label, field);
            add(field);
        }
        setOpaque(true);
        setFocusable(true);
        // Or holding a letter would open macOS's list of accents.
        enableInputMethods(false);
        new WindowKeys(input).listenTo(this);
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        addMouseWheelListener(mouse);
        if (!frame.isKiosk()) {
            setTransferHandler(new FileDrop(gui, buttons));
        }
    }

    Gui gui() {
        return gui;
    }

    @Override
    public void doLayout() {
        gui.resize(getWidth(), getHeight());
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D canvas = (Graphics2D) graphics.create();
        canvas.setColor(Java2dSurface.color(Gui.BACKGROUND));
        canvas.fillRect(0, 0, getWidth(), getHeight());
        gui.paint(new Java2dSurface(canvas));
        canvas.dispose();
    }

    @Override
    public void repaint(Box area) {
        repaint(Java2dSurface.rectangle(area).getBounds());
    }

    @Override
    public void toggleFullScreen() {
        frame.toggleFullScreen();
    }

    @Override
    public boolean isKiosk() {
        return frame.isKiosk();
    }

    @Override
    public void hold(int held) {
        buttons.hold(held);
    }

    @Override
    public void ask(Request request) {
        buttons.ask(request);
    }

    @Override
    public void rememberView(View view) {
        viewFile.write(view);
    }

    @Override
    public long millis() {
        return System.nanoTime() / 1_000_000;
    }

    /** A window knows no address of the page, so its link is the part that any Deadwater opens when it is pasted. */
    @Override
    public void share(String result) {
        ask(new Request.AskOnShow(level -> {
            String text = withLink(result, level);
            EventQueue.invokeLater(() -> copy(text));
        }));
    }

    private static String withLink(String result, @Nullable OnShow level) {
        try {
            return level == null ? result : result + "\n" + level.link().fragment();
        } catch (BadInput tooLargeForALink) {
            return result;
        }
    }

    void copy(String text) {
        try {
            getToolkit().getSystemClipboard().setContents(new StringSelection(text), null);
            gui.copied();
        } catch (IllegalStateException busy) {
            gui.complain(Text.WINDOW_CLIPBOARD_BUSY.get());
        }
    }

    @Override
    public void paste() {
        try {
            input.paste((String) getToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor));
        } catch (UnsupportedFlavorException | IOException | IllegalStateException nothing) {
            gui.complain(Text.WINDOW_CLIPBOARD_EMPTY.get());
        } catch (BadInput unusable) {
            gui.complain(String.valueOf(unusable.getMessage()));
        }
    }

    /** Java takes a touch screen for a mouse. In a touch kiosk, a drag is therefore a swipe. */
    private final class Mouse extends MouseAdapter {
        private static final int NOTCH_PIXELS = 56;

        @Override
        public void mousePressed(MouseEvent event) {
            requestFocusInWindow();
            if (gui.isTouchKiosk()) {
                finger.down(0, pixel(event));
            } else {
                input.press(pixel(event), SwingUtilities.isRightMouseButton(event), event.getClickCount());
            }
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            finger.move(0, pixel(event));
            input.drag(pixel(event));
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            if (gui.isTouchKiosk()) {
                finger.up(0, pixel(event));
            } else {
                input.release(pixel(event));
            }
        }

        @Override
        public void mouseMoved(MouseEvent event) {
            boolean clickable = input.hover(pixel(event));
            setCursor(Cursor.getPredefinedCursor(clickable ? Cursor.HAND_CURSOR : Cursor.DEFAULT_CURSOR));
        }

        @Override
        public void mouseExited(MouseEvent event) {
            input.pointerLeft();
        }

        @Override
        public void mouseWheelMoved(MouseWheelEvent event) {
            input.scrollBy(NOTCH_PIXELS * event.getPreciseWheelRotation());
        }

        private Point pixel(MouseEvent event) {
            MouseEvent here = SwingUtilities.convertMouseEvent(event.getComponent(), event, GuiComponent.this);
            return new Point(here.getX(), here.getY());
        }
    }
}
