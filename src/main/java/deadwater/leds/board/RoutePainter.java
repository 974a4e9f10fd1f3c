package deadwater.leds.board;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.base.device.Shades;
import deadwater.leds.animation.Actor;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.rules.Grid;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.Patrol;
import java.util.List;

/**
 * Draws a shark's route as a dotted line, with a bar across each end, where the shark turns. Among dim walls a bar would
 * block the way, so in small cells each end is a bright dot instead.
 */
final class RoutePainter {
    private static final int PICTURE_DOTS_PER_CELL = 3;
    private static final int LONGEST_BAR = 5;

    private final Grid grid;
    private final List<Patrol> routes;
    private final BoardLayout layout;
    private final SpritePainter spritePainter;
    private final MarkPainter marks;
    private final DotPainter dotPainter;
    // For each route, where its dots are within their cells.
    private final int[] dotX;
    private final int[] dotY;

    RoutePainter(
            Level level, BoardLayout layout, SpritePainter spritePainter, MarkPainter marks, DotPainter dotPainter) {
        grid = level.grid();
        routes = level.sharks();
        this.layout = layout;
        this.spritePainter = spritePainter;
        this.marks = marks;
        this.dotPainter = dotPainter;
        dotX = new int[routes.size()];
        dotY = new int[routes.size()];
        for (int i = 0; i < routes.size(); i++) {
            dotX[i] = offset(routes.get(i), layout.spriteWidth(), 1, 0);
            dotY[i] = offset(routes.get(i), layout.spriteHeight(), 0, 1);
        }
    }

    /** A cell that is two pixels across has no middle, so the dots take the side that has fewer walls along it. */
    private int offset(Patrol route, int sprite, int across, int down) {
        int moreRoomAhead = 0;
        for (int i = 0; sprite == 2 && i < route.length(); i++) {
            int column = grid.column(route.cellAfter(i));
            int row = grid.row(route.cellAfter(i));
            moreRoomAhead += grid.isOpen(column + across, row + down) ? 1 : 0;
            moreRoomAhead -= grid.isOpen(column - across, row - down) ? 1 : 0;
        }
        return moreRoomAhead < 0 ? 0 : sprite / 2;
    }

    /** Whether a route's dots can be told from the walls, so that they may stay on the board. */
    boolean canStayOnShow() {
        CellShape shape = layout.shape();
        return shape.isRoomy()
                || spritePainter.shades() == Shades.COLOUR
                || (spritePainter.hasDimInks() && shape.hasFourPixels());
    }

    /** Every route. A shark that is too thin to point has the dot in front of it blink. */
    void dotAll(Canvas canvas, AnimatedBoard animation, int beat) {
        for (int i = 0; i < routes.size(); i++) {
            dot(canvas, i);
        }
        for (int i = 0; layout.shape().isOnePixelThin() && beat % 2 == 1 && i < routes.size(); i++) {
            Actor shark = animation.shark(i);
            if (!shark.isMoving() && grid.isOpen(shark.nextCell())) {
                layout.fill(canvas, shark.nextCell(), Ink.DARK);
            }
        }
    }

    void dot(Canvas canvas, int shark) {
        Patrol route = routes.get(shark);
        if (sharesToneWithWalls()) {
            for (int i = 0; i < route.length(); i++) {
                dotPainter.dim(canvas, route.cellAfter(i), dotX[shark], dotY[shark], Ink.ROUTE);
            }
            return;
        }
        int dots = layout.shape() == CellShape.PICTURE ? PICTURE_DOTS_PER_CELL : 1;
        for (int i = 1; i < route.length(); i++) {
            int x = layout.left(route.cellAfter(i - 1));
            int y = layout.top(route.cellAfter(i - 1));
            int across = layout.left(route.cellAfter(i)) - x;
            int down = layout.top(route.cellAfter(i)) - y;
            for (int dot = 0; dot < dots; dot++) {
                canvas.set(x + dotX[shark] + across * dot / dots, y + dotY[shark] + down * dot / dots, Ink.ROUTE);
            }
        }
        turningPoints(canvas, route, dotX[shark], dotY[shark], Ink.ROUTE);
    }

    /** Adds the bright dots of every route, which keep clear of the actors and so must come after them. */
    void finishAll(Canvas canvas) {
        for (int i = 0; i < routes.size(); i++) {
            finish(canvas, i);
        }
    }

    void finish(Canvas canvas, int shark) {
        if (!sharesToneWithWalls()) {
            return;
        }
        Patrol route = routes.get(shark);
        int last = route.length() - 1;
        dotPainter.end(canvas, route.cellAfter(0), dotX[shark], dotY[shark]);
        dotPainter.end(canvas, route.cellAfter(last), dotX[shark], dotY[shark]);
        // A square cell lacks a dim dot only in a corridor, which needs none. A thin one lacks it beside any wall.
        for (int i = 1; layout.shape().isOnePixelThin() && i < last; i++) {
            if (isAlongWall(route.cellAfter(i))) {
                dotPainter.bright(canvas, route.cellAfter(i), dotX[shark], dotY[shark]);
            }
        }
    }

    /** Whether a wall runs along the long side of a thin cell. */
    private boolean isAlongWall(int cell) {
        boolean isWide = layout.shape() == CellShape.WIDE;
        return grid.neighbour(cell, isWide ? Move.UP : Move.LEFT) == Grid.NOWHERE
                || grid.neighbour(cell, isWide ? Move.DOWN : Move.RIGHT) == Grid.NOWHERE;
    }

    private boolean sharesToneWithWalls() {
        return spritePainter.shades() == Shades.TWO_TONES
                && (layout.shape().hasFourPixels() || layout.shape() == CellShape.SIGN);
    }

    /** One route as a bright line, whose gaps travel the way that its shark is swimming. */
    void trace(Canvas canvas, int shark, int sharkSteps, int beat) {
        Patrol route = routes.get(shark);
        boolean outward = sharkSteps % route.period() < route.length() - 1;
        int start = outward ? 0 : route.length() - 1;
        int travelled = 0;
        for (int step = start; step < start + route.length() - 1; step++) {
            travelled = marks.line(canvas, route.cellAfter(step), route.cellAfter(step + 1), travelled, beat);
        }
        turningPoints(canvas, route, layout.spriteWidth() / 2, layout.spriteHeight() / 2, Ink.TRAIL);
    }

    private void turningPoints(Canvas canvas, Patrol route, int offsetX, int offsetY, Ink ink) {
        int last = route.length() - 1;
        bar(canvas, route.cellAfter(0), route.cellAfter(1), offsetX, offsetY, ink);
        bar(canvas, route.cellAfter(last), route.cellAfter(last - 1), offsetX, offsetY, ink);
    }

    private void bar(Canvas canvas, int end, int beforeEnd, int offsetX, int offsetY, Ink ink) {
        // In a cell that is one pixel thin, the bar can only lie along it.
        boolean thin = layout.shape().isOnePixelThin();
        boolean upright = thin ? layout.spriteWidth() == 1 : grid.row(end) == grid.row(beforeEnd);
        int room = upright ? layout.spriteHeight() : layout.spriteWidth();
        int length = Math.min(room, thin ? 2 : LONGEST_BAR * layout.scale());
        int inset = room / 2 - length / 2;
        if (upright) {
            canvas.fill(layout.left(end) + offsetX, layout.top(end) + inset, 1, length, ink);
        } else {
            canvas.fill(layout.left(end) + inset, layout.top(end) + offsetY, length, 1, ink);
        }
    }
}
