package deadwater.game.screens.play;

import deadwater.base.device.Sound;
import deadwater.game.session.QuickestWay;
import deadwater.game.session.Session;
import deadwater.rules.Grid;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.Trail;
import org.jspecify.annotations.Nullable;

/** What a click on a cell does, in either mode. */
record Clicks(LiveBoard board, TrailRunner runner) {
    /** The end of the trail runs it, the player's cell waits, a cell one move away moves, and any other lays a trail. */
    void click(int cell, long now) {
        Session session = board.session();
        Trail trail = session.trail();
        if (trail.length() > 0 && cell == trail.end()) {
            runner.startOrPause();
            return;
        }
        runner.pause();
        trail.clear();
        Move direct = directMove(cell);
        if (direct != null) {
            board.move(direct, now);
        } else if (QuickestWay.lay(session, cell)) {
            board.acknowledge(Sound.SELECT, now);
        } else {
            board.bump(Move.WAIT, now);
        }
    }

    private @Nullable Move directMove(int cell) {
        Level level = board.session().puzzle().level();
        Grid grid = level.grid();
        int player = board.session().player();
        Move heading = grid.heading(player, cell);
        boolean inLine = grid.row(cell) == grid.row(player) || grid.column(cell) == grid.column(player);
        return grid.neighbour(player, heading) == cell || (level.rules().slide() && inLine) ? heading : null;
    }
}
