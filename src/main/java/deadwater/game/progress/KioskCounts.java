package deadwater.game.progress;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Set;

/**
 * The counts of every kiosk whose save has gone into this one. A kiosk adds only to its own series, so of two states of a
 * series the larger holds the smaller, and saves can be joined again and again without counting a visit twice.
 *
 * @param parts no two share a series. One has several if it was added up by an earlier release, or to make room.
 */
record KioskCounts(List<Visits> parts) {
    static final KioskCounts NONE = new KioskCounts(List.of());
    static final int MAX_PARTS = 32;

    KioskCounts {
        List<Visits> sorted = new ArrayList<>(parts);
        // Most saves have no counts, and making the comparator would slow every start.
        if (sorted.size() > 1) {
            sorted.sort(Comparator.comparingInt(Visits::count).thenComparing(part -> Collections.min(part.series())));
        }
        while (sorted.size() > MAX_PARTS) {
            sorted.set(0, sum(List.of(sorted.remove(0), sorted.get(0))));
        }
        parts = List.copyOf(sorted);
    }

    Visits total() {
        return sum(parts);
    }

    /** Whether a series is here by itself, so that more visits can be added to it. */
    boolean has(String series) {
        return parts.stream().anyMatch(part -> part.series().equals(Set.of(series)));
    }

    /** All that either has. Where it cannot be told which visits the two share, these stand. */
    KioskCounts joinedWith(KioskCounts other) {
        KioskCounts joined = this;
        for (Visits part : other.parts) {
            joined = joined.sharing(part).canGrowInto(part) ? joined.with(part) : joined;
        }
        return joined;
    }

    /** These, with what a game has counted into its series or taken in between {@code before} and {@code after}. */
    KioskCounts plusChanges(KioskCounts before, KioskCounts after, String countedInto) {
        KioskCounts changed = this;
        for (Visits part : after.parts) {
            if (part.series().contains(countedInto)) {
                changed = changed.plusDifference(before.sharing(part), part);
            }
        }
        return changed.joinedWith(after);
    }

    KioskCounts plusDifference(Visits before, Visits after) {
        return with(sharing(after).plusDifference(before, after));
    }

    /** The sum of the parts that share a series with this one. */
    private Visits sharing(Visits other) {
        return sum(parts.stream().filter(other::sharesSeriesWith).toList());
    }

    private KioskCounts with(Visits part) {
        List<Visits> changed = new ArrayList<>(parts);
        changed.removeIf(part::sharesSeriesWith);
        changed.add(part);
        return new KioskCounts(changed);
    }

    private static Visits sum(List<Visits> parts) {
        return parts.stream().reduce(Visits.NONE, (sum, part) -> sum.plusDifference(Visits.NONE, part));
    }
}
