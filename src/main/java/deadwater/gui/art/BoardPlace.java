package deadwater.gui.art;

import deadwater.gui.draw.Box;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Point;
import deadwater.rules.Grid;
import java.util.function.Consumer;

/**
 * Where a board lies in a picture.
 *
 * @param area what the cells cover, from the outer edge of the first to that of the last
 */
public record BoardPlace(Grid grid, Box area) {
    // Or the few cells of a tiny board would be grotesquely large.
    private static final double FEWEST_CELLS_ACROSS = 4.5;

    /** Centres a board in the room, as large as it will go. */
    public static BoardPlace fit(Grid grid, Box room) {
        double spacing = Math.min(
                room.width() / Math.max(grid.columns(), FEWEST_CELLS_ACROSS),
                room.height() / Math.max(grid.rows(), FEWEST_CELLS_ACROSS));
        return new BoardPlace(grid, room.resized(spacing * grid.columns(), spacing * grid.rows()));
    }

    /** The distance from one cell to the next. */
    public double spacing() {
        return area.width() / grid.columns();
    }

    /** Draws with one unit to a cell, and cell 0,0 centred on the origin. */
    public void draw(Pen pen, Consumer<Pen> drawing) {
        pen.at(area.left() + spacing() / 2, area.top() + spacing() / 2, spacing(), drawing);
    }

    public Point middleOf(int cell) {
        return new Point(
                area.left() + (grid.column(cell) + 0.5) * spacing(), area.top() + (grid.row(cell) + 0.5) * spacing());
    }

    /** The cell at a point of the picture, be it a wall or not, or {@link Grid#NOWHERE} off the board. */
    public int cellAt(Point point) {
        int column = (int) Math.floor((point.x() - area.left()) / spacing());
        int row = (int) Math.floor((point.y() - area.top()) / spacing());
        boolean onBoard = column >= 0 && column < grid.columns() && row >= 0 && row < grid.rows();
        return onBoard ? grid.cell(column, row) : Grid.NOWHERE;
    }

    public int cellNearest(Point point) {
        Box middles = area.grown(-spacing() / 2);
        return cellAt(new Point(
                Math.max(middles.left(), Math.min(point.x(), middles.right())),
                Math.max(middles.top(), Math.min(point.y(), middles.bottom()))));
    }
}
