package deadwater.rules;

import java.util.BitSet;
import java.util.function.IntPredicate;

/**
 * The walls, plates and gates of a board. A cell is the flat index {@code row * columns + column}. Immutable.
 *
 * <p>Plates and gates count as open cells here. {@link #withGates} gives the board on which shut gates are walls.
 */
public final class Grid {
    /** The zombie's search keeps a row of cells in the bits of one {@code long}, and a set of rows in another. */
    public static final int MAX_SIDE = 64;

    /** Stands for a wall, the outside of the board, or an actor that is gone. */
    public static final int NOWHERE = -1;

    private final int columns;
    private final int rows;
    private final long[] openBits;
    private final short[] neighbours;
    private final BitSet plates = new BitSet(0);
    private final BitSet gates = new BitSet(0);
    private final Grid shut;

    /** A board with no plates or gates. */
    public Grid(int columns, int rows, IntPredicate isOpen) {
        this(columns, rows, isOpen, cell -> false, cell -> false);
    }

    /** Only a cell that is open can be a plate or a gate. */
    public Grid(int columns, int rows, IntPredicate isOpen, IntPredicate isPlate, IntPredicate isGate) {
        if (columns < 1 || rows < 1 || columns > MAX_SIDE || rows > MAX_SIDE) {
            throw new IllegalArgumentException("no board is " + columns + "x" + rows);
        }
        this.columns = columns;
        this.rows = rows;
        openBits = new long[rows];
        for (int cell = 0; cell < cells(); cell++) {
            if (isOpen.test(cell)) {
                openBits[row(cell)] |= 1L << column(cell);
                plates.set(cell, isPlate.test(cell));
                gates.set(cell, isGate.test(cell));
            }
        }
        neighbours = new short[cells() * Move.DIRECTIONS];
        for (int i = 0; i < neighbours.length; i++) {
            Move move = Move.of(i % Move.DIRECTIONS);
            int column = column(i / Move.DIRECTIONS) + move.columnStep();
            int row = row(i / Move.DIRECTIONS) + move.rowStep();
            neighbours[i] = (short) (isOpen(column, row) ? cell(column, row) : NOWHERE);
        }
        shut = gates.isEmpty() ? this : new Grid(columns, rows, cell -> isOpen(cell) && !isGate(cell));
    }

    public int columns() {
        return columns;
    }

    public int rows() {
        return rows;
    }

    public int cells() {
        return columns * rows;
    }

    public int cell(int column, int row) {
        return row * columns + column;
    }

    public int column(int cell) {
        return cell % columns;
    }

    public int row(int cell) {
        return cell / columns;
    }

    public boolean isOpen(int cell) {
        return isOpen(column(cell), row(cell));
    }

    /** Outside the board is wall. */
    public boolean isOpen(int column, int row) {
        return column >= 0 && column < columns && row >= 0 && row < rows && (openBits[row] >>> column & 1) != 0;
    }

    /** False for {@link #NOWHERE}. */
    public boolean isPlate(int cell) {
        return cell != NOWHERE && plates.get(cell);
    }

    /** False for {@link #NOWHERE}. */
    public boolean isGate(int cell) {
        return cell != NOWHERE && gates.get(cell);
    }

    public boolean hasPlates() {
        return !plates.isEmpty();
    }

    public boolean hasGates() {
        return shut != this;
    }

    /**
     * The cells that may be entered: this board if the gates are open, and otherwise one with a wall for each gate.
     * {@link #neighbour} also leads out of a wall, so whoever is in a shut gate may leave. Allocates nothing.
     */
    public Grid withGates(boolean open) {
        return open ? this : shut;
    }

    /** Where a player's move ends if only walls are in the way, or {@link #NOWHERE} if the first cell is a wall. */
    public int destination(int from, Move move, boolean slide) {
        int cell = neighbour(from, move);
        while (slide && move != Move.WAIT && cell != NOWHERE && neighbour(cell, move) != NOWHERE) {
            cell = neighbour(cell, move);
        }
        return cell;
    }

    /** The open cell one step away, the same cell for a wait, or {@link #NOWHERE}. */
    public int neighbour(int cell, Move move) {
        return move == Move.WAIT ? cell : neighbours[cell * Move.DIRECTIONS + move.ordinal()];
    }

    /** Whether {@code other} is an open orthogonal neighbour of {@code cell}. */
    public boolean areNeighbours(int cell, int other) {
        int first = cell * Move.DIRECTIONS;
        return other != NOWHERE
                && (neighbours[first] == other
                        || neighbours[first + 1] == other
                        || neighbours[first + 2] == other
                        || neighbours[first + 3] == other);
    }

    /** The steps from one cell to another if no wall were in the way. */
    public int stepsApart(int cell, int other) {
        return Math.abs(column(cell) - column(other)) + Math.abs(row(cell) - row(other));
    }

    /** The same board with open water for its plates and gates. */
    public Grid withoutGates() {
        return new Grid(columns, rows, this::isOpen);
    }

    /** The way from one cell to another in the same row or column; a wait if they are the same. */
    public Move heading(int from, int to) {
        if (row(from) != row(to)) {
            return to < from ? Move.UP : Move.DOWN;
        }
        return to == from ? Move.WAIT : to < from ? Move.LEFT : Move.RIGHT;
    }

    /** Bit {@code c} is set where column {@code c} of this row is open. */
    long openBits(int row) {
        return openBits[row];
    }
}
