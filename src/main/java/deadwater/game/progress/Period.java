package deadwater.game.progress;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What a kiosk has counted on one date, or from one start to the next where it has no trusted date.
 *
 * @param name such as {@code 2027-01-02} or {@code start-7}
 * @param clockDay the clock's day since 1970, trusted or not, which puts periods of both kinds in order
 * @param wins the levels that were won, each once in a visit
 */
public record Period(String name, long clockDay, int visits, long seconds, int wins) {
    static final int MOST_KEPT = 800;
    private static final String START = "start-";

    public static String nameOfDate(long epochDay) {
        return LocalDate.ofEpochDay(epochDay).toString();
    }

    /** The name for a start that comes after all of these. */
    public static String nameOfNextStart(List<Period> counted) {
        return START + (1 + counted.stream().mapToInt(Period::startNumber).max().orElse(0));
    }

    /** The latest periods of {@code counted}, with what {@code after} has gained on {@code before}. Oldest first. */
    static List<Period> plusDifference(List<Period> counted, List<Period> before, List<Period> after) {
        Map<String, Period> gains = byName(after);
        before.forEach(old -> gains.computeIfPresent(old.name, (name, now) -> now.plus(-1, old)));
        Map<String, Period> sums = byName(counted);
        for (Period gain : gains.values()) {
            // With no new visit, the gain is that of one which has gone on.
            boolean hasGoneOn = gain.visits == 0 && gain.seconds >= 0 && gain.wins >= 0 && sums.containsKey(gain.name);
            if (gain.visits > 0 || hasGoneOn) {
                sums.merge(gain.name, gain, (sum, more) -> sum.plus(1, more));
            }
        }
        return sums.values().stream()
                .sorted(Comparator.comparingLong(Period::clockDay).thenComparingInt(Period::startNumber))
                .skip(Math.max(0, sums.size() - MOST_KEPT))
                .toList();
    }

    private static Map<String, Period> byName(List<Period> periods) {
        Map<String, Period> named = new TreeMap<>();
        periods.forEach(period -> named.put(period.name, period));
        return named;
    }

    private Period plus(int sign, Period other) {
        return new Period(
                name, clockDay, visits + sign * other.visits, seconds + sign * other.seconds, wins + sign * other.wins);
    }

    private int startNumber() {
        return name.startsWith(START) ? Integer.parseInt(name.substring(START.length())) : 0;
    }
}
