package deadwater.leds.board;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.leds.animation.Actor;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.rules.Grid;
import deadwater.rules.Move;

/** Draws all of an animation's enemies and its exit, and settles what is seen where two of them share a cell. */
record ActorPainter(
        Grid grid,
        int exitCell,
        BoardLayout layout,
        SpritePainter spritePainter,
        MarkPainter marks,
        EnemyPainter enemies) {
    /** A set of enemies has a bit for each one: first the sharks, and then the zombies. */
    static final int NOBODY = 0;

    static final int EVERYBODY = -1;

    /** Two actors in one cell take turns on top, for this long each. */
    static final int BEATS_ON_TOP = 4;

    /** @param ahead the enemies to show in their next cells */
    void paint(Canvas canvas, AnimatedBoard animation, int beat, int ahead) {
        for (int i = 0; animation.isSettled() && ahead == NOBODY && i < animation.zombieCount(); i++) {
            if (enemies.canArmsStayOnShow()) {
                enemies.arms(canvas, animation.zombie(i), Ink.DIM_ZOMBIE);
            }
        }
        exit(canvas, beat);
        boolean sharksOnTop = !animation.isSettled() || beat / BEATS_ON_TOP % 2 == 0;
        sharks(canvas, animation, beat, ahead);
        zombies(canvas, animation, beat, ahead >> animation.sharkCount());
        if (sharksOnTop) {
            sharks(canvas, animation, beat, ahead);
        }
        if (animation.isSettled() && ahead == NOBODY) {
            if (hasEnemyOnExit(animation)) {
                exitUnderEnemy(canvas, beat);
            } else {
                // Now that the enemies are there, it may find a pose that keeps clear of them.
                exit(canvas, beat);
            }
        }
    }

    void sharks(Canvas canvas, AnimatedBoard animation, int beat, int ahead) {
        for (int i = 0; i < animation.sharkCount(); i++) {
            enemies.shark(canvas, animation.shark(i), beat, (ahead >> i & 1) != 0);
        }
    }

    void zombies(Canvas canvas, AnimatedBoard animation, int beat, int ahead) {
        for (int i = 0; i < animation.zombieCount(); i++) {
            enemies.zombie(canvas, animation, i, beat, (ahead >> i & 1) != 0);
        }
    }

    void exit(Canvas canvas, int beat) {
        int x = layout.left(exitCell);
        int y = layout.top(exitCell);
        Sprite sprite = spritePainter.sprites().exit();
        int pose = spritePainter.clearestPose(canvas, sprite, Move.WAIT, beat, x, y);
        spritePainter.stamp(canvas, sprite.pose(pose, Move.WAIT), x, y, Ink.EXIT);
    }

    /** The exit shows around the enemy, or dimly behind it. Only where neither is possible do the two take turns. */
    private void exitUnderEnemy(Canvas canvas, int beat) {
        int left = layout.left(exitCell);
        int top = layout.top(exitCell);
        if (layout.shape().isRoomy()) {
            marks.ring(canvas, left, top, layout.shape() == CellShape.PICTURE ? 1 : 2, Ink.EXIT);
        } else if (layout.shape().hasFourPixels() && spritePainter.hasDimInks()) {
            for (int pixel = 0; pixel < 4; pixel++) {
                int x = left + pixel % layout.spriteWidth();
                int y = top + pixel / layout.spriteWidth();
                canvas.set(x, y, canvas.isLit(x, y) ? canvas.ink(x, y) : Ink.DIM_EXIT);
            }
        } else if (beat / BEATS_ON_TOP % 3 == 2) {
            exit(canvas, beat);
        }
    }

    private boolean hasEnemyOnExit(AnimatedBoard animation) {
        for (int i = 0; i < animation.enemyCount(); i++) {
            Actor enemy = animation.enemy(i);
            if (enemy.isVisible() && enemy.column() == grid.column(exitCell) && enemy.row() == grid.row(exitCell)) {
                return true;
            }
        }
        return false;
    }
}
