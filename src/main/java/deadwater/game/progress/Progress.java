package deadwater.game.progress;

import deadwater.rules.Attempt;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.Trail;
import deadwater.rules.campaign.Stage;
import deadwater.rules.campaign.World;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A player's progress as the game changes it. The moves of the present game lie in buffers beside the rest, so that
 * recording a move or an undo allocates nothing.
 */
public final class Progress {
    /** Of the games in levels that are on no list, such as codes, only so many are kept. */
    static final int MAX_UNLISTED_GAMES = 200;
    /** For the levels and moves of all games together, so that the save always fits a handheld's memory. */
    static final int MAX_GAME_CHARACTERS = 2_000_000;

    private static final String DUE = "-due";

    private final StringBuilder moves = new StringBuilder();
    private final StringBuilder route = new StringBuilder(Trail.CAPACITY);
    private Saved saved = Saved.NOTHING;
    private long revision;
    private long urgentRevision;

    public Progress(Saved start) {
        set(start);
    }

    private void set(Saved next) {
        saved = next;
        SavedGame present = next.games().get(next.present());
        moves.setLength(0);
        moves.append(present == null ? "" : present.letters());
        route.setLength(0);
        route.append(present == null ? "" : present.route());
    }

    public Saved now() {
        return saved.withMoves(moves, route);
    }

    public Preferences preferences() {
        return saved.preferences();
    }

    public void preferences(Preferences chosen) {
        change(next -> next.preferences = chosen);
    }

    public @Nullable Win win(String id) {
        return saved.wins().get(id);
    }

    /** The stars earned on a level; 0 until it is won, and for a win with no par to judge it by. */
    public int stars(String id) {
        Win win = win(id);
        return win == null ? 0 : win.stars();
    }

    public int levelsWon() {
        return saved.wins().size();
    }

    public int totalStars() {
        return saved.wins().values().stream().mapToInt(Win::stars).sum();
    }

    /** Keeps the better of this and any earlier win. */
    public void recordWin(String id, Win win) {
        Win earlier = win(id);
        if (earlier == null || !earlier.orBetter(win).equals(earlier)) {
            changeUrgently(next -> next.wins.merge(id, win, Win::orBetter));
        }
    }

    /** Gives a level's best win, if there is one, the stars that it earns by this par. */
    public void awardStars(String id, int par) {
        Win win = win(id);
        if (win != null) {
            recordWin(id, Win.in(win.turns(), par, win.unaided()));
        }
    }

    /** The ids of the wins that are still waiting for their level's par. */
    public List<String> winsWithoutStars() {
        return saved.wins().keySet().stream().filter(id -> stars(id) == 0).toList();
    }

    /** Gives each puzzle the result that version 1.0.0 saved under the id of its stage. */
    public void moveResultsToPuzzles(List<World> added) {
        List<Stage> stages = added.stream()
                .flatMap(world -> world.stages().stream())
                .filter(stage -> isPassed(stage.id()))
                .toList();
        if (!stages.isEmpty()) {
            changeUrgently(next -> stages.forEach(stage -> next.moveResult(stage.id(), stage.puzzleId())));
        }
    }

    public void skip(String id) {
        change(next -> next.skipped.add(id));
    }

    /** Whether a level has been won or skipped. */
    public boolean isPassed(String id) {
        return saved.wins().containsKey(id) || saved.skipped().contains(id);
    }

    /** Whether any lesson has fallen due yet. */
    public boolean hasHadLessons() {
        return !saved.lessons().isEmpty();
    }

    public boolean hasHadLesson(String id) {
        return saved.lessons().contains(id);
    }

    /** Whether a lesson fell due, and was neither played nor skipped. */
    public boolean isLessonCutShort(String id) {
        return hasHadLesson(id + DUE) && !hasHadLesson(id);
    }

    public void noteLessonDue(String id) {
        change(next -> next.lessons.add(id + DUE));
    }

    /** Notes that a lesson was played or skipped. */
    public void noteLesson(String id) {
        if (!hasHadLesson(id)) {
            change(next -> {
                next.lessons.add(id);
                next.lessons.remove(id + DUE);
            });
        }
    }

