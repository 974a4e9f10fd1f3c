package deadwater.leds.board;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.leds.animation.Actor;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.leds.art.Bitmap;
import deadwater.rules.Grid;
import java.util.Arrays;

/**
 * Marks a sliding board with bright lines along its edges, where no cell needs the pixels. With no border in
 * view, they cross the water at the panel's edge. Where a line would look like the walls, it is dashes that run round
 * the board. Cells that are large enough glint as well.
 */
final class IcePainter {
    private static final Bitmap GLINT =
            Bitmap.of("........ ....#... ...#.... ..#...#. .#...#.. ....#... ........ ........");
    // Anything shorter could be taken for an actor.
    private static final int SHORTEST_LINE = 5;
    private static final int SHORTEST_LINE_OF_POINTS = 3;
    private static final int DASH = 2;

    /** What the lines keep clear of. Each is tried in turn, until one leaves room for a line. */
    private enum Avoid {
        SCENERY_AND_PIECES,
        PIECES,
        NOTHING
    }

    private static final Avoid[] AVOIDS = Avoid.values();

    private final Grid grid;
    private final BoardLayout layout;
    private final SpritePainter spritePainter;
    private final WallPainter walls;
    private final GatePainter gates;
    // The two that are preferred come first.
    private final Edge[] edges = new Edge[4];
    // For each pixel of the edge in hand, whether the line may take it.
    private final boolean[] free;

    IcePainter(Grid grid, BoardLayout layout, SpritePainter spritePainter, WallPainter walls, GatePainter gates) {
        this.grid = grid;
        this.layout = layout;
        this.spritePainter = spritePainter;
        this.walls = walls;
        this.gates = gates;
        boolean isUpright = layout.shape() == CellShape.TALL;
        for (int i = 0; i < edges.length; i++) {
            edges[i] = new Edge(layout, walls, (i < 2) != isUpright, i % 2 == 1);
        }
        free = new boolean[Math.max(layout.across().view(), layout.down().view())];
    }

    /** Paints last, and covers nothing that is bright but a wall. */
    void paint(Canvas canvas, AnimatedBoard animation, int beat) {
        if (!animation.level().rules().slide()) {
            return;
        }
        if (layout.shape() == CellShape.PICTURE) {
            glints(canvas);
        }
        for (Avoid avoid : AVOIDS) {
            boolean isDrawn = false;
            for (int i = 0; i < edges.length; i++) {
                if (isUsed(i)) {
                    findRoom(canvas, animation, edges[i], avoid);
                    isDrawn |= draw(canvas, edges[i], beat, avoid == Avoid.NOTHING && edges[i].isOnBorder());
                }
            }
            if (isDrawn) {
                return;
            }
        }
    }

    /** On every other cell of water, if there is nothing else in it. */
    private void glints(Canvas canvas) {
        for (int cell = 0; cell < grid.cells(); cell++) {
            if ((grid.column(cell) + grid.row(cell)) % 2 == 0 && grid.isOpen(cell) && layout.isDark(canvas, cell)) {
                GLINT.draw(canvas, layout.left(cell), layout.top(cell), layout.scale(), Ink.ICE);
            }
        }
    }

    /** Two lines are enough only if both are in view, and are brighter than the walls. */
    private boolean isUsed(int index) {
        Edge edge = edges[index];
        int preferredInView = (edges[0].isOutsideBoard() ? 1 : 0) + (edges[1].isOutsideBoard() ? 1 : 0);
        if (preferredInView == 0 && !edges[2].isOutsideBoard() && !edges[3].isOutsideBoard()) {
            return index < 2;
        }
        boolean joinsIn = preferredInView < 2 || !spritePainter.hasDimInks();
        return edge.isOutsideBoard() && (index < 2 || joinsIn);
    }

    private boolean isDashed(Edge edge) {
        return !spritePainter.hasDimInks() && (edge.isOnBorder() || !edge.isOutsideBoard());
    }

