package deadwater.game.progress;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * Everything that survives a restart, at one moment. Immutable: nothing changes its collections once it has them.
 *
 * @param lessons the ids of those that were played or skipped, and with a suffix, of those that fell due
 * @param bestRound the furthest that any endless run has got, counted from 0
 * @param games by id, with the one that was left longest ago first
 * @param present the id of the game that the next start returns to, or empty
 * @param lastStage the id of the level on the map that was last played, or empty
 * @param erasures how often this game has erased its progress, which is not written down
 * @param countedInto the series that this game counts visits into, or empty. It is not written down either.
 */
public record Saved(
        Preferences preferences,
        Map<String, Win> wins,
        Set<String> skipped,
        Set<String> lessons,
        EndlessRun endless,
        int bestRound,
        DayScores dayScores,
        KioskCounts counts,
        Map<String, SavedGame> games,
        String present,
        String lastStage,
        int erasures,
        String countedInto) {
    public static final Saved NOTHING = new Builder().build();

    /** A copy that can be changed. */
    static final class Builder {
        Preferences preferences = Preferences.DEFAULT;
        final Map<String, Win> wins = new TreeMap<>();
        final Set<String> skipped = new TreeSet<>();
        final Set<String> lessons = new TreeSet<>();
        EndlessRun endless = EndlessRun.NONE;
        int bestRound;
        DayScores dayScores = DayScores.NONE;
        KioskCounts counts = KioskCounts.NONE;
        final Map<String, SavedGame> games = new LinkedHashMap<>();
        String present = "";
        String lastStage = "";
        int erasures;
        String countedInto = "";

        /** Puts a level's win or skip under another id. */
        void moveResult(String from, String to) {
            Win win = wins.remove(from);
            if (win != null) {
                wins.merge(to, win, Win::orBetter);
            }
            if (skipped.remove(from)) {
                skipped.add(to);
            }
        }

        Saved build() {
            skipped.removeAll(wins.keySet());
            String returnsTo = games.containsKey(present) ? present : "";
            return new Saved(
                    preferences,
                    wins,
                    skipped,
                    lessons,
                    endless,
                    Math.max(bestRound, endless.round()),
                    dayScores,
                    counts,
                    games,
                    returnsTo,
                    lastStage,
                    erasures,
                    countedInto);
        }
    }

    /** What all kiosks together have counted. */
    public Visits visits() {
        return counts.total();
    }

    /** Whether an earlier save has a result, a count or an unfinished game that this one has not. */
    public boolean lacksPartOf(Saved earlier) {
        Saved both = Merge.ofBoth(this, earlier);
        return !both.wins.equals(wins)
                || both.bestRound > bestRound
                || !both.counts.equals(counts)
                || earlier.games.values().stream()
                        .filter(game -> game.hasMoves() && !EndlessRun.isRound(game.id()))
                        .anyMatch(game -> !games.containsKey(game.id()) && !wins.containsKey(game.id()));
    }

    Builder toBuilder() {
        Builder copy = new Builder();
        copy.preferences = preferences;
        copy.wins.putAll(wins);
        copy.skipped.addAll(skipped);
        copy.lessons.addAll(lessons);
        copy.endless = endless;
        copy.dayScores = dayScores;
        copy.counts = counts;
        copy.bestRound = bestRound;
        copy.games.putAll(games);
        copy.present = present;
        copy.lastStage = lastStage;
        copy.erasures = erasures;
        copy.countedInto = countedInto;
        return copy;
    }

    /** The same, with these moves and this planned route in the present game. */
    Saved withMoves(CharSequence letters, CharSequence route) {
        SavedGame game = games.get(present);
        if (game == null) {
            return this;
        }
        Builder changed = toBuilder();
        changed.games.put(present, game.withLetters(letters.toString(), route.toString()));
        return changed.build();
    }

    /**
     * The same, but with the present puzzle of {@code own}, since another game must not change the puzzle being played. Only
     * one that has no move yet takes the moves that are here.
     */
    Saved withPresentOf(Saved own) {
        Builder changed = toBuilder();
        changed.present = own.present;
        changed.erasures = own.erasures;
        changed.countedInto = own.countedInto;
        SavedGame game = own.games.get(own.present);
        SavedGame here = games.get(own.present);
        if (game != null
                && (here == null || here.letters().isEmpty() || !game.letters().isEmpty())) {
            changed.games.put(own.present, game);
        }
        return changed.build();
    }
}
