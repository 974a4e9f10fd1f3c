package deadwater.rules;

/** A shark's route, swum there and back without a pause: {@code a b c b a b ...}. Immutable. */
public final class Patrol {
    public static final int MAX_CELLS = 256;

    private final int[] cells;

    /** Takes every cell of the route, each a neighbour of the one before. */
    public Patrol(int... cells) {
        if (cells.length < 2 || cells.length > MAX_CELLS) {
            throw new IllegalArgumentException("no route has " + cells.length + " cells");
        }
        this.cells = cells.clone();
    }

    public int length() {
        return cells.length;
    }

    /** The steps after which the shark is back at the start. */
    public int period() {
        return 2 * (cells.length - 1);
    }

    /** Where the shark is after this many steps. The first {@link #length} steps trace the route. */
    public int cellAfter(int steps) {
        int phase = steps % period();
        return cells[phase < cells.length ? phase : period() - phase];
    }
}
