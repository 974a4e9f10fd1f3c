package deadwater.gui.art;

import static deadwater.gui.draw.Shape.blob;
import static deadwater.gui.draw.Shape.circle;

import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Paint;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Shape;

/** The exit: a lifebuoy in a pool of daylight, one unit across about the origin. */
public final class ExitArt {
    private static final Colour STRIPE = new Colour(0xf04a3a);
    // Not quite opaque, and so left off paper, where it would only rub out lines.
    private static final Colour GLINT = Colour.WHITE.faded(0.95);
    private static final Shape RING = Shape.ring(0.17, 0.33);
    private static final Shape BAND = Shape.band(0.17, 0.33, -68, 46);
    private static final Shape SPARKLE =
            blob(0, -1, 0.15, -0.15, 1, 0, 0.15, 0.15, 0, 1, -0.15, 0.15, -1, 0, -0.15, -0.15, 0, -1);

    private ExitArt() {}

    /** The part that never moves, and goes behind the rest. */
    public static void drawLight(Pen pen) {
        pen.fill(new Paint.Radial(0, 0, 0.85, new Colour(0xfff3b8), Colour.GOLD.faded(0)), circle(0, 0, 0.85));
    }

    public static void draw(Pen pen, double seconds) {
        pen.fill(Colour.WHITE, RING);
        for (int quarter = 0; quarter < 4; quarter++) {
            pen.turned(quarter * Math.PI / 2 + 0.2 * Math.sin(seconds), turned -> turned.fill(STRIPE, BAND));
        }
        pen.stroke(Colour.INK, 0.022, RING);
        drawSparkles(pen, 3, 0.46, seconds);
    }

    /** Sparkles that swell and fade in turn, on a circle about the origin. */
    public static void drawSparkles(Pen pen, int count, double radius, double seconds) {
        for (int i = 0; i < count; i++) {
            double angle = 2 * Math.PI * i / count - 0.8;
            double size = 0.06 + 0.05 * Math.sin(seconds * 3 + i * 2.1);
            pen.at(radius * Math.cos(angle), radius * Math.sin(angle), size, at -> at.fill(GLINT, SPARKLE));
        }
    }
}
