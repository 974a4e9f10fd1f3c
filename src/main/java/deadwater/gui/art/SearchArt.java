package deadwater.gui.art;

import static deadwater.gui.draw.Shape.circle;

import deadwater.gui.draw.Box;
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
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Draws the zombies' search over a board: each cell's distance, and the zombies' choices. One unit is one cell. Where the
 * cells cannot hold their numbers, the distance is a shade, and only the numbers that decide the step are written.
 *
 * @param leastText the size below which no number is written, in cells
 */
public record SearchArt(Pen pen, BoardCopy board, Grid grid, SearchModel search, double leastText) {
    // In a cell of fewer pixels no number can be read, even on paper.
    private static final double SMALLEST_NUMBERED_CELL = 14;
    private static final int RINGS_IN_A_BAND = 6;
    // Fonts are not made to be a fraction of a unit high, so text is drawn in hundredths of a cell.
    private static final double HUNDREDTH = 0.01;
    // A disc's least height, and what it adds to the width of its digits, against their size.
    private static final double DISC_HEIGHT = 1.1;
    private static final double DISC_SIDES = 0.15;
    private static final double CORNER = 0.27;
    // A taller disc would hide whoever shares its cell.
    private static final double TALLEST_IN_A_CORNER = 0.68;

    /** A number on its disc, which grows sideways to hold it. */
    private record NumberDisc(int number, double size, Box box) {
        NumberDisc at(double x, double y) {
            return new NumberDisc(number, size, box.moved(x - box.centreX(), y - box.centreY()));
        }

        NumberDisc keptIn(Box room) {
            double across = Math.max(0, room.left() - box.left()) - Math.max(0, box.right() - room.right());
            double down = Math.max(0, room.top() - box.top()) - Math.max(0, box.bottom() - room.bottom());
            return new NumberDisc(number, size, box.moved(across, down));
        }

        boolean overlaps(NumberDisc other) {
            Box shared = box.within(other.box);
            return shared.width() > 0 && shared.height() > 0;
        }
    }

    /** Draws nothing unless the board has its search on show. Paper gets only the numbers. */
    public static void draw(Pen pen, BoardCopy board, double leastText) {
        if (board.search() != null) {
            new SearchArt(pen, board, board.level().grid(), board.search(), leastText).draw();
        }
    }

    private void draw() {
        Box widest = disc(Collections.max(search.numbers()), 0, 0).box();
        boolean numbered = pen.surface().pixelsPerUnit() >= SMALLEST_NUMBERED_CELL && widest.width() <= 1;
        reached().forEach(cell -> pen.at(grid.column(cell), grid.row(cell), 1, at -> drawCell(at, cell, numbered)));
        if (!pen.onPaper()) {
            search.choosers().forEach(this::drawChoice);
            if (!numbered) {
                drawDecidingNumbers();
            }
        }
    }

    private IntStream reached() {
        return IntStream.range(0, grid.cells()).filter(this::isReached);
    }

    private boolean isReached(int cell) {
        return cell != Grid.NOWHERE && search.numbers().get(cell) != Distances.NO_PATH;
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
            NumberDisc disc = disc(number, 0.5, 0.9).at(CORNER, CORNER).keptIn(Box.square(0, 0, 1.04));
            if (disc.box().height() <= TALLEST_IN_A_CORNER || isLookedAt(cell)) {
                drawNumber(at, disc, lit, true);
            }
        } else if (numbered) {
            drawNumber(at, disc(number, lit ? 0.74 : 0.66, 0.74), lit, false);
        } else if (!taken) {
            double fading = (double) (number % RINGS_IN_A_BAND) / RINGS_IN_A_BAND;
            at.fill(lit ? Colour.GOLD : Colour.FOAM.faded(0.9 - 0.8 * fading), circle(0, 0, 0.45));
        }
    }

    /** The newest ring's number, or those that a zombie compares, which stand off from it so as not to hide it. */
    private void drawDecidingNumbers() {
        List<NumberDisc> wanted = new ArrayList<>();
        reached()
                .filter(search::isFront)
                .min()
                .ifPresent(cell -> wanted.add(disc(search.stage(), 0, 0).at(grid.column(cell), grid.row(cell))));
        for (Chooser zombie : search.choosers()) {
            Stream.concat(zombie.ways().stream(), Stream.of(Move.UP, Move.RIGHT, Move.DOWN, Move.LEFT))
                    .filter(way -> isReached(grid.neighbour(zombie.cell(), way)))
                    .filter(way -> isLookedAt(grid.neighbour(zombie.cell(), way))
                            || (board.settled() && zombie.ways().contains(way)))
                    .forEach(way -> wanted.add(discBeside(zombie.cell(), way)));
        }
        List<NumberDisc> drawn = new ArrayList<>();
        for (NumberDisc each : wanted) {
            NumberDisc disc = each.keptIn(new Box(-0.5, -0.5, grid.columns(), grid.rows()).grown(0.4 * leastText));
            if (drawn.stream().noneMatch(disc::overlaps)) {
                drawn.add(disc);
                drawNumber(pen, disc, true, true);
            }
        }
    }

    private NumberDisc discBeside(int cell, Move way) {
        NumberDisc disc = disc(search.numbers().get(grid.neighbour(cell, way)), 0, 0);
        double across = 0.8 + disc.box().width() / 2;
        double down = Math.max(0.8 + disc.box().height() / 2, 1.05 * disc.box().height());
        return disc.at(grid.column(cell) + across * way.columnStep(), grid.row(cell) + down * way.rowStep());
    }

    /** @param share how much of the diameter one digit takes, where that is not too small */
    private NumberDisc disc(int number, double diameter, double share) {
        String digits = Integer.toString(number);
        double size = Math.max(leastText, diameter * Math.min(share, 1.36 / digits.length()));
        double height = Math.max(diameter, DISC_HEIGHT * size);
        double width =
                size * (HUNDREDTH * pen.text(digits, 1 / HUNDREDTH, Colour.TEXT).width() + DISC_SIDES);
        return new NumberDisc(number, size, Box.square(0, 0, height).resized(Math.max(height, width), height));
    }

    private void drawNumber(Pen cells, NumberDisc disc, boolean lit, boolean outlined) {
        Colour ink = lit ? Colour.INK : pen.onPaper() ? Colour.BLACK : Colour.TEXT;
        Colour ground = pen.onPaper() ? Colour.WHITE : Colour.INK.faded(0.8);
        Box box = disc.box();
        Shape shape = box.rounded(box.height() / 2);
        cells.fill(lit ? Colour.GOLD : ground, shape);
        if (outlined) {
            cells.stroke(ink, 0.05 * box.height(), shape);
        }
        double size = disc.size() / HUNDREDTH;
        cells.at(
                box.centreX(),
                box.centreY(),
                HUNDREDTH,
                at -> at.text(Integer.toString(disc.number()), size, ink).centred(0, 0.36 * size));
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
