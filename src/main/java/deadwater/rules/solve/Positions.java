package deadwater.rules.solve;

import deadwater.rules.Move;
import deadwater.rules.Outcome;
import deadwater.rules.Patrol;
import deadwater.rules.PursuitTable;
import deadwater.rules.Referee;
import deadwater.rules.State;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * The positions that a search has met, numbered in order of arrival, each with the move that led to it.
 *
 * <p>A position is the cells of the player and the zombies, and how far the sharks are through their routes. The gates
 * follow from those. Each takes 24 bytes with its hash slots, in arrays that grow on demand and serve one search after
 * another.
 */
final class Positions {
    static final int START = 0;
    static final int FULL = -1;

    private static final int FIRST_CAPACITY = 128;
    private static final int STOP_CHECK_INTERVAL = 256;
    private static final int SLOTS_PER_POSITION = 2;
    private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

    private final int limit;
    private BooleanSupplier stopping = () -> false;
    private final PursuitTable table = new PursuitTable();
    private long[] actors = new long[0];
    private int[] phases = new int[0];
    /** How each position was reached: its parent's number times {@link Move#COUNT}, plus the move's ordinal. */
    private int[] links = new int[0];
    /** A hash table with open addressing. A slot holds a position's number plus 1, or 0 if it is empty. */
    private int[] slots = new int[0];

    private int capacity;
    private int size;
    /** The turns after which every shark is back where it was. */
    private long period;

    Positions(int limit) {
        this.limit = limit;
    }

    void stopWhen(BooleanSupplier wanted) {
        stopping = wanted;
    }

    /** Starts a search: forgets every position but this one, which becomes {@link #START}. */
    Probe begin(State start) {
        if (start.outcome() != Outcome.PLAYING) {
            throw new IllegalArgumentException("the level is over");
        }
        period = 1;
        for (int i = 0; i < start.sharkCount(); i++) {
            Patrol shark = start.level().sharks().get(i);
            period *= shark.period() / greatestCommonDivisor(period, shark.period());
        }
        size = 0;
        // Only the part of the table that is in use gets cleared, so a small search after a large one stays quick.
        resize(FIRST_CAPACITY);
        add(start, START, Move.WAIT);
        return new Probe(this, Referee.forSearch(start.level(), table), new State(start.level()));
    }

    int size() {
        return size;
    }

    /** Returns the position's number, or {@link #FULL}. One that is already known keeps its link. */
    int add(State state, int parent, Move move) {
        long packed = state.packActors();
        int phase = state.turns() < period ? state.turns() : (int) (state.turns() % period);
        int slot = slotOf(packed, phase);
        if (slots[slot] != 0) {
            return slots[slot] - 1;
        }
        if (size == limit || (size % STOP_CHECK_INTERVAL == STOP_CHECK_INTERVAL - 1 && stopping.getAsBoolean())) {
            return FULL;
        }
        if (size == capacity) {
            resize(2 * capacity);
            slot = slotOf(packed, phase);
        }
        actors[size] = packed;
        phases[size] = phase;
        link(size, parent, move);
        slots[slot] = size + 1;
        return size++;
    }

    void link(int position, int parent, Move move) {
        links[position] = parent * Move.COUNT + move.ordinal();
    }

    int parent(int position) {
        return links[position] / Move.COUNT;
    }

    Move moveTo(int position) {
        return Move.of(links[position] % Move.COUNT);
    }

    int player(int position) {
        return State.playerIn(actors[position]);
    }

    /** Sets a state to a position, with a distance of 0. */
    void load(int position, State into) {
        into.restore(actors[position], phases[position], 0);
    }

    /** The moves from the start to a position, and then one more. */
    List<Move> movesThrough(int position, Move last) {
        int turns = 1;
        for (int at = position; at != START; at = parent(at)) {
            turns++;
        }
        List<Move> moves = new ArrayList<>(turns);
        moves.add(last);
        for (int at = position; at != START; at = parent(at)) {
            moves.add(moveTo(at));
        }
        Collections.reverse(moves);
        return Collections.unmodifiableList(moves);
    }

    private int slotOf(long packed, int phase) {
        int mask = capacity * SLOTS_PER_POSITION - 1;
        long hash = (packed + phase * GOLDEN_RATIO) * GOLDEN_RATIO;
        int slot = (int) (hash >>> Long.numberOfLeadingZeros(mask));
        while (slots[slot] != 0 && (actors[slots[slot] - 1] != packed || phases[slots[slot] - 1] != phase)) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void resize(int positions) {
        capacity = positions;
        if (actors.length < capacity) {
            actors = Arrays.copyOf(actors, capacity);
            phases = Arrays.copyOf(phases, capacity);
            links = Arrays.copyOf(links, capacity);
            slots = new int[capacity * SLOTS_PER_POSITION];
        }
        Arrays.fill(slots, 0, capacity * SLOTS_PER_POSITION, 0);
        for (int position = 0; position < size; position++) {
            slots[slotOf(actors[position], phases[position])] = position + 1;
        }
    }

    private static long greatestCommonDivisor(long a, long b) {
        return b == 0 ? a : greatestCommonDivisor(b, a % b);
    }
}
