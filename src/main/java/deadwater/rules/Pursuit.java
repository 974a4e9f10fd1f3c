package deadwater.rules;

import java.util.Arrays;

/**
 * Finds a zombie's step by flooding the board from the player's cell. Each row is the bits of one {@code long}, so a
 * whole row is flooded at once. A cell is dry until the flood reaches it, and a seed is a cell that it goes on from.
 *
 * <p>The length of a path from the player to the zombie is their distance without walls, plus two for each step that
 * leads away from the zombie. Only those steps away need to be counted, which is Hadlock's algorithm. The first wave
 * floods every cell that can be reached with no step away, the second wave every cell that needs one, and so on. The
 * first wave that reaches any of the zombie's neighbours reaches exactly the nearest ones. That usually takes a few
 * waves, where a plain breadth-first search takes one for each cell of the path.
 *
 * <p>A wave visits only the rows that have seeds, because visiting every row would take quadratic time in a long
 * corridor. Allocates nothing after construction; not thread-safe.
 */
final class Pursuit implements Pathfinder {
    private final Grid grid;
    private final Bridges bridges;
    // Row r is at index r + 1, between two rows of wall.
    private final long[] open;
    private final long[] openMirrored;
    /** The open cells that no wave has reached. */
    private final long[] dry;
    /** The flood goes on from those of these cells that are still dry. */
    private final long[] seeds;
    /** Bit {@code r} is set if row {@code r} has new seeds. */
    private long seededRows;

    Pursuit(Grid grid) {
        this.grid = grid;
        bridges = new Bridges(grid);
        open = new long[grid.rows() + 2];
        openMirrored = new long[open.length];
        for (int row = 0; row < grid.rows(); row++) {
            open[row + 1] = grid.openBits(row);
            openMirrored[row + 1] = Long.reverse(grid.openBits(row));
        }
        dry = new long[open.length];
        seeds = new long[open.length];
    }

    @Override
    public int step(int zombie, int player) {
        if (zombie == player || grid.areNeighbours(zombie, player)) {
            return zombie;
        }
        if (!bridges.areJoined(zombie, player)) {
            return grid.isOpen(zombie) && grid.isOpen(player) ? zombie : stepWithOneInAGate(zombie, player);
        }
        int onlyWay = bridges.onlyWay(zombie, player);
        return onlyWay == Grid.NOWHERE ? stepByFlood(zombie, player) : onlyWay;
    }

    /** A shut gate is a wall of this grid, so the tables of neighbours and bridges know nothing about it. */
    private int stepWithOneInAGate(int zombie, int player) {
        return grid.stepsApart(zombie, player) == 1 ? zombie : stepByFlood(zombie, player);
    }

    private int stepByFlood(int zombie, int player) {
        // Flooding towards the high bits takes one addition, so the board is mirrored if the zombie is to the left.
        boolean mirrored = grid.column(zombie) < grid.column(player);
        int flip = mirrored ? Long.SIZE - 1 : 0;
        long[] board = mirrored ? openMirrored : open;
        System.arraycopy(board, 0, dry, 0, dry.length);
        Arrays.fill(seeds, 0);
        seededRows = 0;
        int row = grid.row(zombie);
        long target = 1L << (grid.column(zombie) ^ flip);
        int sourceRow = grid.row(player);
        long source = 1L << (grid.column(player) ^ flip);
        // Either of them may stand in a shut gate, which the flood must still be able to enter.
        dry[row + 1] |= target;
        dry[sourceRow + 1] |= source;
        seed(sourceRow, source);
        while ((dry[row + 1] & target) != 0) {
            if (seededRows == 0) {
                return zombie;
            }
            wave(row, target);
        }
        if ((board[row] & ~dry[row] & target) != 0) {
            return zombie - grid.columns();
        }
        if ((board[row + 1] & ~dry[row + 1] & (mirrored ? target >>> 1 : target << 1)) != 0) {
            return zombie + 1;
        }
        return (board[row + 2] & ~dry[row + 2] & target) != 0 ? zombie + grid.columns() : zombie - 1;
    }

    /** Floods from the seeds, starting with the rows farthest from the target's, and sets the next wave's seeds. */
    private void wave(int targetRow, long target) {
        long rows = seededRows;
        seededRows = 0;
        for (long above = rows & ((1L << targetRow) - 1); above != 0; ) {
            int dryRow = pour(Long.numberOfTrailingZeros(above), 1, targetRow, target);
            above &= -2L << dryRow;
        }
        for (long below = rows & (-2L << targetRow); below != 0; ) {
            int dryRow = pour(Long.SIZE - 1 - Long.numberOfLeadingZeros(below), -1, targetRow, target);
            below &= (1L << dryRow) - 1;
        }
        long wet = seeds[targetRow + 1] & dry[targetRow + 1];
        if (wet != 0) {
            wet = flood(targetRow, wet, target);
            seed(targetRow - 1, wet);
            seed(targetRow + 1, wet);
        }
    }

    /** Floods one row after another towards the target's row until no cell is reached. Returns the row it stops at. */
    private int pour(int from, int onward, int targetRow, long target) {
        int row = from;
        long wet = seeds[row + 1] & dry[row + 1];
        while (wet != 0 && row != targetRow) {
            wet = flood(row, wet, target);
            seed(row - onward, wet);
            row += onward;
            wet = (wet | seeds[row + 1]) & dry[row + 1];
        }
        seeds[row + 1] = wet;
        return row;
    }

    /** Floods these cells of a row, and spreads from them towards the target's column. Returns all that it flooded. */
    private long flood(int row, long cells, long target) {
        long free = dry[row + 1];
        long towards = ((cells << 1) & (2 * target - 1)) | ((cells >>> 1) & -target);
        long wet = (towards & free) == 0 ? cells : spread(cells, free, target);
        dry[row + 1] = free & ~wet;
        seed(row, wet << 1 | wet >>> 1);
        return wet;
    }

    private static long spread(long cells, long free, long target) {
        // Below the target's bit, adding a cell to a run of free cells makes the carry flip the rest of that run.
        long run = free & (target - 1);
        long wet = cells | ((((cells & run) + run) ^ run) & free);
        // A carry cannot travel downwards, so above the target's bit the flood spreads by 1, 2, 4... cells at a time.
        run = free & -target;
        for (int stride = 1; (wet >>> stride & run) != 0 && stride < Long.SIZE; stride *= 2) {
            wet |= wet >>> stride & run;
            run &= run >>> stride;
        }
        return wet;
    }

    /** Makes these cells seeds of the next wave, unless none of them is dry. */
    private void seed(int row, long cells) {
        if ((cells & dry[row + 1]) != 0) {
            seeds[row + 1] |= cells;
            seededRows |= 1L << row;
        }
    }
}