    public EndlessRun endless() {
        return saved.endless();
    }

    /** Any round that had been begun is given up. */
    public void endless(EndlessRun run) {
        changeUrgently(next -> {
            next.endless = run;
            next.games.keySet().removeIf(EndlessRun::isRound);
        });
    }

    /** The furthest that any endless run has got, counted from 0. */
    public int bestRound() {
        return saved.bestRound();
    }

    public DayScores dayScores() {
        return saved.dayScores();
    }

    public void dayScores(DayScores scores) {
        changeUrgently(next -> next.dayScores = scores);
    }

    public Visits visits() {
        return saved.visits();
    }

    /** Counts what one visit has gained since it was last counted, which at first is {@link Visits#NONE}. */
    public void countVisit(Visits counted, Visits visit) {
        changeUrgently(next -> {
            next.counts = next.counts.plusDifference(counted, visit);
            next.countedInto = visit.series().iterator().next();
        });
    }

    /** The game that the next start returns to. */
    public @Nullable SavedGame game() {
        return now().games().get(saved.present());
    }

    /** Every game that is begun and not won, the present one included. */
    public List<SavedGame> games() {
        return List.copyOf(now().games().values());
    }

    /** Makes the start of a level the present game. The game before it is kept for later. */
    public void beginGame(String id, Level level) {
        leaveGame();
        moves.ensureCapacity(Attempt.MAX_TURNS);
        change(next -> {
            next.games.remove(id);
            next.games.put(id, SavedGame.atStart(id, level));
            next.present = id;
        });
    }

    /** Notes that the present game has had a hint, so that leaving it and coming back does not earn a pearl. */
    public void recordHint() {
        change(next -> next.games.computeIfPresent(next.present, (id, game) -> game.withHint()));
    }

    /** The same for a puzzle that is not the present game, whose saved moves stay as they are. */
    public void recordHint(String id, Level level) {
        change(next ->
                next.games.merge(id, SavedGame.atStart(id, level).withHint(), (game, unused) -> game.withHint()));
    }

    /** Whether a puzzle has had a hint since it was last won. If nothing else is saved of it, that is now forgotten. */
    public boolean takeHint(String id) {
        SavedGame game = saved.games().get(id);
        if (game != null && !game.hasMoves() && !id.equals(saved.present())) {
            forgetGame(id);
        }
        return game != null && game.hinted();
    }

    public boolean hasAnyHint() {
        return saved.games().values().stream().anyMatch(SavedGame::hinted);
    }

    /** Keeps what restarts have thrown away in the present game. */
    public void recordRestarts(List<String> thrownAway) {
        change(next -> next.games.computeIfPresent(next.present, (id, game) -> game.withRestarted(thrownAway)));
    }

    /** The id of the level on the map that was last played, or empty. */
    public String lastStage() {
        return saved.lastStage();
    }

    public void lastStage(String id) {
        if (!id.equals(saved.lastStage())) {
            change(next -> next.lastStage = id);
        }
    }

    public void recordMove(Move move) {
        moves.append(move.letter());
        revision++;
    }

    /** Keeps the route that is planned in the present game, if it has changed. Allocates nothing. */
    public void recordRoute(Trail trail) {
        boolean isSame = route.length() == trail.length();
        for (int i = 0; isSame && i < trail.length(); i++) {
            isSame = route.charAt(i) == trail.move(i).letter();
        }
        if (!isSame) {
            route.setLength(0);
            for (int i = 0; i < trail.length(); i++) {
                route.append(trail.move(i).letter());
            }
            revision++;
        }
    }

    /** The number of moves in the present game. Allocates nothing. */
    public int movesMade() {
        return moves.length();
    }

    public void rewindGame(int turns) {
        moves.setLength(turns);
        revision++;
    }

    /** Keeps the present game for later if it has any moves or a hint, and does not return to it at the next start. */
    public void leaveGame() {
        saved = now();
        change(next -> {
            SavedGame left = next.games.get(next.present);
            if (left != null && !left.hasMoves() && !left.hinted()) {
                next.games.remove(next.present);
            }
            next.present = "";
        });
        moves.setLength(0);
        route.setLength(0);
    }

