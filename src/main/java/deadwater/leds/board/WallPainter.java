package deadwater.leds.board;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.rules.Grid;
import deadwater.rules.Level;
import deadwater.rules.Patrol;

/** Draws the walls and the border so that they cannot be taken for an actor. */
final class WallPainter {
    // The exit never moves away from a wall that touches it, so it has the most say in where the dots go.
    private static final int EXIT_WEIGHT = 3;
    private static final int ENEMY_WEIGHT = 2;
    private static final int DOTS_MARGIN = 2;

    private final Grid grid;
    private final BoardLayout layout;
    private final SpritePainter spritePainter;
    private final int dotX;
    private final int dotY;

    WallPainter(Level level, BoardLayout layout, SpritePainter spritePainter) {
        grid = level.grid();
        this.layout = layout;
        this.spritePainter = spritePainter;
        if (layout.shape() == CellShape.SQUARE) {
            // A shut gate is in line with the dots and a plate is not, which needs the dots in the top row.
            int corners = grid.hasGates() ? 2 : 4;
            int best = 0;
            for (int corner = 1; corner < corners; corner++) {
                best = crowding(level, corner) < crowding(level, best) ? corner : best;
            }
            dotX = best % 2;
            dotY = best / 2;
        } else {
            dotX = (layout.spriteWidth() - 1) / 2;
            dotY = (layout.spriteHeight() - 1) / 2;
        }
    }

    /** How much dots in this corner would touch the actors where they start. Corners count in reading order. */
    private int crowding(Level level, int corner) {
        int crowding = EXIT_WEIGHT * crowding(level.exit(), corner) + crowding(level.start(), corner);
        for (Patrol shark : level.sharks()) {
            crowding += ENEMY_WEIGHT * crowding(shark.cellAfter(0), corner);
        }
        for (int zombie : level.zombies()) {
            crowding += ENEMY_WEIGHT * crowding(zombie, corner);
        }
        return crowding;
    }

    /** A dot at the left of its cell touches the cell to its left, and so on. A touch at a corner counts for half. */
    private int crowding(int cell, int corner) {
        int column = grid.column(cell);
        int row = grid.row(cell);
        int nextColumn = column + (corner % 2 == 0 ? 1 : -1);
        int nextRow = row + (corner / 2 == 0 ? 1 : -1);
        return 2 * wallsAt(nextColumn, row) + 2 * wallsAt(column, nextRow) + wallsAt(nextColumn, nextRow);
    }

    private int wallsAt(int column, int row) {
        boolean onBoard = column >= 0 && column < grid.columns() && row >= 0 && row < grid.rows();
        return onBoard && !grid.isOpen(column, row) ? 1 : 0;
    }

    boolean areDots() {
        return !spritePainter.hasDimInks() && layout.shape().hasFourPixels();
    }

    /** From the outermost sprites to the outside of the border. */
    int borderMargin(Axis axis) {
        return areDots() ? DOTS_MARGIN : axis.margin();
    }

    /** Paints on a cleared canvas. */
    void paint(Canvas canvas) {
        if (areDots()) {
            dots(canvas);
        } else {
            solid(canvas);
            if (!spritePainter.hasDimInks() && layout.shape() == CellShape.PICTURE) {
                shade(canvas);
            }
        }
    }

    /** Carves the open cells out of one block, which joins the walls to each other and to the border. */
    private void solid(Canvas canvas) {
        Axis across = layout.across();
        Axis down = layout.down();
        block(canvas, across.margin(), down.margin(), Ink.WALL);
        for (int row = down.firstInView(); row < Math.min(grid.rows(), down.endOfView()); row++) {
            for (int column = across.firstInView(); column < Math.min(grid.columns(), across.endOfView()); column++) {
                if (grid.isOpen(column, row)) {
                    canvas.fill(
                            layout.x(column) - across.clearance(),
                            layout.y(row) - down.clearance(),
                            across.sprite() + 2 * across.clearance(),
                            down.sprite() + 2 * down.clearance(),
                            Ink.DARK);
                }
            }
        }
    }

    /**
     * A solid wall would be the player's shape, so each wall is one dot, in the corner of its cell that keeps it
     * furthest from the actors. The border stands a pixel off, and is lost where the panel's edge does its job.
     */
    private void dots(Canvas canvas) {
        Axis across = layout.across();
        Axis down = layout.down();
        block(canvas, DOTS_MARGIN, DOTS_MARGIN, Ink.WALL);
        block(canvas, DOTS_MARGIN - 1, DOTS_MARGIN - 1, Ink.DARK);
        for (int row = down.firstInView(); row < Math.min(grid.rows(), down.endOfView()); row++) {
            for (int column = across.firstInView(); column < Math.min(grid.columns(), across.endOfView()); column++) {
                if (!grid.isOpen(column, row)) {
                    canvas.set(layout.x(column) + dotX, layout.y(row) + dotY, Ink.WALL);
                }
            }
        }
    }

    private void block(Canvas canvas, int marginX, int marginY, Ink ink) {
        canvas.fill(
                layout.x(0) - marginX,
                layout.y(0) - marginY,
                layout.across().board() + 2 * marginX,
                layout.down().board() + 2 * marginY,
                ink);
    }

    /** Darkens every other pixel, which looks grey where pixels are as small as an OLED's. */
    private void shade(Canvas canvas) {
        for (int y = 0; y < layout.down().view(); y++) {
            for (int x = y % 2; x < layout.across().view(); x += 2) {
                canvas.set(x, y, Ink.DARK);
            }
        }
    }
}
