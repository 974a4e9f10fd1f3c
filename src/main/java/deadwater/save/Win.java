package deadwater.save;

/** The best that a player has done on one level. */
public record Win(int stars, int turns) {
    public static final int MOST_STARS = 3;
    private static final int LEAST_SLACK = 2;

    /** Three stars at par, two within half as many turns again, and otherwise one. With a par of 0, none yet. */
    public static Win in(int turns, int par) {
        if (par == 0) {
            return new Win(0, turns);
        }
        return new Win(turns <= par ? MOST_STARS : turns <= par + Math.max(LEAST_SLACK, par / 2) ? 2 : 1, turns);
    }

    Win orBetter(Win other) {
        return new Win(Math.max(stars, other.stars), Math.min(turns, other.turns));
    }
}
