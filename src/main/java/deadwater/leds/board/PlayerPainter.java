package deadwater.leds.board;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.leds.animation.Actor;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.leds.art.Icon;
import deadwater.rules.Grid;
import deadwater.rules.Move;

/** Draws the player, their answer to a press, and the move that a hint suggests. */
final class PlayerPainter {
    private final Grid grid;
    private final BoardLayout layout;
    private final SpritePainter spritePainter;
    private final MarkPainter marks;
    private boolean wasLit;

    PlayerPainter(Grid grid, BoardLayout layout, SpritePainter spritePainter, MarkPainter marks) {
        this.grid = grid;
        this.layout = layout;
        this.spritePainter = spritePainter;
        this.marks = marks;
    }

    void paint(Canvas canvas, Actor player, int beat) {
        Sprite sprite = spritePainter.sprites().player();
        Sprite.Pose pose = sprite.pose(player.isMoving() ? 0 : sprite.poseAt(beat), Move.WAIT);
        spritePainter.stamp(canvas, pose, layout.x(player.column()), layout.y(player.row()), Ink.PLAYER);
        wasLit = pose.bright().isLit(0, 0);
    }

    /** Whether a button was just pressed, and the player has yet to move by a whole pixel. */
    boolean isLeaning(AnimatedBoard animation, long now) {
        return animation.lean(now) != null
                && layout.x(animation.player().column()) == layout.left(animation.leanCell())
                && layout.y(animation.player().row()) == layout.top(animation.leanCell());
    }

    /** The answer to a press, which always differs from the picture before: a pixel's step, or a ring for a wait. */
    void lean(Canvas canvas, int cell, Move lean) {
        int x = layout.left(cell);
        int y = layout.top(cell);
        boolean isPoint = layout.shape() == CellShape.POINT;
        layout.fill(canvas, cell, isPoint && !wasLit ? Ink.PLAYER : Ink.DARK);
        if (lean != Move.WAIT || !isPoint) {
            spritePainter.stamp(canvas, firstPose(), x + lean.columnStep(), y + lean.rowStep(), Ink.PLAYER);
        }
        if (lean == Move.WAIT && !isPoint) {
            marks.ring(canvas, x, y, 1, Ink.MARK);
        }
    }

    /** Now and then, the cell to go to shows an arrow or a copy of the player. For a wait, a ring shows instead. */
    void hint(Canvas canvas, int cell, Move hint, int beat) {
        if (beat % 4 < 2) {
            return;
        }
        int next = grid.neighbour(cell, hint);
        if (hint == Move.WAIT) {
            marks.ring(canvas, layout.left(cell), layout.top(cell), 1, Ink.TRAIL);
        } else if (layout.shape() == CellShape.PICTURE) {
            layout.fill(canvas, next, Ink.DARK);
            Icon.of(hint).bitmap().draw(canvas, layout.left(next), layout.top(next), layout.scale(), Ink.TRAIL);
        } else {
            ghost(canvas, next, Ink.TRAIL);
        }
    }

    /** The player's shape, at rest in any cell. */
    void ghost(Canvas canvas, int cell, Ink ink) {
        spritePainter.stamp(canvas, firstPose(), layout.left(cell), layout.top(cell), ink);
    }

    private Sprite.Pose firstPose() {
        return spritePainter.sprites().player().pose(0, Move.WAIT);
    }
}
