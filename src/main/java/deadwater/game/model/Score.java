package deadwater.game.model;

import deadwater.game.progress.Win;

/**
 * How good a win was.
 *
 * @param par 0 if it is not known
 * @param distance the cells that were travelled
 * @param leastDistance that of the shortest win on a sliding level. It is 0 on others, and if it is not known.
 * @param streak the days in a row that are won if it is a daily's, and otherwise 0
 */
public record Score(int turns, int par, PearlChance chance, int distance, int leastDistance, int streak) {
    public enum PearlChance {
        OPEN,
        LOST_TO_A_HINT,
        /** The win is not kept, as in an endless round or a draft. */
        NONE
    }

    /** Whether there was a pearl to be had, and this win has not earned it. */
    public boolean missesPearl() {
        return chance != PearlChance.NONE && par > 0 && !pearl();
    }

    public int stars() {
        return win().stars();
    }

    public boolean pearl() {
        return win().hasPearl();
    }

    public boolean isShortest() {
        return leastDistance > 0 && distance <= leastDistance;
    }

    private Win win() {
        return Win.in(turns, par, chance == PearlChance.OPEN);
    }
}
