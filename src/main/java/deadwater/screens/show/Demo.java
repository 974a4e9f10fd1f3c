package deadwater.screens.show;

import deadwater.core.Attempt;
import deadwater.core.Level;
import deadwater.core.Move;
import deadwater.device.Canvas;
import deadwater.screens.Painters;
import deadwater.view.AnimatedBoard;
import deadwater.view.board.BoardPainter;
import deadwater.view.model.Content;
import java.util.List;

/** A level that plays itself, for the attract loop. */
final class Demo implements Slide.Painter {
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

    static Slide slide(Painters painters, Level level, List<Move> moves, String caption) {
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
