package deadwater.gui.art;

import static deadwater.gui.draw.Shape.circle;

import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Shape;
import deadwater.gui.picture.BoardCopy;
import deadwater.leds.animation.SearchModel;
import deadwater.leds.animation.SearchModel.Chooser;
import deadwater.leds.animation.SearchModel.Phase;
import deadwater.rules.Distances;
import deadwater.rules.Grid;
import deadwater.rules.Move;
import java.util.List;

/** Draws the zombies' search over a board: each cell's distance, and the zombies' choices. One unit is one cell. */
public record SearchArt(Pen pen, BoardCopy board, Grid grid, SearchModel search) {
    // In a cell of fewer pixels a number cannot be read, so the rings are drawn as bands instead.
    private static final double SMALLEST_NUMBERED_CELL = 14;
    private static final int RINGS_IN_A_BAND = 6;
    // Fonts are not made to be a fraction of a unit high, so text is drawn in hundredths of its disc.
    private static final double HUNDREDTH = 0.01;

    /** Draws nothing unless the board has its search on show. Paper gets only the numbers. */
    public static void draw(Pen pen, BoardCopy board) {
        if (board.search() != null) {
            SearchArt art = new SearchArt(pen, board, board.level().grid(), board.search());
            art.drawCells();
            if (!pen.onPaper()) {
                board.search().choosers().forEach(art::drawChoice);
            }
        }
    }

    private void drawCells() {
        boolean numbered = pen.surface().pixelsPerUnit() >= SMALLEST_NUMBERED_CELL;
        for (int i = 0; i < grid.cells(); i++) {
            int cell = i;
            if (search.numbers().get(cell) != Distances.NO_PATH) {
                pen.at(grid.column(cell), grid.row(cell), 1, at -> drawCell(at, cell, numbered));
            }
        }
    }

    private void drawCell(Pen at, int cell, boolean numbered) {
        int number = search.numbers().get(cell);
        boolean lit = !pen.onPaper() && (search.isFront(cell) || isLookedAt(cell));
        boolean taken =
                board.isOccupied(cell) || cell == board.level().exit() || grid.isPlate(cell) || grid.isGate(cell);
        if (lit) {
            at.stroke(Colour.GOLD, numbered ? 0.06 : 0.2, circle(0, 0, 0.45));
        }
        if (numbered && taken) {
            // The number moves to a corner, and leaves the cell to what is in it.
            at.at(0.27, 0.27, 0.5 * HUNDREDTH, disc -> drawNumber(disc, number, lit, true));
        } else if (numbered) {
            at.at(0, 0, (lit ? 0.74 : 0.66) * HUNDREDTH, disc -> drawNumber(disc, number, lit, false));
        } else if (!taken) {
            double fading = (double) (number % RINGS_IN_A_BAND) / RINGS_IN_A_BAND;
            at.fill(lit ? Colour.GOLD : Colour.FOAM.faded(0.9 - 0.8 * fading), circle(0, 0, 0.45));
        }
    }

    private void drawNumber(Pen disc, int number, boolean lit, boolean outlined) {
        Colour ink = pen.onPaper() ? Colour.BLACK : Colour.TEXT;
        Colour ground = pen.onPaper() ? Colour.WHITE : Colour.INK.faded(0.8);
        disc.fill(lit ? Colour.GOLD : ground, circle(0, 0, 50));
        if (outlined) {
            disc.stroke(ink, 5, circle(0, 0, 50));
        }
        String digits = Integer.toString(number);
        double size = Math.min(outlined ? 90 : 74, 136.0 / digits.length());
        disc.text(digits, size, lit ? Colour.INK : ink).centred(0, 0.36 * size);
    }

    /** A zombie looks at all its neighbours, and then keeps only the one that it chooses. */
    private boolean isLookedAt(int cell) {
        for (Chooser zombie : search.choosers()) {
            boolean chosen = !zombie.ways().isEmpty()
                    && grid.neighbour(zombie.cell(), zombie.ways().get(0)) == cell;
            if (search.phase() == Phase.LOOKING ? grid.stepsApart(zombie.cell(), cell) == 1 : chosen) {
                return board.settled();
            }
        }
        return false;
    }

    /** An arrow for the way that wins, and a cross on each that ties with it but comes later in the order. */
    private void drawChoice(Chooser zombie) {
        for (int i = 0; i < zombie.ways().size() && board.settled() && search.phase() != Phase.LOOKING; i++) {
            Move way = zombie.ways().get(i);
            double x = grid.column(zombie.cell()) + 0.56 * way.columnStep();
            double y = grid.row(zombie.cell()) + 0.56 * way.rowStep();
            double angle = Math.atan2(way.rowStep(), way.columnStep());
            pen.at(x, y, 1, angle, i == 0 ? SearchArt::drawArrow : SearchArt::drawCross);
        }
    }

    private static void drawArrow(Pen pen) {
        pen.part(Colour.SLIME, Shape.polygon(-0.2, -0.06, 0, -0.06, 0, -0.17, 0.2, 0, 0, 0.17, 0, 0.06, -0.2, 0.06));
    }

    private static void drawCross(Pen pen) {
        Shape cross = Shape.all(List.of(Shape.line(-0.09, -0.09, 0.09, 0.09), Shape.line(-0.09, 0.09, 0.09, -0.09)));
        pen.limb(Colour.DANGER, 0.06, cross);
    }
}
