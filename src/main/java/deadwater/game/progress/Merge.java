package deadwater.game.progress;

import java.util.Map;
import java.util.function.BinaryOperator;

/** Joins two games' progress so that neither loses anything. */
final class Merge {
    private Merge() {}

    /** Makes in {@code theirs} the changes that led from {@code base} to {@code mine}. */
    static Saved ofChanges(Saved base, Saved mine, Saved theirs) {
        KioskCounts counts = theirs.counts().plusChanges(base.counts(), mine.counts(), mine.countedInto());
        DayScores dayScores = theirs.dayScores().plusDifference(base.dayScores(), mine.dayScores());
        // Erasing takes even what another game has won since, but never a kiosk's counts.
        boolean isErased = mine.erasures() != base.erasures();
        Saved.Builder merged = (isErased ? mine : theirs).toBuilder();
        merged.counts = counts;
        merged.dayScores = dayScores;
        if (isErased) {
            return merged.build();
        }
        merged.erasures = mine.erasures();
        merged.countedInto = mine.countedInto();
        if (mine.bestRound() != base.bestRound()) {
            merged.bestRound = Math.max(mine.bestRound(), theirs.bestRound());
        }
        merged.preferences = preferences(base.preferences(), mine.preferences(), theirs.preferences());
        change(merged.wins, base.wins(), mine.wins(), Win::orBetter);
        base.skipped().stream().filter(id -> !mine.skipped().contains(id)).forEach(merged.skipped::remove);
        mine.skipped().stream().filter(id -> !base.skipped().contains(id)).forEach(merged.skipped::add);

        mine.lessons().stream().filter(id -> !base.lessons().contains(id)).forEach(merged.lessons::add);
        // Merely opening a level takes no moves away from whoever is playing it.
        change(
                merged.games,
                base.games(),
                mine.games(),
                (other, own) -> own.letters().isEmpty() ? other : own);
        merged.present = latest(base.present(), mine.present(), theirs.present());
        merged.lastStage = latest(base.lastStage(), mine.lastStage(), theirs.lastStage());
        if (!mine.endless().equals(base.endless())) {
            boolean theirsWins = !theirs.endless().equals(base.endless())
                    && theirs.endless().round() > mine.endless().round();
            takeEndless(merged, theirsWins ? theirs : mine);
        }
        return merged.build();
    }

    /**
     * All that either has, for two saves whose common past is not known. Where they conflict, the further wins, or
     * else {@code own}. Joining the same save again changes nothing.
     */
    static Saved ofBoth(Saved own, Saved other) {
        Saved.Builder merged = own.toBuilder();
        merged.preferences = preferences(Preferences.DEFAULT, own.preferences(), other.preferences());
        other.wins().forEach((id, win) -> merged.wins.merge(id, win, Win::orBetter));
        merged.skipped.addAll(other.skipped());
        merged.lessons.addAll(other.lessons());
        merged.dayScores = own.dayScores().orLater(other.dayScores());
        merged.counts = own.counts().joinedWith(other.counts());
        merged.bestRound = Math.max(own.bestRound(), other.bestRound());
        other.games()
                .forEach((id, game) -> merged.games.merge(
                        id,
                        game,
                        (kept, found) ->
                                kept.letters().isEmpty() && (!found.letters().isEmpty() || !kept.hasMoves())
                                        ? found
                                        : kept));
        merged.present = own.present().isEmpty() ? other.present() : own.present();
        merged.lastStage = own.lastStage().isEmpty() ? other.lastStage() : own.lastStage();
        boolean otherIsFurther = other.endless().round() > own.endless().round()
                || !own.endless().isBegun();
        takeEndless(merged, otherIsFurther && other.endless().isBegun() ? other : own);
        return merged.build();
    }

    // A round that was begun belongs to its run.
    private static void takeEndless(Saved.Builder merged, Saved from) {
        merged.endless = from.endless();
        merged.games
                .keySet()
                .removeIf(id -> EndlessRun.isRound(id) && !from.games().containsKey(id));
    }

    private static Preferences preferences(Preferences base, Preferences mine, Preferences theirs) {
        return new Preferences(
                latest(base.brightness(), mine.brightness(), theirs.brightness()),
                latest(base.sound(), mine.sound(), theirs.sound()),
                latest(base.calm(), mine.calm(), theirs.calm()),
                latest(base.planMode(), mine.planMode(), theirs.planMode()),
                latest(base.walls(), mine.walls(), theirs.walls()),
                latest(base.language(), mine.language(), theirs.language()));
    }

    private static <T> T latest(T base, T mine, T theirs) {
        return mine.equals(base) ? theirs : mine;
    }

    /** @param ifBothChanged chooses between their entry and mine */
    private static <T> void change(
            Map<String, T> theirs, Map<String, T> base, Map<String, T> mine, BinaryOperator<T> ifBothChanged) {
        base.forEach((id, before) -> {
            if (!mine.containsKey(id)) {
                theirs.remove(id, before);
            }
        });
        mine.forEach((id, own) -> {
            if (!own.equals(base.get(id))) {
                T other = theirs.remove(id);
                theirs.put(id, other == null || other.equals(base.get(id)) ? own : ifBothChanged.apply(other, own));
            }
        });
    }
}
