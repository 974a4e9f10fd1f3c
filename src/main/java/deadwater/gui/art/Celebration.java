package deadwater.gui.art;

import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Paint;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Shape;
import java.util.List;

/**
 * One burst of stars and bubbles. It runs on the clock of idle motion, so calm motion slows it, and under reduced motion,
 * where that clock stands still, there is only the {@link #drawHalo halo}.
 */
public final class Celebration {
    public static final double SECONDS = 1.6;

    private static final int PIECES = 36;
    private static final int RAYS = 12;
    private static final double GOLDEN_ANGLE = 2.39996;
    private static final List<Colour> COLOURS = List.of(Colour.GOLD, Colour.WHITE, Colour.GOLD, Colour.GATE);
    private static final Shape STAR = PathData.parse(
            "M0 -1 0.3 -0.4 0.95 -0.31 0.48 0.16 0.59 0.81 0 0.5 -0.59 0.81 -0.48 0.16 -0.95 -0.31 -0.3 -0.4 Z");

    private boolean begun;
    private boolean over;
    private double begunAt;

    /** Makes the next {@link #draw} the start of a new burst. */
    public void reset() {
        begun = over = false;
    }

    /** Draws the burst about the origin. It reaches about three units. */
    public void draw(Pen pen, double seconds) {
        if (!begun) {
            begun = true;
            begunAt = seconds;
        }
        double progress = (seconds - begunAt) / SECONDS;
        over |= progress < 0 || progress >= 1;
        if (over || progress == 0) {
            return;
        }
        double spread = 1 - Math.pow(1 - progress, 4);
        pen.stroke(Colour.GOLD.faded(1 - spread), 0.2, Shape.circle(0, 0, 0.5 + 2.6 * spread));
        for (int i = 0; i < PIECES; i++) {
            int piece = i;
            double reach = spread * (0.8 + 2.3 * Math.sqrt((double) i / PIECES));
            // Bubbles rise, and stars sink.
            double drift = progress * progress * (isBubble(i) ? -1.1 : 0.7);
            double size = (0.11 + 0.03 * (i % 4)) * Math.min(spread, 3 * (1 - progress));
            double x = reach * Math.cos(i * GOLDEN_ANGLE);
            double y = reach * Math.sin(i * GOLDEN_ANGLE) + drift;
            pen.at(x, y, size, i + 3 * progress, at -> drawPiece(at, piece));
        }
    }

    private static boolean isBubble(int piece) {
        return piece % 3 == 0;
    }

    private static void drawPiece(Pen pen, int piece) {
        if (isBubble(piece)) {
            pen.fill(Colour.FOAM.faded(0.3), Shape.circle(0, 0, 0.7));
            pen.stroke(Colour.WHITE, 0.15, Shape.circle(0, 0, 0.7));
        } else {
            pen.stroke(Colour.INK.faded(0.6), 0.2, STAR);
            pen.fill(COLOURS.get(piece % COLOURS.size()), STAR);
        }
    }

    /** The rays behind a winner who is one unit tall, about the origin. They stay when the burst is over. */
    public static void drawHalo(Pen pen, double seconds) {
        Paint light = new Paint.Radial(0, 0, 1.4, Colour.GOLD, Colour.GOLD.faded(0));
        for (int ray = 0; ray < RAYS; ray++) {
            pen.fill(light, Shape.band(0.2, 1.4, 360.0 * ray / RAYS + 7 * seconds, 16));
        }
    }
}
