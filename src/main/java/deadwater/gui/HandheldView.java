package deadwater.gui;

import static deadwater.gui.draw.Shape.circle;
import static deadwater.gui.draw.Shape.line;
import static deadwater.gui.draw.Shape.rounded;

import deadwater.device.Button;
import deadwater.driver.Light;
import deadwater.gui.draw.Backdrop;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Paint;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Point;
import deadwater.gui.draw.Shape;
import deadwater.gui.draw.Surface;
import deadwater.gui.picture.LedPainter;
import org.jspecify.annotations.Nullable;

/** The handheld: a case that fits itself round the panel, the LEDs, and the buttons under them. */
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

    private final int width;
    private final int pitch;
    private final Box body;
    private final Box panel;
    private final Box controls;
    private final Backdrop backdrop = new Backdrop();
    private final Backdrop buttons = new Backdrop();

    private int pitchPixels = 1;
    private LedPainter painter = new LedPainter(pitchPixels);

    /** Centres the case in a space of this height. */
    HandheldView(int columns, int rows, int room) {
        pitch = Math.min(Math.max(SMALLEST_PITCH, USUAL_PANEL_WIDTH / (columns + 1)), TALLEST_PANEL / (rows + 1));
        double panelWidth = pitch * (columns + 1);
        double panelHeight = pitch * (rows + 1);
        width = Math.max(NARROWEST, (int) panelWidth + 2 * (RIM + BEZEL));
        double height = room - TALLEST_PANEL + panelHeight;
        body = new Box(0, (room - height) / 2, width, height);
        panel = new Box((width - panelWidth) / 2, body.top() + RIM + BEZEL, panelWidth, panelHeight);
        controls = new Box(0, body.bottom() - ButtonsView.HEIGHT, width, ButtonsView.HEIGHT);
    }

    int width() {
        return width;
    }

    Box panelArea() {
        return panel;
    }

    Box controlsArea() {
        return controls;
    }

    @Nullable
    Button buttonAt(Point point) {
        return new ButtonsView(controls).buttonAt(point);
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
        if (surface.reaches(controls)) {
            buttons.paint(pen, controls, held, still -> new ButtonsView(controls).paint(still, held));
        }
    }

    private void paintCase(Pen pen) {
        double top = body.top();
        pen.fill(new Colour(0xa8620e), rounded(0, top + 7, width, body.height(), 40));
        pen.fill(new Paint.Vertical(top, CASE_TOP, body.bottom(), CASE_BOTTOM), body.rounded(40));
        pen.stroke(Colour.WHITE.faded(0.35), 2, body.grown(-4).rounded(36));

        Shape window = rounded(RIM, top + RIM, width - 2 * RIM, panel.height() + 2 * BEZEL, 20);
        pen.stroke(new Colour(0xc47c12), 6, window);
        pen.fill(LedPainter.BACKGROUND, window);

        double nameplate = panel.bottom() + BEZEL + 36;
        pen.text("D E A D W A T E R", 19, ButtonsView.PRINT).centred(width / 2.0, nameplate);
        for (int side = -1; side <= 1; side += 2) {
            double x = width / 2.0 + side * (width / 2.0 - 44);
            pen.fill(new Colour(0xc47c12), circle(x, nameplate - 7, 6));
            pen.stroke(ButtonsView.PRINT, 1.5, line(x - 3, nameplate - 7 - 2 * side, x + 3, nameplate - 7 + 2 * side));
        }
    }
}
