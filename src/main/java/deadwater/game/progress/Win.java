package deadwater.game.progress;

/**
 * The best that a player has done on one level.
 *
 * @param unaided whether a win in that many turns was made with no hint
 */
public record Win(int stars, int turns, boolean unaided) {
    public static final int MOST_STARS = 3;
    private static final int LEAST_SLACK = 2;

    /** Three stars at par, two within half as many turns again, and otherwise one. With a par of 0, none yet. */
    public static Win in(int turns, int par, boolean unaided) {
        int stars = turns <= par ? MOST_STARS : turns <= par + Math.max(LEAST_SLACK, par / 2) ? 2 : 1;
        return new Win(par == 0 ? 0 : stars, turns, unaided);
    }

    /** A pearl is the mark of a win at par with no hint. */
    public boolean hasPearl() {
        return stars == MOST_STARS && unaided;
    }

    /** Full stars for those earned, and empty ones for the rest. */
    public static String starsInText(int stars) {
        return "\u2605".repeat(stars) + "\u2606".repeat(MOST_STARS - stars);
    }

    Win orBetter(Win other) {
        int fewest = Math.min(turns, other.turns);
        return new Win(
                Math.max(stars, other.stars),
                fewest,
                (unaided && turns == fewest) || (other.unaided && other.turns == fewest));
    }
}
