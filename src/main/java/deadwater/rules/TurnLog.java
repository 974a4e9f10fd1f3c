package deadwater.rules;

/**
 * What happened in the last turn that a {@link Referee} played, so that animation, sound and captions need not work it
 * out from the positions. The referee writes over it at each turn. Not thread-safe; allocates nothing.
 */
public final class TurnLog {
    /** What caught the player, if anything did. */
    public enum Catch {
        NONE,
        /** The player and a shark met. */
        BITTEN,
        /** The player walked into a zombie. */
        BUMPED,
        /** A zombie reached out from the next cell. */
        GRABBED
    }

    final int[] zombieStops = new int[Level.MAX_ZOMBIES];
    Move move = Move.WAIT;
    int cellsEntered;

    boolean gatesOpenForZombies;
    boolean enemiesMoved;
    int eaten;
    Catch caught = Catch.NONE;
    int catchers;

    void begin(Move played, State before, boolean gatesOpen) {
        move = played;
        cellsEntered = 0;

        gatesOpenForZombies = gatesOpen;
        enemiesMoved = false;
        eaten = 0;
        caught = Catch.NONE;
        catchers = 0;
        System.arraycopy(before.zombies, 0, zombieStops, 0, before.zombies.length);
    }

    public Move move() {
        return move;
    }

    public int cellsEntered() {
        return cellsEntered;
    }

    /**
     * Whether the gates were open once the player and the sharks had moved, which holds for all the zombies. If the
     * enemies did not move, it is how the player found them.
     */
    public boolean gatesOpenForZombies() {
        return gatesOpenForZombies;
    }

    /** False if the player's own move ended the turn, by a win or a catch. */
    public boolean enemiesMoved() {
        return enemiesMoved;
    }

    /** The cell in which a zombie ended the turn, even if it was eaten there. */
    public int zombieStop(int zombie) {
        return zombieStops[zombie];
    }

    public boolean anyEaten() {
        return eaten != 0;
    }

    public Catch caught() {
        return caught;
    }

    public boolean isCaughtByShark(int shark) {
        return caught == Catch.BITTEN && (catchers >> shark & 1) != 0;
    }

    public boolean isCaughtByZombie(int zombie) {
        return caught != Catch.BITTEN && (catchers >> zombie & 1) != 0;
    }
}
