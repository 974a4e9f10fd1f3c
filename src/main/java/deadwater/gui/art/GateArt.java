package deadwater.gui.art;

import static deadwater.gui.draw.Shape.circle;
import static deadwater.gui.draw.Shape.line;
import static deadwater.gui.draw.Shape.polygon;
import static deadwater.gui.draw.Shape.rounded;

import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;

/** A plate and a gate, each one unit across about the origin. They share a colour that nothing else has. */
public final class GateArt {
    private static final Colour SLAB = new Colour(0xf7d3ea);

    private static final Colour FRAME = new Colour(0xb0458c);

    private GateArt() {}

    /** The slab is square and fills its cell, so that its corners show round whoever stands on it. */
    public static void drawPlate(Pen pen, boolean pressed) {
        pen.part(pressed ? Colour.GATE : FRAME, rounded(-0.43, -0.43, 0.86, 0.86, 0.1));
        pen.part(pressed ? Colour.WHITE : SLAB, rounded(-0.35, -0.35, 0.7, 0.7, 0.06));
        pen.part(Colour.GATE, circle(0, 0, 0.25));
        for (int spoke = 0; spoke < 3; spoke++) {
            pen.turned(spoke * Math.PI / 3, turned -> turned.stroke(Colour.INK, 0.045, line(0, -0.14, 0, 0.14)));
        }
    }

    /** A portcullis. When it is open, only the tips of its bars show under the lintel. */
    public static void drawGate(Pen pen, boolean open) {
        double tip = open ? -0.2 : 0.45;
        if (!open) {
            pen.fill(Colour.INK.faded(0.6), rounded(-0.4, -0.4, 0.8, 0.84, 0.02));
            pen.part(Colour.GATE, rounded(-0.4, -0.16, 0.8, 0.07, 0.01));
            pen.part(Colour.GATE, rounded(-0.4, 0.12, 0.8, 0.07, 0.01));
        }
        for (int bar = -1; bar <= 1; bar++) {
            double x = 0.2 * bar;
            pen.part(
                    Colour.GATE,
                    polygon(x - 0.045, -0.4, x + 0.045, -0.4, x + 0.045, tip - 0.09, x, tip, x - 0.045, tip - 0.09));
        }
        pen.bothSides(side -> side.part(FRAME, rounded(0.36, -0.44, 0.1, 0.9, 0.03)));
        pen.part(FRAME, rounded(-0.48, -0.47, 0.96, 0.12, 0.04));
    }
}
