package deadwater.gui.art;

import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Paint;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Shape;
import deadwater.rules.Move;
import deadwater.rules.Outcome;

/** The logo: the name half under water with a fin for its second A, and a square mark. */
public final class LogoArt {
    /** The wordmark's height, as a share of its width. */
    public static final double WORDMARK_HEIGHT = 0.2;

    private static final Shape LETTERS = PathData.parse("M3 6 3 16 5.5 16 C11.5 16 11.5 6 5.5 6 Z"
            + " M19.3 6 14 6 14 16 19.3 16 M14 11 18.3 11"
            + " M23 16 26.7 6 30.4 16 M24.3 13.5 29.1 13.5"
            + " M34.3 6 34.3 16 36.8 16 C42.8 16 42.8 6 36.8 6 Z"
            + " M44.6 6 47.1 16 49.9 8.5 52.7 16 55.2 6"
            + " M70.6 6 77.6 6 M74.1 6 74.1 16"
            + " M86.7 6 81.4 6 81.4 16 86.7 16 M81.4 11 85.7 11"
            + " M90.6 16 90.6 6 93.6 6 C98.4 6 98.4 11.6 93.6 11.6 L90.6 11.6 M93.8 11.6 97 16");
    private static final Shape FIN_A =
            PathData.parse("M56.4 17.2 Q57.5 4.5 68.6 0.8 Q65.3 9 69.8 17.2 L66 17.2 Q63.2 11 60.2 17.2 Z");
    private static final Shape BELOW_THE_WAVE = PathData.parse("M0 12 Q6 9.6 12.5 12 19 14.4 25 12 31 9.6 37.5 12"
            + " 44 14.4 50 12 56 9.6 62.5 12 69 14.4 75 12 81 9.6 87.5 12 94 14.4 100 12 L100 20 0 20 Z");

    private static final Shape FIN = PathData.parse("M30 44 Q36 17 65 12 Q58 27 68 44 Z");
    private static final Shape SEA =
            PathData.parse("M-5 40 Q6 34 17 40 28 46 39 40 50 34 61 40 72 46 83 40 94 34 105 40 L105 105 -5 105 Z");
    private static final Shape BUBBLES = PathData.parse("O80 66 4 O85 55 2.4 O19 74 3");
    private static final Colour SUNSET = new Colour(0xff9f45);
    private static final Colour AQUA = new Colour(0x5fd9e8);
    private static final Colour STEEL = new Colour(0x1d3550);

    private LogoArt() {}

    /** Draws the name under a point in the middle of its top edge. */
    public static void drawWordmark(Pen pen, double x, double top, double width) {
        pen.at(x - width / 2, top, width / 100, at -> {
            at.at(0, 0.7, 1, shadow -> drawLetters(shadow, Colour.INK, Colour.INK, 1));
            drawLetters(at, Colour.INK, Colour.INK, 1);
            drawLetters(at, Colour.GOLD, Colour.WHITE, 0);
            at.surface().clipped(BELOW_THE_WAVE, () -> drawLetters(at, AQUA, AQUA, 0));
        });
    }

    private static void drawLetters(Pen pen, Colour letters, Colour fin, double bolder) {
        pen.stroke(letters, 2.6 + bolder, LETTERS);
        pen.fill(fin, FIN_A);
        pen.stroke(fin, 0.3 + bolder, FIN_A);
    }

    /**
     * Draws the mark, which is also the app's icon. All that matters lies in the middle, so a launcher may crop it.
     *
     * @param corner the corners' radius as a share of the side; 0 fills the square
     */
    public static void drawMark(Pen pen, Box square, double corner) {
        Shape tile = Shape.rounded(0, 0, 100, 100, 100 * corner);
        pen.at(
                square.left(),
                square.top(),
                square.width() / 100,
                at -> at.surface().clipped(tile, () -> drawScene(at)));
        if (corner > 0) {
            // The rim also hides the edge of the clip, which Java2D does not smooth.
            double rim = square.width() / 40;
            pen.stroke(Colour.WHITE, rim, square.grown(-rim / 4).rounded(square.width() * corner));
        }
    }

    private static void drawScene(Pen pen) {
        pen.fill(new Paint.Vertical(0, SUNSET, 40, new Colour(0xffe9a0)), new Box(0, 0, 100, 50));
        pen.fill(STEEL, FIN);
        pen.fill(new Paint.Vertical(38, new Colour(0x1b9cc0), 100, new Colour(0x0a2f5a)), SEA);
        pen.stroke(Colour.WHITE, 2.4, SEA);
        pen.stroke(Colour.FOAM.faded(0.8), 1.4, BUBBLES);
        pen.at(50, 83, 78, at -> DiverArt.draw(at, Move.UP, Outcome.PLAYING, 0));
    }
}
