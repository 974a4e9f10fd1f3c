package deadwater.game.screens.play;

import deadwater.base.text.Text;
import deadwater.game.model.Score;
import deadwater.game.progress.Win;
import deadwater.game.session.Puzzle;

/** A win in sentences. */
final class ResultWords {
    private ResultWords() {}

    static String summary(Score score) {
        StringBuilder sentences = new StringBuilder(verdict(score).with(score.turns(), score.par(), score.stars()));
        if (score.leastDistance() > 0) {
            Text distance = score.isShortest() ? Text.RESULT_DISTANCE_LEAST : Text.RESULT_DISTANCE;
            sentences.append(' ').append(distance.with(score.distance(), score.leastDistance()));
        }
        if (score.streak() > 0) {
            sentences.append(' ').append(Text.DAILY_STREAK.with(score.streak()));
        }
        return sentences.toString();
    }

    private static Text verdict(Score score) {
        if (score.par() == 0) {
            return Text.RESULT_NO_PAR;
        }
        if (score.chance() == Score.PearlChance.NONE) {
            return Text.RESULT_NOT_KEPT;
        }
        if (score.turns() > score.par()) {
            return Text.RESULT_STARS;
        }
        return score.pearl() ? Text.RESULT_PEARL : Text.RESULT_HINTED;
    }

    /** It tells nothing of the moves. A draft that is only tried out has none. */
    static String toShare(Puzzle puzzle, Score score) {
        return puzzle.kind() == Puzzle.PuzzleKind.PRACTICE || score.par() == 0
                ? ""
                : (score.pearl() ? Text.RESULT_SHARE_PEARL : Text.RESULT_SHARE)
                        .with(puzzle.title(), Win.starsInText(score.stars()), score.turns());
    }
}
