package deadwater.game.session;

import deadwater.rules.Attempt;
import deadwater.rules.Grid;
import deadwater.rules.Move;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/** Lays a trail to a cell in the fewest moves. It goes round walls, and leaves the enemies to the player. */
public final class QuickestWay {
    private record Step(int from, Move move) {}

    private QuickestWay() {}

    /** Replaces the session's trail; false, with an empty trail, if the player cannot stop in that cell. */
    public static boolean lay(Session session, int target) {
        Map<Integer, Step> reachedBy = explore(session);
        Deque<Move> moves = new ArrayDeque<>();
        for (Step step = reachedBy.get(target); step != null; step = reachedBy.get(step.from())) {
            moves.addFirst(step.move());
        }
        session.trail().clear();
        for (Move move : moves) {
            // A gate that is open now may have shut by then, and the trail ends before it.
            if (!session.extendTrail(move)) {
                break;
            }
        }
        return session.trail().length() > 0;
    }

    private static Map<Integer, Step> explore(Session session) {
        Map<Integer, Step> reachedBy = new HashMap<>();
        Attempt attempt = session.attempt();
        Queue<Integer> frontier = new ArrayDeque<>(List.of(session.player()));
        while (!frontier.isEmpty()) {
            int from = frontier.remove();
            for (int direction = 0; direction < Move.DIRECTIONS; direction++) {
                int to = attempt.referee()
                        .destination(from, Move.of(direction), attempt.state().gatesOpen());
                boolean isNew = to != Grid.NOWHERE
                        && to != session.player()
                        && reachedBy.putIfAbsent(to, new Step(from, Move.of(direction))) == null;
                // Stopping on the exit ends the level, so no way leads through it.
                if (isNew && to != session.puzzle().level().exit()) {
                    frontier.add(to);
                }
            }
        }
        return reachedBy;
    }
}
