package deadwater.gui;

import static deadwater.gui.draw.Shape.circle;
import static deadwater.gui.draw.Shape.line;
import static deadwater.gui.draw.Shape.rounded;

import deadwater.base.device.Button;
import deadwater.base.text.Text;
import deadwater.gui.draw.Backdrop;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Paint;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Point;
import deadwater.gui.draw.Shape;
import deadwater.gui.draw.Surface;
import deadwater.gui.pane.Control;
import deadwater.gui.picture.LedPainter;
import deadwater.leds.driver.Light;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The handheld: a case, the LEDs and the buttons. */
final class HandheldView {
    private static final int NARROWEST = 420;
    private static final int USUAL_PANEL_WIDTH = 528;

    /** A long chain makes the case wider, rather than its LEDs smaller than this. */
    private static final int SMALLEST_PITCH = 8;

    private static final int TALLEST_PANEL = 357;
    private static final int RIM = 22;
    private static final int BEZEL = 9;
    private static final int SHADOW = 10;
    private static final Colour CASE_TOP = new Colour(0xffcf4a);
    private static final Colour CASE_BOTTOM = new Colour(0xf0a01e);

    /** The cases that leave room for the large pane on a phone: one to go under it, and one to go beside it. */
    static final Box WIDE = new Box(0, 0, 420, 190);

    static final Box TALL = new Box(0, 0, 300, 440);

    private final Box body;
    private final Box panel;
    private final double pitch;
    private final Box buttonsArea;
    private final ButtonsView buttons;
    private final Backdrop backdrop = new Backdrop();
    private final Backdrop caps = new Backdrop();
    private int pitchPixels = 1;
    private LedPainter painter = new LedPainter(pitchPixels);

    private HandheldView(Box body, Box panel, double pitch, Box buttonsArea, ButtonsView buttons) {
        this.body = body;
        this.panel = panel;
        this.pitch = pitch;
        this.buttonsArea = buttonsArea;
        this.buttons = buttons;
    }

    /** A case that fits itself round the panel, centred in a space of this height. */
    static HandheldView upright(int columns, int rows, int room) {
        int pitch = Math.min(Math.max(SMALLEST_PITCH, USUAL_PANEL_WIDTH / (columns + 1)), TALLEST_PANEL / (rows + 1));
        double panelWidth = pitch * (columns + 1);
        double panelHeight = pitch * (rows + 1);
        int width = Math.max(NARROWEST, (int) panelWidth + 2 * (RIM + BEZEL));
        double height = room - TALLEST_PANEL + panelHeight;
        Box body = new Box(0, (room - height) / 2, width, height);
        Box panel = new Box((width - panelWidth) / 2, body.top() + RIM + BEZEL, panelWidth, panelHeight);
        Box buttonsArea = new Box(0, body.bottom() - ButtonsView.HEIGHT, width, ButtonsView.HEIGHT);
        return new HandheldView(body, panel, pitch, buttonsArea, ButtonsView.in(buttonsArea));
    }

    static HandheldView wide(int columns, int rows) {
        ButtonsView buttons =
                new ButtonsView(new Point(81, 93), new Point(379, 60), new Point(352, 130), new Point(236, 168), false);
        return fixed(WIDE, Box.square(236, 80, 128), columns, rows, buttons);
    }

    static HandheldView tall(int columns, int rows) {
        ButtonsView buttons = new ButtonsView(
                new Point(81, 346), new Point(258, 298), new Point(202, 346), new Point(240, 408), false);
        return fixed(TALL, new Box(26, 26, 248, 220), columns, rows, buttons);
    }

    private static HandheldView fixed(Box body, Box room, int columns, int rows, ButtonsView buttons) {
        double pitch = Math.min(room.width() / (columns + 1), room.height() / (rows + 1));
        return new HandheldView(body, room.resized(pitch * (columns + 1), pitch * (rows + 1)), pitch, body, buttons);
    }

    int width() {
        return (int) body.width();
    }

    Box panelArea() {
        return panel;
    }

    Box buttonsArea() {
        return buttonsArea;
    }

    List<Control> controls() {
        return buttons.controls();
    }

    @Nullable
    Button buttonAt(Point point) {
        return buttons.buttonAt(point);
    }

    void paint(Pen pen, Light leds, int held) {
        Surface surface = pen.surface();
        backdrop.paint(pen, body.grown(SHADOW), this, this::paintCase);
        if (surface.reaches(panel)) {
            // A whole number of pixels to each LED, or some would look larger than others.
            int pixels = Math.max(1, (int) (pitch * surface.pixelsPerUnit() + 0.1));
            if (pixels != pitchPixels) {
                pitchPixels = pixels;
                painter = new LedPainter(pixels);
            }
            surface.stamp(painter.paint(leds), panel.centreX(), panel.centreY());
        }
        if (surface.reaches(buttonsArea)) {
            caps.paint(pen, buttonsArea, held, still -> buttons.paint(still, held));
        }
    }

    private void paintCase(Pen pen) {
        double top = body.top();
        double width = body.width();
        pen.fill(new Colour(0xa8620e), rounded(0, top + 7, width, body.height(), 40));
        pen.fill(new Paint.Vertical(top, CASE_TOP, body.bottom(), CASE_BOTTOM), body.rounded(40));
        pen.stroke(Colour.WHITE.faded(0.35), 2, body.grown(-4).rounded(36));

        boolean hasRoom = buttonsArea.top() > panel.bottom();
        Shape window = hasRoom
                ? rounded(RIM, top + RIM, width - 2 * RIM, panel.height() + 2 * BEZEL, 20)
                : panel.grown(4).rounded(10);
        pen.stroke(new Colour(0xc47c12), 6, window);
        pen.fill(LedPainter.BACKGROUND, window);
        if (hasRoom) {
            paintNameplate(pen, width);
        }
    }

    private void paintNameplate(Pen pen, double width) {

        double nameplate = panel.bottom() + BEZEL + 36;
        pen.text(Text.GUI_HANDHELD_NAMEPLATE.get(), 19, ButtonsView.PRINT).centred(width / 2.0, nameplate);
        for (int side = -1; side <= 1; side += 2) {
            double x = width / 2.0 + side * (width / 2.0 - 44);
            pen.fill(new Colour(0xc47c12), circle(x, nameplate - 7, 6));
            pen.stroke(ButtonsView.PRINT, 1.5, line(x - 3, nameplate - 7 - 2 * side, x + 3, nameplate - 7 + 2 * side));
        }
    }
}
