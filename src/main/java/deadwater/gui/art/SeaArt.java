package deadwater.gui.art;

import static deadwater.gui.draw.Colour.FOAM;
import static deadwater.gui.draw.Shape.blob;
import static deadwater.gui.draw.Shape.circle;
import static deadwater.gui.draw.Shape.curve;
import static deadwater.gui.draw.Shape.line;
import static deadwater.gui.draw.Shape.polygon;

import deadwater.core.Grid;
import deadwater.core.Level;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Paint;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Shape;

/** The scenery of the bubble view, which never moves: the water, and a level's bubbles, links, rocks and routes. */
public final class SeaArt {
    public static final double BUBBLE_RADIUS = 0.37;

    private static final Colour SHALLOWS = new Colour(0x11688c);
    private static final Colour DEPTHS = new Colour(0x08264a);
    private static final Colour ROCK = new Colour(0x33475a);

    private SeaArt() {}

    public static void drawWater(Pen pen, double width, double height) {
        Shape tank = Shape.rounded(0, 0, width, height, 28);
        pen.fill(new Paint.Vertical(0, SHALLOWS, height, DEPTHS), tank);
        Paint sunlight = new Paint.Vertical(0, FOAM.faded(0.09), height * 0.8, FOAM.faded(0));
        pen.surface().clipped(tank, () -> {
            for (int ray = 0; ray < 5; ray++) {
                double x = width * (0.2 + 0.19 * ray);
                double breadth = 24 + 17 * (ray * 2 % 3);
                pen.fill(sunlight, polygon(x, 0, x + breadth, 0, x + 2.4 * breadth - 220, height, x - 220, height));
            }
        });
    }

    /** One unit is one cell, and cell 0,0 is centred on the origin. */
    public static void drawBoard(Pen pen, Level level) {
        Grid grid = level.grid();
        drawCells(pen, grid);
        RouteArt.drawAll(pen, level, Colour.DANGER);
        pen.at(grid.column(level.exit()), grid.row(level.exit()), 1, ExitArt::drawLight);
    }

    /** The bubbles and rocks alone. Plates and gates change as a level is played, and are {@link GateArt}'s. */
    public static void drawCells(Pen pen, Grid grid) {
        for (int cell = 0; cell < grid.cells(); cell++) {
            int column = grid.column(cell);
            int row = grid.row(cell);
            if (grid.isOpen(cell)) {
                pen.at(
                        column,
                        row,
                        1,
                        at -> drawBubble(at, grid.isOpen(column + 1, row), grid.isOpen(column, row + 1)));
            } else {
                int variety = column * 7 + row * 3;
                pen.at(column, row, 1, at -> drawRock(at, variety));
            }
        }
    }

    public static void drawBubble(Pen pen, boolean linkedRight, boolean linkedDown) {
        if (linkedRight) {
            pen.stroke(FOAM.faded(0.4), 0.06, line(BUBBLE_RADIUS + 0.04, 0, 0.96 - BUBBLE_RADIUS, 0));
        }
        if (linkedDown) {
            pen.stroke(FOAM.faded(0.4), 0.06, line(0, BUBBLE_RADIUS + 0.04, 0, 0.96 - BUBBLE_RADIUS));
        }
        Shape bubble = circle(0, 0, BUBBLE_RADIUS);
        pen.fill(new Paint.Radial(-0.05, -0.06, 0.46, FOAM.faded(0.03), FOAM.faded(0.26)), bubble);
        pen.stroke(FOAM.faded(0.5), 0.018, bubble);
        pen.stroke(Colour.WHITE.faded(0.55), 0.035, curve(-0.27, -0.1, -0.23, -0.22, -0.12, -0.265));
    }

    /** The variety is any number, and rocks with different ones look different. */
    public static void drawRock(Pen pen, int variety) {
        pen.turned(
                variety * 1.3,
                turned -> turned.part(
                        ROCK,
                        blob(
                                -0.42, 0.05, -0.45, -0.3, -0.16, -0.38, 0.1, -0.48, 0.3, -0.3, 0.48, -0.14, 0.41, 0.12,
                                0.36, 0.42, 0.04, 0.41, -0.38, 0.44, -0.42, 0.05)));
        pen.stroke(new Colour(0x566e82), 0.05, curve(-0.28, -0.1, -0.24, -0.27, -0.04, -0.29));
        pen.fill(new Colour(0x283a4c), circle(0.14, 0.1, 0.08));
        pen.fill(new Colour(0x283a4c), circle(-0.08, 0.2, 0.045));
        if (variety % 4 == 0) {
            Colour weed = new Colour(0x2fa585);
            pen.stroke(weed, 0.045, curve(0.2, 0.3, 0.1, 0.15, 0.2, 0.02, 0.3, -0.1, 0.22, -0.24));
            pen.stroke(weed, 0.04, curve(0.28, 0.3, 0.38, 0.2, 0.33, 0.1, 0.3, 0.02, 0.37, -0.06));
        }
    }
}
