package deadwater.gui;

import deadwater.base.device.Button;
import deadwater.base.text.Text;
import deadwater.gui.draw.Backdrop;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Paint;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Point;
import deadwater.gui.draw.Shape;
import deadwater.gui.draw.Slot;
import deadwater.gui.draw.Surface;
import deadwater.gui.pane.Control;
import deadwater.gui.picture.LedPainter;
import deadwater.leds.driver.Light;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The handheld: a case, the LEDs and the buttons. It fits itself to its room, with buttons that a thumb can hit. */
final class HandheldView {
    static final double NARROWEST = 212;
    static final double LOWEST = 156;

    /** In a wide room that is lower than this, the buttons are on either side of the panel. */
    static final double LEAST_UPRIGHT = 340;

    private static final double EDGE = 4;
    private static final double BEZEL = 8;
    private static final double SHADOW = 6;
    private static final double NAMEPLATE = 44;
    private static final Colour CASE_TOP = new Colour(0xffcf4a);
    private static final Colour CASE_BOTTOM = new Colour(0xf0a01e);
    private static final Colour GROOVE = new Colour(0xc47c12);

    private final Box room;
    private final Box body;
    private final Box panel;
    private final double pitch;
    private final ButtonsView buttons;
    private final boolean hasNameplate;
    private final Backdrop backdrop = new Backdrop();

    private int pitchPixels = 1;
    private LedPainter painter = new LedPainter(pitchPixels);

    HandheldView(int columns, int rows, double width, double height) {
        room = new Box(0, 0, width, height);
        Box most = new Box(EDGE, EDGE, width - 2 * EDGE, height - 2 * EDGE - SHADOW);
        boolean isWide = height < LEAST_UPRIGHT && width > 1.4 * height;
        double rim = isWide || height < LEAST_UPRIGHT ? 2 * BEZEL : 3.5 * BEZEL;
        double below = height < LEAST_UPRIGHT
                ? ButtonsView.LOWEST
                : Math.min(ButtonsView.TALLEST, Math.max(164, 0.3 * height));
        Box window = isWide
                ? ButtonsView.between(most)
                : new Box(most.left() + rim, 0, most.width() - 2 * rim, most.height() - below - rim - BEZEL);
        pitch = Math.max(0.1, Math.min(window.width() / (columns + 1), window.height() / (rows + 1)));
        Box leds = window.resized(pitch * (columns + 1), pitch * (rows + 1));
        hasNameplate = !isWide && window.height() - leds.height() >= NAMEPLATE;
        body = isWide
                ? most
                : most.resized(most.width(), rim + leds.height() + BEZEL + (hasNameplate ? NAMEPLATE : 0) + below);
        panel = isWide ? leds : leds.moved(0, body.top() + rim - leds.top());
        buttons = isWide
                ? ButtonsView.around(body, panel)
                : ButtonsView.in(new Box(body.left(), body.bottom() - below, body.width(), below));
    }

    boolean fills(Slot slot) {
        return room.equals(new Box(0, 0, slot.width(), slot.height()));
    }

    Box panelArea() {
        return panel;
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
        backdrop.paint(pen, room, this, this::paintCase);
        if (surface.reaches(panel)) {
            // A whole number of pixels to each LED, or some would look larger than others.
            int pixels = Math.max(1, (int) (pitch * surface.pixelsPerUnit() + 0.1));
            if (pixels != pitchPixels) {
                pitchPixels = pixels;
                painter = new LedPainter(pixels);
            }
            surface.stamp(painter.paint(leds), panel.centreX(), panel.centreY());
        }
        if (buttons.isReachedBy(surface)) {
            buttons.paint(pen, held);
        }
    }

    private void paintCase(Pen pen) {
        double corner = Math.min(36, Math.min(body.width(), body.height()) / 8);
        pen.fill(new Colour(0xa8620e), body.moved(0, SHADOW).rounded(corner));
        pen.fill(new Paint.Vertical(body.top(), CASE_TOP, body.bottom(), CASE_BOTTOM), body.rounded(corner));
        pen.stroke(Colour.WHITE.faded(0.35), 2, body.grown(-3).rounded(corner - 3));
        Shape window = panel.grown(Math.min(BEZEL, panel.width() / 30)).rounded(corner / 2.5);
        pen.stroke(GROOVE, 5, window);
        pen.fill(LedPainter.BACKGROUND, window);
        if (hasNameplate) {
            pen.text(Text.GUI_HANDHELD_NAMEPLATE.get(), 16, ButtonsView.PRINT)
                    .centred(body.centreX(), panel.bottom() + BEZEL + 34);
        }
    }
}
