package deadwater.game.progress;

/** How far endless mode has got. Rounds count from 0. */
public record EndlessRun(long seed, int round) {
    /** What the id of a round's game begins with. */
    public static final String ID_PREFIX = "endless-";

    static final EndlessRun NONE = new EndlessRun(0, 0);

    public static boolean isRound(String gameId) {
        return gameId.startsWith(ID_PREFIX);
    }

    public boolean isBegun() {
        return seed != 0 || round != 0;
    }
}
