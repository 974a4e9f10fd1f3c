package deadwater.rules;

import deadwater.rules.TurnLog.Catch;
import java.util.List;

/**
 * Plays turns by the rules. Play, replay and the solver all come through here.
 *
 * <p>Allocates nothing after construction; not thread-safe.
 */
public final class Referee {
    private final Grid grid;
    private final Rules rules;
    private final int exit;
    private final Pathfinder whileOpen;
    private final Pathfinder whileShut;
    private final TurnLog log = new TurnLog();

    public Referee(Level level) {
        this(level, new Pursuit(level.grid()));
    }

    private Referee(Level level, Pursuit whileOpen) {
        this(
                level,
                whileOpen,
                level.grid().hasGates() ? new Pursuit(level.grid().withGates(false)) : whileOpen);
    }

    /** A referee for a search. It must not be used once another referee has been made with the same table. */
    public static Referee forSearch(Level level, PursuitTable table) {
        if (!level.zombies().isEmpty()) {
            table.prepareFor(level.grid());
        }
        return new Referee(level, table, table.whileShut());
    }

    private Referee(Level level, Pathfinder whileOpen, Pathfinder whileShut) {
        grid = level.grid();
        rules = level.rules();
        exit = level.exit();
        this.whileOpen = whileOpen;
        this.whileShut = whileShut;
    }

    /** A new position: the level after these moves. Refused moves, and any after the end, are ignored. */
    public static State replay(Level level, List<Move> moves) {
        Referee referee = new Referee(level);
        State state = new State(level);
        for (Move move : moves) {
            referee.play(state, move);
        }
        return state;
    }

    /** Plays one turn. Returns false, and changes nothing, for a move into a wall or a shut gate, or after the end. */
    public boolean play(State state, Move move) {
        boolean gatesOpen = state.gatesOpen();
        Grid board = grid.withGates(gatesOpen);
        if (state.outcome != Outcome.PLAYING || board.neighbour(state.player, move) == Grid.NOWHERE) {
            return false;
        }
        log.begin(move, state, gatesOpen);
        state.turns++;
        if (move != Move.WAIT) {
            state.outcome = movePlayer(state, move, board);
        }
        if (state.outcome == Outcome.PLAYING) {
            state.outcome = moveEnemies(state);
        }
        return true;
    }

    /** What happened in the last turn that was played. The same object serves every turn. */
    public TurnLog log() {
        return log;
    }

    /** Where a move ends if no enemy is in the way, or {@link Grid#NOWHERE} if it is refused. */
    public int destination(int from, Move move, boolean gatesOpen) {
        return grid.withGates(gatesOpen).destination(from, move, rules.slide());
    }

    /** The step that a zombie takes towards a player. */
    public int zombieStep(int zombie, int player, boolean gatesOpen) {
        return (gatesOpen ? whileOpen : whileShut).step(zombie, player);
    }

    private Outcome movePlayer(State state, Move move, Grid board) {
        boolean stopped;
        do {
            int cell = board.neighbour(state.player, move);
            state.player = cell;
            state.distance++;
            log.cellsEntered++;
            stopped = !rules.slide() || board.neighbour(cell, move) == Grid.NOWHERE;
            if (isBitten(state) || isBumped(state)) {
                return Outcome.CAUGHT;
            }
            if (stopped && cell == exit) {
                return Outcome.WON;
            }
            if (isGrabbed(state)) {
                return Outcome.CAUGHT;
            }
        } while (!stopped);
        return Outcome.PLAYING;
    }

    private Outcome moveEnemies(State state) {
        log.enemiesMoved = true;
        state.sharkSteps++;
        // The rules look at the plates once the sharks have fed. Looking now gives the same answer, because a zombie
        // that is about to be eaten shares its cell with the shark.
        log.gatesOpenForZombies = state.gatesOpen();
        if (isBitten(state)) {
            return Outcome.CAUGHT;
        }
        for (int i = 0; i < state.zombies.length; i++) {
            if (state.zombies[i] != Grid.NOWHERE && !feedSharks(state, i)) {
                state.zombies[i] =
                        log.zombieStops[i] = zombieStep(state.zombies[i], state.player, log.gatesOpenForZombies);
                feedSharks(state, i);
            }
        }
        return isGrabbed(state) ? Outcome.CAUGHT : Outcome.PLAYING;
    }

    /** Takes a zombie off the board if it shares its cell with a hungry shark, and says whether it did. */
    private boolean feedSharks(State state, int zombie) {
        boolean eaten = rules.hungry() && state.hasSharkAt(state.zombies[zombie]);
        if (eaten) {
            state.zombies[zombie] = Grid.NOWHERE;
            log.eaten++;
        }
        return eaten;
    }

    private boolean isBitten(State state) {
        for (int i = 0; i < state.sharkCount(); i++) {
            if (state.shark(i) == state.player) {
                recordCatch(Catch.BITTEN, i);
            }
        }
        return log.caught != Catch.NONE;
    }

    private boolean isBumped(State state) {
        for (int i = 0; i < state.zombies.length; i++) {
            if (state.zombies[i] == state.player) {
                recordCatch(Catch.BUMPED, i);
            }
        }
        return log.caught != Catch.NONE;
    }

    private boolean isGrabbed(State state) {
        for (int i = 0; rules.grab() && i < state.zombies.length; i++) {
            if (grid.areNeighbours(state.player, state.zombies[i])) {
                recordCatch(Catch.GRABBED, i);
            }
        }
        return log.caught != Catch.NONE;
    }

    private void recordCatch(Catch how, int enemy) {
        log.caught = how;
        log.catchers |= 1 << enemy;
    }
}
