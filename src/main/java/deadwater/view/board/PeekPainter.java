package deadwater.view.board;

import deadwater.core.Grid;
import deadwater.device.Canvas;
import deadwater.device.Ink;
import deadwater.view.Actor;
import deadwater.view.AnimatedBoard;

/**
 * Shows where the enemies will go. All their ways at once would be a scribble, so a peek goes round in stages, called
 * acts here. In the first, they all take their next step together. Then each one shows its whole way alone.
 */
record PeekPainter(Grid grid, MarkPainter marks, RoutePainter routes, EnemyPainter enemies) {
    private static final int BEATS_PER_ACT = 6;
    private static final int ALL_TOGETHER = -1;
    // Each step of a zombie's way costs a search.
    private static final int MOST_ZOMBIE_STEPS = 24;

    /**
     * Draws the way of the enemy whose act it is.
     *
     * @param beat the beats since the peek began
     * @return the set of enemies, as {@link ActorPainter} takes it, that are to be shown a step ahead
     */
    int paint(Canvas canvas, AnimatedBoard animation, int beat) {
        int enemy = enemyOfAct(animation, beat / BEATS_PER_ACT);
        int beatOfAct = beat % BEATS_PER_ACT;
        if (enemy == ALL_TOGETHER) {
            return beatOfAct < BEATS_PER_ACT - 2 ? ActorPainter.EVERYBODY : ActorPainter.NOBODY;
        }
        if (enemy < animation.sharkCount()) {
            routes.trace(canvas, enemy, animation.turns(), beat);
        } else {
            zombieWay(canvas, animation, animation.enemy(enemy), beat);
        }
        return beatOfAct < BEATS_PER_ACT / 2 ? ActorPainter.NOBODY : 1 << enemy;
    }

    private static int enemyOfAct(AnimatedBoard animation, int act) {
        int visible = 0;
        for (int i = 0; i < animation.enemyCount(); i++) {
            visible += animation.enemy(i).isVisible() ? 1 : 0;
        }
        int wanted = visible == 1 ? 0 : act % (visible + 1) - 1;
        for (int i = 0; i < animation.enemyCount(); i++) {
            if (animation.enemy(i).isVisible() && wanted-- == 0) {
                return i;
            }
        }
        return ALL_TOGETHER;
    }

    /** The way that it takes if the player stands still, which also shows how it chooses between equal ways. */
    private void zombieWay(Canvas canvas, AnimatedBoard animation, Actor zombie, int beat) {
        enemies.arms(canvas, zombie, Ink.ZOMBIE);
        int cell = grid.cell(Math.round(zombie.column()), Math.round(zombie.row()));
        int next = zombie.nextCell();
        int travelled = 0;
        for (int step = 0; step < MOST_ZOMBIE_STEPS && next != Grid.NOWHERE && next != cell; step++) {
            travelled = marks.line(canvas, cell, next, travelled, beat);
            cell = next;
            next = animation.zombieStepFrom(cell);
        }
    }
}
