package deadwater.game.session;

import deadwater.base.text.Text;
import deadwater.game.progress.Win;
import java.util.List;

/**
 * What a player has done in some worlds.
 *
 * @param turns of their best wins together
 */
public record Totals(int levels, int won, int stars, int pearls, int turns) {
    static Totals of(int levels, List<Win> wins) {
        return new Totals(
                levels,
                wins.size(),
                wins.stream().mapToInt(Win::stars).sum(),
                (int) wins.stream().filter(Win::hasPearl).count(),
                wins.stream().mapToInt(Win::turns).sum());
    }

    public String sentence() {
        return Text.ENDING_TOTALS.with(won, levels, turns, stars, Win.MOST_STARS * levels, pearls);
    }
}
