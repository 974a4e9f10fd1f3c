package deadwater.rules.campaign;

import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.Outcome;
import deadwater.rules.Referee;
import deadwater.rules.Reference;
import deadwater.rules.State;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A player with no plan, who shows whether a level can be won without seeing its idea. The walker takes a win that is in
 * reach and never makes a move that is fatal at once. Seven times in ten it picks a move that ends nearer the exit, if
 * there is one, and otherwise any safe move. It has 60 turns.
 */
final class CarelessWalker {
    private static final int TURNS = 60;
    private static final double EAGERNESS = 0.7;

    private final Referee referee;
    private final State state;
    private final int[] stepsToExit;
    private double won;

    private CarelessWalker(Level level) {
        referee = new Referee(level);
        state = new State(level);
        stepsToExit = Reference.stepsFrom(level.grid(), level.exit());
    }

    /** The exact chance, found by following the odds of every position from turn to turn. */
    static double chanceOfWinning(Level level) {
        CarelessWalker walker = new CarelessWalker(level);
        Map<Long, Double> odds = Map.of(new State(level).packActors(), 1.0);
        for (int turn = 0; turn < TURNS; turn++) {
            Map<Long, Double> next = new HashMap<>();
            for (Map.Entry<Long, Double> position : odds.entrySet()) {
                walker.move(position.getKey(), turn, position.getValue(), next);
            }
            odds = next;
        }
        return walker.won;
    }

    private void move(long actors, int turn, double chance, Map<Long, Double> next) {
        List<Long> safe = new ArrayList<>();
        for (Move move : Move.values()) {
            state.restore(actors, turn, 0);
            if (referee.play(state, move) && state.outcome() != Outcome.CAUGHT) {
                if (state.outcome() == Outcome.WON) {
                    won += chance;
                    return;
                }
                safe.add(state.packActors());
            }
        }
        List<Long> nearer = safe.stream()
                .filter(after -> stepsToExit[State.playerIn(after)] < stepsToExit[State.playerIn(actors)])
                .toList();
        double eager = nearer.isEmpty() ? 0 : chance * EAGERNESS;
        nearer.forEach(after -> next.merge(after, eager / nearer.size(), Double::sum));
        safe.forEach(after -> next.merge(after, (chance - eager) / safe.size(), Double::sum));
    }
}
