package deadwater.leds.board;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.rules.Grid;
import deadwater.rules.Move;
import deadwater.rules.Trail;

/** Draws the trail that is laid in plan mode. */
final class TrailPainter {
    private final BoardLayout layout;
    private final MarkPainter marks;
    private final PlayerPainter player;
    private int lastEnd = Grid.NOWHERE;
    private boolean lastEndWasLit;

    TrailPainter(BoardLayout layout, MarkPainter marks, PlayerPainter player) {
        this.layout = layout;
        this.marks = marks;
        this.player = player;
    }

    /** A thin line, with gaps that travel along it to show its direction. A cell with a wait in it blinks. */
    void line(Canvas canvas, Trail trail, int start, int beat) {
        int travelled = 0;
        for (int i = 0; i < trail.length(); i++) {
            travelled = marks.line(canvas, i == 0 ? start : trail.cell(i - 1), trail.cell(i), travelled, beat);
        }
        for (int i = 0; i < trail.length(); i++) {
            if (trail.move(i) == Move.WAIT) {
                layout.fill(canvas, trail.cell(i), beat % 2 == 0 ? Ink.TRAIL : Ink.DARK);
            }
        }
    }

    /** A blinking copy of the player where the trail ends. */
    void end(Canvas canvas, Trail trail, int beat, boolean justPressed) {
        if (trail.length() == 0) {
            lastEnd = Grid.NOWHERE;
            return;
        }
        if (beat % 4 < 2) {
            player.ghost(canvas, trail.end(), Ink.TRAIL);
        }
        if (!justPressed) {
            lastEnd = trail.end();
            lastEndWasLit = canvas.isLit(layout.centreX(lastEnd), layout.centreY(lastEnd));
        } else if (lastEnd != Grid.NOWHERE && layout.shape().isOnePixelThin()) {
            // The player twitches at every press, but may have scrolled out of view. So the trail's end answers too.
            layout.fill(canvas, lastEnd, lastEndWasLit ? Ink.DARK : Ink.TRAIL);
        }
    }
}
