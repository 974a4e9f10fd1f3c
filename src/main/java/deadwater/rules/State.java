package deadwater.rules;

/** A position in a level. Mutable and reused, so that a turn allocates nothing; not thread-safe. */
public final class State {
    private static final int PLAYER_BITS = 12;
    // A zombie is stored as its cell plus 1, with 0 for one that has been eaten, so it needs one more bit.
    private static final int ZOMBIE_BITS = 13;

    private final Level level;
    private final Patrol[] sharks;

    final int[] zombies;
    int player;
    int sharkSteps;
    int turns;
    int distance;
    Outcome outcome = Outcome.PLAYING;

    /** The level's starting position. */
    public State(Level level) {
        this.level = level;
        sharks = level.sharks().toArray(new Patrol[level.sharks().size()]);
        player = level.start();
        zombies = new int[level.zombies().size()];
        for (int i = 0; i < zombies.length; i++) {
            zombies[i] = level.zombies().get(i);
        }
    }

    /** Copies another position in the same level. */
    public void copyFrom(State other) {
        System.arraycopy(other.zombies, 0, zombies, 0, zombies.length);
        player = other.player;
        sharkSteps = other.sharkSteps;
        turns = other.turns;
        distance = other.distance;
        outcome = other.outcome;
    }

    /** The cells of the player and the zombies in one word. The sharks follow from the number of turns. */
    public long packActors() {
        long packed = 0;
        for (int i = zombies.length - 1; i >= 0; i--) {
            packed = packed << ZOMBIE_BITS | (zombies[i] + 1);
        }
        return packed << PLAYER_BITS | player;
    }

    /** The player's cell in a word from {@link #packActors}. */
    public static int playerIn(long packedActors) {
        return (int) packedActors & ((1 << PLAYER_BITS) - 1);
    }

    /** Returns to a position that was still being played. */
    public void restore(long packedActors, int turns, int distance) {
        player = playerIn(packedActors);
        long rest = packedActors >>> PLAYER_BITS;
        for (int i = 0; i < zombies.length; i++, rest >>>= ZOMBIE_BITS) {
            zombies[i] = ((int) rest & ((1 << ZOMBIE_BITS) - 1)) - 1;
        }
        this.turns = turns;
        this.distance = distance;
        sharkSteps = turns;
        outcome = Outcome.PLAYING;
    }

    public Level level() {
        return level;
    }

    public int player() {
        return player;
    }

    /** The level's zombies, eaten ones included. */
    public int zombieCount() {
        return zombies.length;
    }

    /** A zombie's cell, or {@link Grid#NOWHERE} once it has been eaten. */
    public int zombie(int index) {
        return zombies[index];
    }

    public int sharkCount() {
        return sharks.length;
    }

    public int shark(int index) {
        return sharks[index].cellAfter(sharkSteps);
    }

    /** The cell that a shark will swim to next. */
    public int nextShark(int index) {
        return sharks[index].cellAfter(sharkSteps + 1);
    }

    public boolean hasSharkAt(int cell) {
        for (int i = 0; i < sharks.length; i++) {
            if (shark(i) == cell) {
                return true;
            }
        }
        return false;
    }

    public boolean hasZombieAt(int cell) {
        for (int zombie : zombies) {
            if (zombie == cell) {
                return true;
            }
        }
        return false;
    }

    /** Whether the player, a shark or a zombie is on a plate. The player's next move finds the gates like this. */
    public boolean gatesOpen() {
        Grid grid = level.grid();
        if (!grid.hasGates()) {
            return false;
        }
        for (int zombie : zombies) {
            if (grid.isPlate(zombie)) {
                return true;
            }
        }
        for (int i = 0; i < sharks.length; i++) {
            if (grid.isPlate(shark(i))) {
                return true;
            }
        }
        return grid.isPlate(player);
    }

    public int turns() {
        return turns;
    }

    public int distance() {
        return distance;
    }

    public Outcome outcome() {
        return outcome;
    }
}
