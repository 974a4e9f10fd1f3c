package deadwater.game.progress;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The most stars that a kiosk's visitors earned on one day, best first. */
public record DayScores(long day, List<Integer> stars) {
    static final DayScores NONE = new DayScores(0, List.of());

    private static final int PLACES = 3;

    /** The scores of a day. Those of any other day, earlier or later, do not count. */
    public List<Integer> on(long epochDay) {
        return epochDay == day ? stars : List.of();
    }

    public DayScores with(long epochDay, int visitorStars) {
        List<Integer> ranked = new ArrayList<>(on(epochDay));
        ranked.add(visitorStars);
        ranked.sort(Collections.reverseOrder());
        return new DayScores(epochDay, List.copyOf(ranked.subList(0, Math.min(PLACES, ranked.size()))));
    }

    /** These, and the scores that {@code after} has gained over {@code before}. */
    DayScores plusDifference(DayScores before, DayScores after) {
        List<Integer> gained = new ArrayList<>(after.stars);
        before.on(after.day).forEach(gained::remove);
        DayScores scores = this;
        for (int visitorStars : gained) {
            scores = scores.with(after.day, visitorStars);
        }
        return scores;
    }

    /** The later day's table, or all that either table has of the same day. */
    DayScores orLater(DayScores other) {
        return other.day < day ? this : plusDifference(this, other);
    }
}
