package deadwater.gui.art;

import static deadwater.gui.draw.Colour.INK;
import static deadwater.gui.draw.Shape.blob;
import static deadwater.gui.draw.Shape.circle;
import static deadwater.gui.draw.Shape.curve;
import static deadwater.gui.draw.Shape.line;
import static deadwater.gui.draw.Shape.polygon;

import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Shape;
import deadwater.rules.Move;

/** A shark, one unit long about the origin. A hungry one is red, and its jaws are open. */
public final class SharkArt {
    private static final Colour SKIN = new Colour(0x93b2cc);
    private static final Colour HUNGRY_SKIN = new Colour(0xe8596a);
    private static final Colour BELLY = new Colour(0xf4f8fb);
    private static final Colour THROAT = new Colour(0x4d0d20);
    private static final Shape TAIL = blob(
            0.04, -0.03, -0.05, -0.2, -0.2, -0.25, -0.17, -0.1, -0.11, 0, -0.16, 0.08, -0.17, 0.18, -0.05, 0.14, 0.04,
            0.03);
    private static final Shape BODY = blob(
            -0.32, 0.02, -0.14, -0.2, 0.12, -0.19, 0.38, -0.18, 0.48, -0.02, 0.42, 0.22, 0.1, 0.22, -0.16, 0.21, -0.32,
            0.02);

    private SharkArt() {}

    public static void draw(Pen pen, Move heading, boolean hungry, double seconds) {
        if (heading == Move.LEFT) {
            pen.mirrored(mirrored -> draw(mirrored, hungry, seconds));
        } else {
            pen.turned(heading.rowStep() * Math.PI / 2, turned -> draw(turned, hungry, seconds));
        }
    }

    /** Facing right. */
    public static void draw(Pen pen, boolean hungry, double seconds) {

        Colour fins = hungry ? new Colour(0xb83a52) : new Colour(0x6889a8);
        pen.at(-0.28, 0.02, 1, 0.16 * Math.sin(seconds * 4.5), tail -> tail.part(fins, TAIL));
        pen.part(fins, blob(0.15, -0.15, 0.08, -0.34, -0.1, -0.38, -0.04, -0.25, -0.09, -0.12));
        pen.part(hungry ? HUNGRY_SKIN : SKIN, BODY);
        pen.fill(BELLY, blob(-0.2, 0.1, 0.1, 0.08, 0.455, 0.02, 0.38, 0.21, 0.1, 0.208, -0.08, 0.2, -0.2, 0.1));
        pen.part(fins, blob(0.07, 0.13, 0.03, 0.28, -0.11, 0.33, -0.09, 0.22, -0.06, 0.12));
        for (int gill = 0; gill < 3; gill++) {
            double x = 0.01 + 0.045 * gill;
            pen.stroke(fins.darker(), 0.014, curve(x, -0.06, x - 0.025, -0.01, x, 0.04));
        }
        if (hungry) {
            drawJaws(pen, 0.02 * Math.sin(seconds * 5));
        } else {
            Shape teeth =
                    line(0.19, 0.06, 0.235, 0.125, 0.265, 0.085, 0.305, 0.135, 0.33, 0.082, 0.37, 0.115, 0.39, 0.07);
            pen.stroke(INK, 0.016, teeth);
            pen.stroke(INK, 0.02, curve(0.18, 0.055, 0.28, 0.11, 0.43, 0.06));
        }
        pen.fill(hungry ? Colour.GOLD : Colour.WHITE, circle(0.26, -0.07, 0.048));
        pen.fill(INK, circle(0.275, -0.065, 0.026));
        pen.stroke(INK, 0.024, line(0.2, -0.135, 0.32, -0.095));
    }

    private static void drawJaws(Pen pen, double gape) {
        pen.part(THROAT, blob(0.47, 0, 0.3, 0, 0.17, 0.04, 0.2, 0.22 + gape, 0.4, 0.21 + gape, 0.4, 0.1, 0.47, 0));
        Shape upperTeeth =
                polygon(0.21, 0.035, 0.26, 0.1, 0.29, 0.02, 0.335, 0.09, 0.365, 0.012, 0.41, 0.08, 0.445, 0.008);
        Shape lowerTeeth = polygon(0.24, 0.16, 0.29, 0.125, 0.31, 0.185, 0.36, 0.135, 0.385, 0.2, 0.3, 0.195);
        pen.fill(Colour.WHITE, upperTeeth);
        pen.at(0, gape, 1, jaw -> jaw.fill(Colour.WHITE, lowerTeeth));
    }
}
