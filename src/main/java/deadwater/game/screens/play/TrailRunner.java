package deadwater.game.screens.play;

import deadwater.game.session.Session;
import deadwater.rules.Move;
import deadwater.rules.Outcome;
import deadwater.rules.Trail;

/** Walks the player along the trail, a turn at a time. Allocates nothing. */
final class TrailRunner {
    private final LiveBoard board;
    private final Session session;
    private final Trail trail;
    private boolean running;

    TrailRunner(LiveBoard board) {
        this.board = board;
        session = board.session();
        trail = session.trail();
    }

    void startOrPause() {
        running = !running;
    }

    void pause() {
        running = false;
    }

    void update(long now) {
        if (running && trail.length() > 0 && board.animation().isSettled()) {
            step(now);
        }
        running &= trail.length() > 0;
    }

    private void step(long now) {
        Move move = trail.move(0);
        if (!session.isClear(move)) {
            pause();
            board.bump(move, now);
            return;
        }
        int planned = trail.cell(0);
        trail.removeFirst();
        board.move(move, now);
        // A gate may have ended a slide elsewhere than planned, and the rest of the trail would start in the wrong
        // place.
        if (session.outcome() != Outcome.PLAYING || session.player() != planned) {
            trail.clear();
        }
    }
}
