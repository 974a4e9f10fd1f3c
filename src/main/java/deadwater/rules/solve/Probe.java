package deadwater.rules.solve;

import deadwater.rules.Move;
import deadwater.rules.Outcome;
import deadwater.rules.Referee;
import deadwater.rules.State;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tries moves from the positions of one search. It plays them through the {@link Referee}, as the game does. */
record Probe(Positions positions, Referee referee, State state) {
    /**
     * The result of a move, or null if it is refused or fatal. Its distance is that of this move alone, and the next
     * call writes over it.
     */
    @Nullable
    State after(int position, Move move) {
        positions.load(position, state);
        return referee.play(state, move) && state.outcome() != Outcome.CAUGHT ? state : null;
    }

    /** Plays winning moves from the start, to measure their distance. */
    Solution solution(List<Move> moves) {
        positions.load(Positions.START, state);
        for (Move move : moves) {
            referee.play(state, move);
        }
        return new Solution(Verdict.YES, moves, state.distance());
    }
}
