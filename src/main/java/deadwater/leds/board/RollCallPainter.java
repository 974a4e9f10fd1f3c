package deadwater.leds.board;

import deadwater.base.device.Canvas;
import deadwater.leds.animation.Actor;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.rules.Grid;
import deadwater.rules.Level;

/**
 * Points out one kind of actor by showing it with nothing else on the board. A ring closes on an actor that is alone of
 * its kind; several rings would run into each other.
 */
record RollCallPainter(
        Level level,
        BoardLayout layout,
        MarkPainter marks,
        RoutePainter routes,
        GatePainter gates,
        ActorPainter actors,
        PlayerPainter player) {
    // The gates are shown shut and then open.
    private static final int SHUT_MILLIS = 300;

    /** Scrolls to the first actor of this kind. */
    void aim(AnimatedBoard animation, RollCallItem item) {
        switch (item) {
            case PLAYER -> layout.centreOn(animation.playerCell());
            case EXIT -> layout.centreOn(level.exit());
            case SHARK ->
                layout.centreOn(animation.shark(0).column(), animation.shark(0).row());
            case ZOMBIE ->
                layout.centreOn(
                        animation.zombie(0).column(), animation.zombie(0).row());
            case GATE -> layout.centreOn(gates.firstPlate());
        }
    }

    void paint(Canvas canvas, AnimatedBoard animation, RollCallItem item, int elapsedMillis, int beat) {
        Grid grid = level.grid();
        switch (item) {
            case PLAYER -> {
                marks.spotlight(
                        canvas, animation.player().column(), animation.player().row(), elapsedMillis);
                player.paint(canvas, animation.player(), beat);
            }
            case EXIT -> {
                marks.spotlight(canvas, grid.column(level.exit()), grid.row(level.exit()), elapsedMillis);
                actors.exit(canvas, beat);
            }
            case SHARK -> {
                for (int i = 0; i < animation.sharkCount(); i++) {
                    routes.dot(canvas, i);
                }
                actors.sharks(canvas, animation, beat, ActorPainter.NOBODY);
                routes.finishAll(canvas);
            }
            case ZOMBIE -> {
                Actor first = animation.zombie(0);
                if (animation.zombieCount() == 1 && first.isVisible()) {
                    marks.spotlight(canvas, first.column(), first.row(), elapsedMillis);
                }
                actors.zombies(canvas, animation, beat, ActorPainter.NOBODY);
            }
            case GATE -> gates.paint(canvas, elapsedMillis >= SHUT_MILLIS, 0);
        }
    }
}
