package deadwater.view.board;

import deadwater.core.Outcome;
import deadwater.device.Canvas;
import deadwater.device.Ink;
import deadwater.view.Actor;
import deadwater.view.AnimatedBoard;

/** A win ripples outwards. A catch closes in on whoever made it, with everything else dark. */
record EndingPainter(MarkPainter marks, RoutePainter routes, EnemyPainter enemies, PlayerPainter player) {
    void paint(Canvas canvas, AnimatedBoard animation, int elapsedMillis, int beat) {
        if (animation.outcome() == Outcome.WON) {
            marks.ripples(
                    canvas, animation.player().column(), animation.player().row(), elapsedMillis);
            player.ghost(canvas, animation.playerCell(), Ink.PLAYER);
            return;
        }
        for (int i = 0; i < animation.enemyCount(); i++) {
            Actor enemy = animation.enemy(i);
            if (enemy.isCulprit()) {
                marks.spotlight(canvas, enemy.column(), enemy.row(), elapsedMillis);
                player.ghost(canvas, animation.playerCell(), Ink.PLAYER);
                if (i < animation.sharkCount()) {
                    // The route explains a catch by a shark that had just turned.
                    routes.dot(canvas, i);
                    enemies.shark(canvas, enemy, beat, false);
                } else {
                    enemies.zombie(canvas, animation, i - animation.sharkCount(), beat, false);
                }
            }
        }
    }
}
