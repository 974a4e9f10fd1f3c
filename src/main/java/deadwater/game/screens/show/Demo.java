package deadwater.game.screens.show;

import deadwater.base.device.Canvas;
import deadwater.game.model.Content;
import deadwater.game.screens.Painters;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.leds.board.BoardPainter;
import deadwater.rules.Attempt;
import deadwater.rules.Level;
import deadwater.rules.Move;
import java.util.List;

/** A level that plays itself. */
public final class Demo implements Slide.Painter {
    private static final int TURN_MILLIS = 500;

    private final Painters painters;
    private final List<Move> moves;
    private final Attempt attempt;
    private final AnimatedBoard animation;
    private final BoardPainter painter;
    private int played;

    private Demo(Painters painters, Level level, List<Move> moves, String caption) {
        this.painters = painters;
        this.moves = moves;
        attempt = new Attempt(level, moves.size());
        animation = new AnimatedBoard(attempt);
        painter = painters.of(level);
        painter.note(caption);
    }

    public static Slide slide(Painters painters, Level level, List<Move> moves, String caption) {
        Demo demo = new Demo(painters, level, moves, caption);
        int millis = (moves.size() + 1) * TURN_MILLIS + BoardPainter.ENDING_MILLIS / 2;
        return new Slide(millis, caption, Content.Plain.DEMONSTRATION, demo.animation, demo);
    }

    @Override
    public void paint(Canvas canvas, int elapsedMillis, long now) {
        if (played < Math.min(moves.size(), elapsedMillis / TURN_MILLIS) && attempt.play(moves.get(played++))) {
            animation.playTurn(now);
        }
        animation.advance(now);
        painters.update(painter);
        painter.paint(canvas, animation, now);
    }
}
