package deadwater.rules;

/**
 * A level being played: its position and every turn that led there.
 *
 * <p>The arrays of the history are made once and used for every level. Playing and undoing allocate nothing. Not
 * thread-safe.
 */
public final class Attempt {
    /** Enough for half a day at two moves a second. A move past it is refused, but undo and restart still work. */
    public static final int MAX_TURNS = 100_000;

    private final byte[] moves;
    // The position before each turn.
    private final long[] actors;
    private final int[] distances;

    private Referee referee;
    private State state;

    public Attempt(Level level, int maxTurns) {
        moves = new byte[maxTurns];
        actors = new long[maxTurns];
        distances = new int[maxTurns];
        referee = new Referee(level);
        state = new State(level);
    }

    /** Starts on another level. */
    public void begin(Level level) {
        referee = new Referee(level);
        state = new State(level);
    }

    /** Plays a turn; false if the move is refused. */
    public boolean play(Move move) {
        int turn = state.turns;
        if (turn == moves.length) {
            return false;
        }
        moves[turn] = (byte) move.ordinal();
        actors[turn] = state.packActors();
        distances[turn] = state.distance;
        return referee.play(state, move);
    }

    /** Goes back to the position after this many turns; 0 restarts. */
    public void rewindTo(int turns) {
        if (turns < state.turns) {
            state.restore(actors[turns], turns, distances[turns]);
        }
    }

    /** The move of an earlier turn, counted from 0. */
    public Move move(int turn) {
        return Move.of(moves[turn]);
    }

    public Level level() {
        return state.level();
    }

    /** The present position. Callers may read it, but must make moves through {@link #play} so that they are recorded. */
    public State state() {
        return state;
    }

    public Referee referee() {
        return referee;
    }
}
