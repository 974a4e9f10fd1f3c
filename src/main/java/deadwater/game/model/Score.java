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
public record Score(int turns, int par, boolean hinted, int distance, int leastDistance, int streak) {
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
        return Win.in(turns, par, !hinted);
    }
}