    /** Works out {@link #free} for an edge. */
    private void findRoom(Canvas canvas, AnimatedBoard animation, Edge edge, Avoid avoid) {
        Arrays.fill(free, false);
        for (int i = edge.start(); i < edge.end(); i++) {
            Ink ink = edge.ink(canvas, i, 0);
            free[i] = (ink == Ink.DARK || ink == Ink.WALL || ink == Ink.ICE)
                    && !(avoid == Avoid.SCENERY_AND_PIECES && spoilsScenery(canvas, edge, i));
        }
        // Dashes that are cut out of a lit border bring nothing nearer to a piece than it was.
        if (avoid != Avoid.NOTHING && !(isDashed(edge) && edge.isOnBorder())) {
            keepClearOfPieces(animation, edge);
            dropShortRuns();
        }
    }

    /** On the board the line would cover a wall. Outside, it could run into a wall or a route that is a bright dot. */
    private boolean spoilsScenery(Canvas canvas, Edge edge, int position) {
        if (!edge.isOutsideBoard()) {
            return edge.ink(canvas, position, 0) == Ink.WALL;
        }
        for (int i = position - 1; i <= position + 1; i++) {
            Ink ink = edge.ink(canvas, i, 1);
            if (ink == Ink.BRIGHT_ROUTE || (ink == Ink.WALL && !edge.isOnBorder())) {
                return true;
            }
        }
        return false;
    }

    /** Goes by where the pieces are and not by their pixels, so that the line stays still while they wriggle. */
    private void keepClearOfPieces(AnimatedBoard animation, Edge edge) {
        keepClear(edge, animation.player().column(), animation.player().row(), 1);
        keepClear(edge, animation.level().exit());
        for (int i = 0; i < animation.enemyCount(); i++) {
            Actor enemy = animation.enemy(i);
            if (enemy.isVisible()) {
                boolean mayBeLonger = walls.areDots() && animation.zombiesWith(enemy) > 1;
                keepClear(edge, enemy.column(), enemy.row(), mayBeLonger ? 2 : 1);
            }
        }
        for (int i = 0; i < gates.cellCount(); i++) {
            keepClear(edge, gates.cell(i));
        }
    }

    private void keepClear(Edge edge, int cell) {
        keepClear(edge, grid.column(cell), grid.row(cell), 1);
    }

    private void keepClear(Edge edge, float column, float row, int reach) {
        int near = edge.crossing().start(edge.isHorizontal() ? row : column);
        int start = edge.along().start(edge.isHorizontal() ? column : row);
        if (edge.line() >= near - reach && edge.line() < near + edge.crossing().sprite() + reach) {
            int end = Math.min(free.length, start + edge.along().sprite() + reach);
            for (int i = Math.max(0, start - reach); i < end; i++) {
                free[i] = false;
            }
        }
    }

    private void dropShortRuns() {
        int shortest = layout.shape() == CellShape.POINT ? SHORTEST_LINE_OF_POINTS : SHORTEST_LINE;
        int start = 0;
        for (int i = 0; i <= free.length; i++) {
            if (i == free.length || !free[i]) {
                if (i - start < shortest) {
                    Arrays.fill(free, start, i, false);
                }
                start = i + 1;
            }
        }
    }

    /**
     * @param onlyGaps whether only to cut dashes out of the border, which is all that a crowded board has room for
     * @return false if there was no room for any of it
     */
    private boolean draw(Canvas canvas, Edge edge, int beat, boolean onlyGaps) {
        // The dashes run clockwise.
        int shift = edge.isHorizontal() == edge.isFar() ? beat : -beat;
        boolean isDashed = onlyGaps || isDashed(edge);
        boolean isDrawn = false;
        for (int i = 0; i < free.length; i++) {
            if (free[i]) {
                boolean isGap = isDashed && Math.floorMod(i + shift, 2 * DASH) >= DASH;
                edge.set(canvas, i, isGap ? Ink.DARK : onlyGaps ? Ink.WALL : Ink.ICE);
                isDrawn = true;
            }
        }
        return isDrawn;
    }
}
