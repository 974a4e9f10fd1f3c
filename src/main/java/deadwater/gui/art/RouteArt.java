package deadwater.gui.art;

import static deadwater.gui.draw.Shape.circle;

import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Shape;
import deadwater.rules.Grid;
import deadwater.rules.Level;
import deadwater.rules.Patrol;
import java.util.List;
import java.util.stream.IntStream;

/** The routes of sharks: a line, with a cup round each end, where the shark turns back. One unit is one cell. */
public final class RouteArt {
    // Routes may share cells, so each shark has a lane and a pattern of dashes to itself.
    private static final double LANE_WIDTH = 0.11;
    private static final double[][] DASHES = {{}, {0.16, 0.11}, {0.01, 0.1}, {0.24, 0.1, 0.01, 0.1}};

    private RouteArt() {}

    public static void drawAll(Pen pen, Level level, Colour colour) {
        List<Patrol> sharks = level.sharks();
        for (int i = 0; i < sharks.size(); i++) {
            List<Integer> cells = cellsOf(sharks.get(i));
            double lane = LANE_WIDTH * (i - (sharks.size() - 1) / 2.0);
            double[] dashes = DASHES[i];
            pen.at(lane, lane, 1, shifted -> draw(shifted, level.grid(), cells, colour, dashes));
        }
    }

    private static void draw(Pen pen, Grid grid, List<Integer> cells, Colour colour, double... dashes) {
        Shape route = path(grid, cells);
        pen.stroke(colour.faded(0.18), 0.26, route);
        pen.stroke(colour, 0.05, route, dashes);
        int last = cells.size() - 1;
        drawTurningPoint(pen, grid, cells.get(0), cells.get(1), colour);
        drawTurningPoint(pen, grid, cells.get(last), cells.get(last - 1), colour);
    }

    static List<Integer> cellsOf(Patrol patrol) {
        return IntStream.range(0, patrol.length()).mapToObj(patrol::cellAfter).toList();
    }

    /** A line through the middles of these cells. */
    static Shape path(Grid grid, List<Integer> cells) {
        return path(grid, grid.column(cells.get(0)), grid.row(cells.get(0)), cells.subList(1, cells.size()));
    }

    /** The same from any point, such as that of a diver between two cells. */
    static Shape path(Grid grid, double x, double y, List<Integer> cells) {
        return tracer -> {
            tracer.moveTo(x, y);
            cells.forEach(cell -> tracer.lineTo(grid.column(cell), grid.row(cell)));
        };
    }

    private static void drawTurningPoint(Pen pen, Grid grid, int end, int neighbour, Colour colour) {
        double inwards = Math.atan2(grid.row(neighbour) - grid.row(end), grid.column(neighbour) - grid.column(end));
        pen.at(grid.column(end), grid.row(end), 1, inwards, at -> drawEnd(at, colour));
    }

    /** The end of a route that leads off to the right. */
    static void drawEnd(Pen pen, Colour colour) {
        pen.fill(colour, circle(0, 0, 0.08));
        pen.stroke(colour, 0.075, Shape.curve(0.02, -0.22, -0.2, -0.2, -0.2, 0, -0.2, 0.2, 0.02, 0.22));
    }
}
