package deadwater.gui.art;

import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Shape;
import deadwater.rules.Grid;
import deadwater.rules.Level;
import deadwater.rules.Patrol;
import java.util.List;
import java.util.stream.IntStream;

/** A level in a few dozen pixels, with one plain shape for each kind of piece. */
public final class Thumbnail {
    private static final Colour WATER = new Colour(0x1f6f98);
    private static final Colour ICE = new Colour(0x5aa3c4);
    private static final Colour WALL = new Colour(0x0b2238);
    private static final Colour RIM = new Colour(0x4f7f9c);
    private static final Colour DIVER = new Colour(0xffb02e);
    private static final Shape FIN = Shape.polygon(-1, 0.8, 0, -1, 1, 0.8);

    private Thumbnail() {}

    public static void draw(Pen pen, Level level, Box room) {
        Grid grid = level.grid();
        BoardPlace.fit(grid, room).draw(pen, cells -> {
            Shape whole = new Box(-0.5, -0.5, grid.columns(), grid.rows());
            // The rim is what shows the board's extent where its edge is wall.
            cells.stroke(RIM, 0.06 * Math.max(grid.columns(), grid.rows()), whole);
            cells.fill(level.rules().slide() ? ICE : WATER, whole);
            List<Shape> walls = IntStream.range(0, grid.cells())
                    .filter(cell -> !grid.isOpen(cell))
                    .mapToObj(cell -> square(grid, cell, 1))
                    .toList();
            cells.fill(WALL, Shape.all(walls));
            drawPieces(cells, level);
        });
    }

    private static void drawPieces(Pen pen, Level level) {
        Grid grid = level.grid();
        for (int cell = 0; cell < grid.cells(); cell++) {
            if (grid.isPlate(cell) || grid.isGate(cell)) {
                pen.fill(Colour.GATE, square(grid, cell, grid.isGate(cell) ? 1 : 0.55));
            }
        }
        for (Patrol patrol : level.sharks()) {
            pen.stroke(Colour.DANGER, 0.25, RouteArt.path(grid, RouteArt.cellsOf(patrol)));
            int start = patrol.cellAfter(0);
            pen.at(grid.column(start), grid.row(start), 0.55, at -> at.fill(Colour.DANGER, FIN));
        }
        Colour zombies = level.rules().grab() ? ZombieArt.GRABBER_SKIN : Colour.SLIME;
        level.zombies().forEach(cell -> pen.fill(zombies, square(grid, cell, 0.8)));
        pen.stroke(Colour.WHITE, 0.26, Shape.circle(grid.column(level.exit()), grid.row(level.exit()), 0.34));
        pen.fill(DIVER, Shape.circle(grid.column(level.start()), grid.row(level.start()), 0.48));
    }

    private static Shape square(Grid grid, int cell, double side) {
        return Box.square(grid.column(cell), grid.row(cell), side);
    }
}
