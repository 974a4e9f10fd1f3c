package deadwater.game.screens.play;

import deadwater.base.device.Sound;
import deadwater.base.device.Speaker;
import deadwater.game.screens.Painters;
import deadwater.game.session.Puzzle;
import deadwater.game.session.Session;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.leds.animation.Tempo;
import deadwater.leds.board.BoardPainter;
import deadwater.rules.Move;
import org.jspecify.annotations.Nullable;

/** A session with its animation and its sounds, kept in step. Allocates nothing after construction. */
public final class LiveBoard {
    private final Session session;
    private final Painters painters;
    private final Speaker speaker;
    private final AnimatedBoard animation;
    private final BoardPainter painter;
    // Heard when the turn has played out, not when it is made.
    private @Nullable Sound closingSound;

    public LiveBoard(Session session, Painters painters, Speaker speaker, long now) {
        this.session = session;
        this.painters = painters;
        this.speaker = speaker;
        animation = new AnimatedBoard(session.attempt(), session.trail());
        animation.number(
                session.puzzle().kind() == Puzzle.PuzzleKind.STAGE
                        ? session.puzzle().number()
                        : "");
        painter = painters.of(session.puzzle().level(), session.puzzle().number());
        animation.cut(now);
    }

    /** Brings the animation up to this time. */
    void advance(long now) {
        animation.advance(now);
        animation.par(session.par());
        animation.leastDistance(session.leastDistance());
        animation.hint(session.hint());
        painters.update(painter);
        if (closingSound != null && animation.isSettled()) {
            speaker.play(closingSound);
            closingSound = null;
        }
    }

    /** Cuts the turn's animation short, without losing its closing sound. */
    void finishTurn(long now) {
        animation.settle(now);
        advance(now);
    }

    /** Plays a turn, or bumps if the move is refused. */
    void move(Move move, long now) {
        if (!session.play(move)) {
            bump(move, now);
            return;
        }
        animation.playTurn(now);
        speaker.play(Sound.STEP);
        closingSound = switch (session.outcome()) {
            case WON -> Sound.WIN;
            case CAUGHT -> Sound.CATCH;
            case PLAYING -> session.attempt().referee().log().anyEaten() ? Sound.CHOMP : null;
        };
    }

    /** Plays a turn of a demonstration, which makes no sound. */
    public void show(Move move, long now) {
        if (session.play(move)) {
            animation.playTurn(now);
        }
    }

    /** Answers a press that could do nothing. */
    void bump(Move move, long now) {
        animation.refuse(move, now);
        speaker.play(Sound.BUMP);
    }

    /** Answers a press that changed the trail, which may only be retracing itself and so look the same. */
    void acknowledge(Sound sound, long now) {
        animation.lean(Move.WAIT, now);
        speaker.play(sound);
    }

    /** Takes back a turn. At the start, a fresh press takes back a restart, but a held button stops there. */
    void undo(boolean freshPress, long now) {
        if (session.turns() > 0) {
            session.rewindTo(session.turns() - 1);
            closingSound = null;
            animation.undoTurn(now);
            speaker.play(Sound.UNDO);
        } else if (freshPress && session.undoRestart()) {
            animation.cut(now);
            speaker.play(Sound.UNDO);
        } else if (freshPress) {
            bump(Move.WAIT, now);
        }
    }

    public void restart(long now) {
        session.restart();
        rewindTo(0, now);
    }

    public void rewindTo(int turns, long now) {
        session.rewindTo(turns);
        closingSound = null;
        animation.cut(now);
    }

    public Session session() {
        return session;
    }

    public AnimatedBoard animation() {
        return animation;
    }

    BoardPainter painter() {
        return painter;
    }

    Tempo tempo() {
        return painters.tempo();
    }
}
