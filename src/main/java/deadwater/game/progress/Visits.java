package deadwater.game.progress;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * What a kiosk has counted. It holds only totals, so it has no record of any one visitor, and no time of day.
 *
 * @param byLength the visits under each of {@link #LENGTH_LIMIT_MINUTES}, and then the longer ones
 * @param levels by the id of each level, for at most {@link #MAX_LEVELS} of them
 * @param periods the latest that had a visit, oldest first
 * @param series a random word for each kiosk whose counts have gone into these. Counts that share none share no visit.
 */
public record Visits(
        long seconds, List<Integer> byLength, Map<String, Tally> levels, List<Period> periods, Set<String> series) {
    /** The visits in which a level was started, in which it was won, and which ended while it was being played. */
    public record Tally(int starts, int wins, int departures) {
        static final Tally NONE = new Tally(0, 0, 0);

        Tally plus(Tally other) {
            return new Tally(starts + other.starts, wins + other.wins, departures + other.departures);
        }

        Tally since(Tally before) {
            // A level that made room and came back has been counted from 0 again.
            return starts < before.starts
                    ? this
                    : new Tally(
                            starts - before.starts,
                            Math.max(0, wins - before.wins),
                            Math.max(0, departures - before.departures));
        }
    }

    public static final List<Integer> LENGTH_LIMIT_MINUTES = List.of(1, 3, 10);
    static final int MAX_LEVELS = 500;
    /** Of counts from a save that names no series. Any two such may share visits. */
    static final String UNKNOWN_SERIES = "0";

    public static final Visits NONE =
            new Visits(0, Collections.nCopies(LENGTH_LIMIT_MINUTES.size() + 1, 0), Map.of(), List.of(), Set.of());

    public int count() {
        return countFrom(0);
    }

    /** The visits of this length or a greater one. A visit that goes on moves to a greater one, so this never falls. */
    private int countFrom(int length) {
        return byLength.stream().skip(length).mapToInt(Integer::intValue).sum();
    }

    /** What no period holds: the visits from before there were periods, and from those that have made room. */
    public Period earlier() {
        int wins = levels.values().stream().mapToInt(Tally::wins).sum();
        return new Period(
                "earlier",
                0,
                count() - periods.stream().mapToInt(Period::visits).sum(),
                seconds - periods.stream().mapToLong(Period::seconds).sum(),
                Math.max(0, wins - periods.stream().mapToInt(Period::wins).sum()));
    }

    public static Visits ofOne(String series, Period visit, Map<String, Tally> played) {
        long seconds = visit.seconds();
        List<Integer> lengths = new ArrayList<>(NONE.byLength);
        lengths.set(
                (int) LENGTH_LIMIT_MINUTES.stream()
                        .filter(minutes -> seconds >= 60L * minutes)
                        .count(),
                1);
        return new Visits(seconds, lengths, played, List.of(visit), Set.of(series));
    }

    boolean sharesSeriesWith(Visits other) {
        return !Collections.disjoint(series, other.series);
    }

    /** Whether those can be a later state of these. */
    boolean canGrowInto(Visits later) {
        return later.series.containsAll(series)
                && later.seconds >= seconds
                && IntStream.range(0, byLength.size()).allMatch(i -> later.countFrom(i) >= countFrom(i))
                && (later.levels.size() == MAX_LEVELS
                        || levels.entrySet().stream()
                                .allMatch(level -> later.levels.getOrDefault(level.getKey(), Tally.NONE).starts
                                        >= level.getValue().starts));
    }

    /** These, and what {@code after} has counted since {@code before}. */
    Visits plusDifference(Visits before, Visits after) {
        if (after.equals(before)) {
            return this;
        }
        List<Integer> lengths = IntStream.range(0, byLength.size())
                .mapToObj(i -> Math.max(0, byLength.get(i) + after.byLength.get(i) - before.byLength.get(i)))
                .toList();
        Map<String, Tally> played = new TreeMap<>(after.levels);
        played.replaceAll((id, tally) -> tally.since(before.levels.getOrDefault(id, Tally.NONE)));
        played.values().removeIf(Tally.NONE::equals);
        Set<String> both = new TreeSet<>(series);
        both.addAll(after.series);
        return new Visits(
                        seconds + after.seconds - before.seconds,
                        lengths,
                        levels,
                        Period.plusDifference(periods, before.periods, after.periods),
                        both)
                .plusLevels(played);
    }

    Visits plusLevels(Map<String, Tally> played) {
        Map<String, Tally> tallies = new TreeMap<>(levels);
        played.forEach((id, tally) -> tallies.merge(id, tally, Tally::plus));
        while (tallies.size() > MAX_LEVELS) {
            // Editing a level gives it a new id, so old ids pile up. The least played make room.
            tallies.remove(Collections.min(
                            tallies.entrySet(),
                            Comparator.comparingInt(level -> level.getValue().starts()))
                    .getKey());
        }
        return new Visits(seconds, byLength, Collections.unmodifiableMap(tallies), periods, series);
    }
}
