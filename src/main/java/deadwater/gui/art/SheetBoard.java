package deadwater.gui.art;

import static deadwater.gui.draw.Colour.BLACK;
import static deadwater.gui.draw.Shape.line;

import deadwater.game.editor.Piece;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Pen;
import deadwater.rules.Grid;
import deadwater.rules.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** A board's squares, walls and pieces on paper. One unit is one cell. */
final class SheetBoard {
    // In pixels. A thinner line turns grey, and a photocopier loses it.
    private static final double THINNEST_LINE = 1.5;
    // In a smaller cell, five lines of hatching would run together.
    private static final double SMALLEST_FINELY_HATCHED_CELL = 60;

    private SheetBoard() {}

    static void draw(Pen cells, Grid grid) {
        for (int cell = 0; cell < grid.cells(); cell++) {
            boolean wall = !grid.isOpen(cell);
            cells.at(grid.column(cell), grid.row(cell), 1, at -> drawCell(at, wall));
        }
        cells.stroke(BLACK, visible(cells, 0.06), new Box(-0.5, -0.5, grid.columns(), grid.rows()));
    }

    /** The kinds of piece that a level's legend has. */
    static List<Piece> piecesOf(Level level) {
        List<Piece> pieces = new ArrayList<>(List.of(Piece.PLAYER, Piece.EXIT, Piece.WALL));
        if (!level.sharks().isEmpty()) {
            pieces.add(Piece.SHARK);
        }
        if (!level.zombies().isEmpty()) {
            pieces.add(Piece.ZOMBIE);
        }
        if (level.grid().hasGates()) {
            pieces.addAll(List.of(Piece.PLATE, Piece.GATE));
        }
        return pieces;
    }

    static Consumer<Pen> pictureOf(Piece piece, Level level) {
        return piece == Piece.WALL
                ? pen -> pen.at(0, 0, 0.85, small -> drawCell(small, true))
                : pen -> PieceArt.draw(pen, piece, level.rules(), 0);
    }

    /** A wall is hatched, which takes less ink than black and survives a photocopier better than grey. */
    private static void drawCell(Pen at, boolean wall) {
        at.stroke(BLACK, visible(at, wall ? 0.04 : 0.008), new Box(-0.5, -0.5, 1, 1));
        int lines = at.surface().pixelsPerUnit() < SMALLEST_FINELY_HATCHED_CELL ? 3 : 5;
        for (int i = 0; wall && i < lines; i++) {
            double along = (double) i / lines;
            at.stroke(BLACK, visible(at, 0.035), line(-0.5 + along, 0.5, 0.5, -0.5 + along));
            at.stroke(BLACK, visible(at, 0.035), line(-0.5, 0.5 - along, 0.5 - along, -0.5));
        }
    }

    private static double visible(Pen pen, double width) {
        return Math.max(width, THINNEST_LINE / pen.surface().pixelsPerUnit());
    }
}
