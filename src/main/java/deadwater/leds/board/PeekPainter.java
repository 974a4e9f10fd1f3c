package deadwater.leds.board;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.leds.animation.Forecast;

/**
 * Shows where the enemies will go. All their ways at once would be a scribble, so a peek goes round in stages, called
 * acts here. In the first, they all take their next step together. Then each one shows its whole way alone.
 */
record PeekPainter(MarkPainter marks, RoutePainter routes, EnemyPainter enemies) {
    private static final int BEATS_PER_ACT = 6;
    private static final int ALL_TOGETHER = -1;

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
            zombieWay(canvas, animation, enemy - animation.sharkCount(), beat);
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
    private void zombieWay(Canvas canvas, AnimatedBoard animation, int zombie, int beat) {
        enemies.arms(canvas, animation.zombie(zombie), Ink.ZOMBIE);
        Forecast ways = animation.ways();
        int travelled = 0;
        for (int turn = 0; ways != null && turn < Forecast.MOST_TURNS; turn++) {
            travelled = marks.line(canvas, ways.zombie(zombie, turn), ways.zombie(zombie, turn + 1), travelled, beat);
        }
    }
}
