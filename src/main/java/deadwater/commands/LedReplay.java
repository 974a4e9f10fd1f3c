package deadwater.commands;

import deadwater.base.BadInput;
import deadwater.base.device.Canvas;
import deadwater.hosts.desktop.picture.LedGif;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.leds.animation.Search;
import deadwater.leds.board.BoardPainter;
import deadwater.leds.driver.EmulatedPanel;
import deadwater.leds.driver.Light;
import deadwater.rules.Attempt;
import deadwater.rules.Level;
import deadwater.rules.Move;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;

/** A level's moves as a panel would show them: all of them as a GIF, or the last position as a still. */
final class LedReplay {
    /** An animation of two or three minutes. */
    static final int MAX_TURNS = 200;

    private static final int LONGER_SIDE_PIXELS = 320;
    private static final int LEAST_PITCH = 4;
    private static final int OPENING_MILLIS = 1440;
    private static final int PAUSE_MILLIS = 360;

    private final List<Move> moves;
    private final Attempt attempt;
    private final AnimatedBoard animation;
    private final BoardPainter painter;
    private final Canvas canvas;
    private final EmulatedPanel panel;
    private long now;

    /** A replay can be drawn only once. */
    LedReplay(Level level, List<Move> moves, EmulatedPanel panel) {
        this.moves = moves;
        this.panel = panel;
        attempt = new Attempt(level, moves.size());
        animation = new AnimatedBoard(attempt);
        painter = new BoardPainter(level, panel.width(), panel.height());
        painter.shades(panel.shades());
        canvas = new Canvas(panel.width(), panel.height());
    }

    /** Writes each picture as it is made, so a long animation needs no more memory than a short one. */
    void writeGif(OutputStream out) throws IOException {
        LedGif gif =
                new LedGif(out, Math.max(LEAST_PITCH, LONGER_SIDE_PIXELS / Math.max(panel.width(), panel.height())));
        rollUntil(OPENING_MILLIS, gif);
        for (Move move : moves) {
            if (attempt.play(move)) {
                animation.playTurn(now);
                rollUntil(animation.settlesAt() + PAUSE_MILLIS, gif);
            }
        }
        rollUntil(animation.settlesAt() + BoardPainter.ENDING_MILLIS + PAUSE_MILLIS, gif);
        gif.finish();
    }

    /** @throws BadInput if the distances are wanted, and the cells are too small to hold them */
    Light lastPosition(int par, boolean withDistances) {
        moves.forEach(attempt::play);
        animation.cut(now);
        animation.par(par);
        animation.showSearch(withDistances);
        Search search = animation.search();
        if (search != null && !painter.hasRoomFor(search)) {
            throw new BadInput(
                    "this panel's cells are too small for --distances; use another --style, or a larger panel such as --chip ssd1306");
        }
        // By this time the ripples of a win or a catch have cleared, and the board is back.
        now += BoardPainter.ENDING_MILLIS;
        return light();
    }

    private void rollUntil(long end, LedGif gif) throws IOException {
        for (; now < end; now += LedGif.FRAME_MILLIS) {
            gif.add(light());
        }
    }

    private Light light() {
        animation.advance(now);
        painter.paint(canvas, animation, now);
        panel.show(canvas, now);
        return panel.light();
    }
}
