package deadwater.leds.board;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.rules.Grid;

/** Picks the largest cells in which a board fits a panel, and says where each one falls. */
final class BoardLayout {
    private static final int PICTURE_PITCH = CellShape.PICTURE.width + 1;
    private static final int STRETCHED = CellShape.WIDE.width;
    private static final int BORDERS = 2;

    private final Grid grid;
    private final CellShape shape;
    private final int scale;
    private final Axis across;
    private final Axis down;

    BoardLayout(Grid grid, int width, int height) {
        this.grid = grid;
        // Pictures are worth the loss of the border, so they need less room around them than smaller sprites do.
        int pictureScale = Math.min((width - 1) / grid.columns(), (height - 1) / grid.rows()) / PICTURE_PITCH;
        int pitch = Math.max(1, Math.min(width / (grid.columns() + 1), height / (grid.rows() + 1)));
        int pitchAcross = pitch;
        int pitchDown = pitch;
        if (pictureScale > 0) {
            shape = CellShape.PICTURE;
            pitchAcross = pitchDown = pictureScale * PICTURE_PITCH;
        } else if (pitch > 1) {
            shape = pitch > CellShape.SIGN.width ? CellShape.SIGN : CellShape.SQUARE;
        } else if (stretchedPitch(grid.columns(), width, height) >= STRETCHED) {
            shape = CellShape.WIDE;
            pitchAcross = stretchedPitch(grid.columns(), width, height);
        } else if (stretchedPitch(grid.rows(), height, width) >= STRETCHED) {
            shape = CellShape.TALL;
            pitchDown = stretchedPitch(grid.rows(), height, width);
        } else {
            shape = CellShape.POINT;
        }
        scale = shape.isRoomy() ? (pitchAcross - 1) / shape.width : 1;
        across = new Axis(grid.columns(), pitchAcross, shape.width * scale, width, height);
        down = new Axis(grid.rows(), pitchDown, shape.height * scale, height, width);
    }

    /** How far apart cells can be along a long panel, up to a stretched sprite and a gap. */
    private static int stretchedPitch(int cells, int side, int otherSide) {
        return side < 2 * otherSide ? 1 : Math.min(STRETCHED + 1, (side - BORDERS) / cells);
    }

    void centreOn(float column, float row) {
        across.centreOn(column);
        down.centreOn(row);
    }

    void centreOn(int cell) {
        centreOn(grid.column(cell), grid.row(cell));
    }

    /** The left edge of a sprite in this column. */
    int x(float column) {
        return across.start(column);
    }

    /** The top edge of a sprite in this row. */
    int y(float row) {
        return down.start(row);
    }

    int left(int cell) {
        return x(grid.column(cell));
    }

    int top(int cell) {
        return y(grid.row(cell));
    }

    int centreX(int cell) {
        return left(cell) + spriteWidth() / 2;
    }

    int centreY(int cell) {
        return top(cell) + spriteHeight() / 2;
    }

    /** Inks all of the pixels that a sprite in this cell could use. */
    void fill(Canvas canvas, int cell, Ink ink) {
        canvas.fill(left(cell), top(cell), spriteWidth(), spriteHeight(), ink);
    }

    /** Whether none of those pixels is lit. */
    boolean isDark(Canvas canvas, int cell) {
        int left = left(cell);
        int top = top(cell);
        for (int pixel = 0; pixel < spriteWidth() * spriteHeight(); pixel++) {
            if (canvas.isLit(left + pixel % spriteWidth(), top + pixel / spriteWidth())) {
                return false;
            }
        }
        return true;
    }

    int spriteWidth() {
        return across.sprite();
    }

    int spriteHeight() {
        return down.sprite();
    }

    CellShape shape() {
        return shape;
    }

    int scale() {
        return scale;
    }

    Axis across() {
        return across;
    }

    Axis down() {
        return down;
    }
}
