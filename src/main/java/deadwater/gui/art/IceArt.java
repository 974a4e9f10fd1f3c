package deadwater.gui.art;

import static deadwater.gui.draw.Colour.WHITE;

import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Paint;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Shape;

/** The floor of a sliding board: one sheet of ice, in place of bubbles and links. One unit is one cell. */
final class IceArt {
    private static final Colour PALE = new Colour(0xb4e4f7);
    private static final Colour BLUE = new Colour(0x72b8e2);
    private static final Colour EDGE = new Colour(0x4b8fc4);
    private static final Shape GLINT = PathData.parse("M-0.3 -0.08 -0.08 -0.3 M-0.27 0.06 -0.2 -0.01");
    private static final Shape CRACK =
            PathData.parse("M0.42 0.05 0.24 0.14 0.18 0.3 0.02 0.4 M0.24 0.14 0.1 0.1 M0.18 0.3 0.28 0.4");
    private static final Shape ICICLES = PathData.parse("M-0.3 0 -0.22 0.15 -0.14 0 Z M0.02 0 0.08 0.1 0.14 0 Z");

    private IceArt() {}

    /** Cell 0,0 is centred on the origin. The sheet's edge and its icicles hang a fifth of a cell below the board. */
    static void drawSheet(Pen pen, int columns, int rows) {
        Box area = new Box(-0.5, -0.5, columns, rows);
        Shape sheet = area.rounded(0.2);
        for (int x = 0; x < columns; x++) {
            pen.at(x + 0.1 * (x % 3), rows - 0.45, 1, at -> at.fill(PALE, ICICLES));
        }
        pen.at(0, 0.07, 1, lower -> lower.fill(EDGE, sheet));
        pen.fill(new Paint.Vertical(area.top(), PALE, area.bottom(), BLUE), sheet);
        pen.surface().clipped(sheet, () -> {
            for (double x = 1.3; x < columns + rows; x += 3.7) {
                pen.fill(WHITE.faded(0.2), streak(x, 0.9, rows));
                pen.fill(WHITE.faded(0.2), streak(x + 1.15, 0.2, rows));
            }
        });
        pen.stroke(WHITE, 0.05, area.grown(-0.02).rounded(0.19));
    }

    private static Shape streak(double x, double breadth, int rows) {
        return Shape.polygon(x, -1, x + breadth, -1, x + breadth - rows - 1, rows, x - rows - 1, rows);
    }

    /** An open cell, about the origin. Its outline lets the player count a slide. */
    static void drawTile(Pen pen, int variety) {
        Shape tile = Box.square(0, 0, 0.92).rounded(0.12);
        pen.fill(WHITE.faded(0.14), tile);
        pen.stroke(EDGE.faded(0.45), 0.02, tile);
        if (variety % 3 == 0) {
            pen.stroke(WHITE.faded(0.85), 0.035, GLINT);
        } else if (variety % 5 == 1) {
            pen.stroke(WHITE.faded(0.7), 0.018, CRACK);
        }
    }
}