    public void forgetGame(String id) {
        change(next -> next.games.remove(id));
    }

    /** False if {@link #trimGames} would surely do nothing, which spares finding out which levels are listed. */
    public boolean mayNeedTrimming() {
        return saved.games().size() > MAX_UNLISTED_GAMES || characters() > MAX_GAME_CHARACTERS;
    }

    private int characters() {
        return saved.games().values().stream().mapToInt(SavedGame::characters).sum();
    }

    /** Keeps the games within their limits. Those that were left longest ago make room, and unlisted ones first. */
    public void trimGames(Predicate<String> isListed) {
        Collection<SavedGame> games = saved.games().values();
        List<SavedGame> unlisted =
                games.stream().filter(game -> !isListed.test(game.id())).toList();
        List<SavedGame> evictionOrder = new ArrayList<>(unlisted);
        games.stream().filter(game -> isListed.test(game.id())).forEach(evictionOrder::add);
        int characters = characters();
        for (int i = 0; i < unlisted.size() - MAX_UNLISTED_GAMES || characters > MAX_GAME_CHARACTERS; i++) {
            characters -= evictionOrder.get(i).characters();
            if (!evictionOrder.get(i).id().equals(saved.present())) {
                forgetGame(evictionOrder.get(i).id());
            }
        }
    }

    /** As the text of a save, to be taken to another game. */
    public String text() {
        return SaveFormat.encode(now());
    }

    /** Adds all that another save has, and takes nothing away. False if it had nothing new. */
    public boolean join(Saved other) {
        Saved own = now();
        Saved joined = Merge.ofBoth(own, other).withPresentOf(own);
        if (joined.equals(own)) {
            return false;
        }
        Saved.Builder resuming = joined.toBuilder();
        resuming.present = own.present().isEmpty() ? other.present() : own.present();
        set(resuming.build());
        // Two saves that each fit could make one that is too long to be read again.
        trimGames(id -> true);
        urgentRevision = ++revision;
        return true;
    }

    /** Whether another save has moves or an endless run that were left out, because these have their own. */
    public boolean leavesOutPartOf(Saved other) {
        Map<String, SavedGame> games = now().games();
        return (other.endless().isBegun() && other.endless().seed() != endless().seed())
                || other.games().values().stream()
                        .anyMatch(game -> games.containsKey(game.id())
                                && !games.get(game.id()).letters().startsWith(game.letters()));
    }

    /** Forgets all that the player has done. The preferences and a kiosk's counts stay. */
    public void erase() {
        Saved.Builder empty = new Saved.Builder();
        empty.preferences = saved.preferences();
        empty.counts = saved.counts();
        empty.countedInto = saved.countedInto();
        empty.dayScores = saved.dayScores();
        empty.erasures = saved.erasures() + 1;
        saved = empty.build();
        urgentRevision = ++revision;
    }

    /** Copies the present game's moves, and returns all the rest. Allocates nothing. */
    Saved copyInto(StringBuilder letters, StringBuilder planned) {
        planned.setLength(0);
        planned.append(route);
        letters.setLength(0);
        letters.append(moves);
        return saved;
    }

    /** Takes in what other games had put in the save when {@code sent} was written and became {@code written}. */
    void mergeOthersChanges(Saved sent, Saved written) {
        Saved own = now();
        set(Merge.ofChanges(sent, own, written).withPresentOf(own));
    }

    /** Whether anything has been played or set since the start. */
    public boolean hasChanged() {
        return revision > 0;
    }

    /** Grows with every change that this game makes. */
    long revision() {
        return revision;
    }

    /** The revision of the last change that should not wait to be written. */
    long urgentRevision() {
        return urgentRevision;
    }

    private void changeUrgently(Consumer<Saved.Builder> edit) {
        change(edit);
        urgentRevision = revision;
    }

    private void change(Consumer<Saved.Builder> edit) {
        Saved.Builder next = saved.toBuilder();
        edit.accept(next);
        saved = next.build();
        revision++;
    }
}
