package deadwater.gui.art;

import static deadwater.gui.draw.Colour.FOAM;
import static deadwater.gui.draw.Shape.circle;
import static deadwater.gui.draw.Shape.curve;
import static deadwater.gui.draw.Shape.line;

import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Paint;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Shape;
import deadwater.rules.Grid;
import deadwater.rules.Level;

/** The parts of a board that never change: its bubbles and links or its ice, its walls and its routes. */
public final class SeaArt {
    public static final double BUBBLE_RADIUS = 0.37;

    private static final Colour DANGER_ON_ICE = new Colour(0xd62f4b);

    private SeaArt() {}

    /** One unit is one cell, and cell 0,0 is centred on the origin. */
    public static void drawBoard(Pen pen, Level level, Scenery scenery) {
        Grid grid = level.grid();
        boolean icy = level.rules().slide();
        if (icy) {
            IceArt.drawSheet(pen, grid.columns(), grid.rows());
        }
        for (int cell = 0; cell < grid.cells(); cell++) {
            int x = grid.column(cell);
            int y = grid.row(cell);
            if (grid.isOpen(cell) && icy) {
                pen.at(x, y, 1, at -> IceArt.drawTile(at, x * 7 + y * 11));
            } else if (grid.isOpen(cell)) {
                pen.at(x, y, 1, at -> drawBubble(at, grid.isOpen(x + 1, y), grid.isOpen(x, y + 1)));
            } else {
                pen.at(x, y, 1, at -> scenery.drawWall(at, x * 7 + y * 3));
            }
        }
        RouteArt.drawAll(pen, level, icy ? DANGER_ON_ICE : Colour.DANGER);
        pen.at(grid.column(level.exit()), grid.row(level.exit()), 1, ExitArt::drawLight);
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
}
