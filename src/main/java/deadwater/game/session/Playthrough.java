package deadwater.game.session;

import deadwater.base.jobs.Job;
import deadwater.game.progress.EndlessRun;
import deadwater.game.progress.Progress;
import deadwater.game.progress.SavedGame;
import deadwater.rules.Attempt;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.Outcome;
import deadwater.rules.State;
import deadwater.rules.solve.Searches;
import deadwater.rules.solve.Solution;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Which puzzle the player has open, and what beginning, skipping and erasing do to their progress. */
public final class Playthrough {
    private final Players players;
    private final Progress progress;
    private final WorldProgress worldProgress;
    private final Searches searches;
    // Made with the first puzzle and used for all, since its history is large.
    private @Nullable Attempt attempt;
    private @Nullable Session session;
    private boolean planMode;

    public Playthrough(Players players, WorldProgress worldProgress, Searches searches) {
        this.players = players;
        progress = players.progress();
        this.worldProgress = worldProgress;
        this.searches = searches;
    }

    /** Opens a puzzle where the player left it. The session before it is over. */
    public Session begin(Puzzle puzzle) {
        close();
        Optional<SavedGame> left = savedGame(puzzle.id()::equals);
        List<Move> played = left.map(SavedGame::moves).orElse(List.of());
        if (attempt == null) {
            attempt = new Attempt(puzzle.level(), Attempt.MAX_TURNS);
        }
        planMode = puzzle.isSaved() && progress.preferences().planMode();
        Level level = puzzle.level();
        Job<Solution> best = searches.solve(level);
        Job<Solution> shortest = level.rules().slide()
                ? searches.start(solver -> solver.leastDistance(new State(level)), Solution.UNKNOWN)
                : Session.noSearch();
        session = new Session(puzzle, played, attempt, players, best, shortest);
        if (left.isPresent()) {
            session.resume(left.get());
            Move.parse(planMode ? left.get().route() : "").forEach(session::extendTrail);
            session.saveTrail();
        }
        if (puzzle.isSaved() && progress.mayNeedTrimming() && worldProgress.knowsEveryLevel()) {
            progress.trimGames(worldProgress.listedIds()::contains);
        }
        return session;
    }

    /** The session that was begun last, won or not, unless it has been closed. */
    public @Nullable Session session() {
        return session;
    }

    public boolean isUnderWay() {
        return session != null && session.outcome() != Outcome.WON;
    }

    public boolean isUnderWay(Puzzle puzzle) {
        return session != null
                && isUnderWay()
                && puzzle.isSaved()
                && session.puzzle().id().equals(puzzle.id())
                && session.puzzle().stageId().equals(puzzle.stageId());
    }

    /** Whether the saved game is an endless round with no move yet. Each win opens one, so the player has likely stopped. */
    public boolean isBetweenRounds() {
        SavedGame present = progress.game();
        return !hasUnsavedPuzzle() && present != null && EndlessRun.isRound(present.id()) && !present.hasMoves();
    }

    public boolean hasUnsavedPuzzle() {
        return session != null && isUnderWay() && !session.puzzle().isSaved();
    }

    public void close() {
        if (session != null && isUnderWay() && session.turns() > 0) {
            session.noteAsLastPlayed();
        }
        abandon();
    }

    /** Closes the session of a player whose progress has gone, so nothing of it is noted. */
    public void abandon() {
        if (session != null) {
            session.close();
        }
        session = null;
    }

    public boolean isPlanMode() {
        return planMode;
    }

    public void switchMode() {
        planMode = !planMode;
        progress.preferences(progress.preferences().withPlanMode(planMode));
        if (session != null) {
            session.trail().clear();
            session.saveTrail();
        }
    }

    public void skip(Puzzle puzzle) {
        if (puzzle.kind() == Puzzle.PuzzleKind.ENDLESS) {
            // Another puzzle for the same round: a skip earns nothing.
            EndlessRun run = progress.endless();
            setEndlessRun(new EndlessRun(run.seed() + 1, run.round()));
        } else {
            progress.skip(puzzle.id());
            Objects.requireNonNull(session).noteAsLastPlayed();
            progress.leaveGame();
        }
        close();
    }

    /** Gives up the present round of the endless run for another. */
    public void setEndlessRun(EndlessRun run) {

        progress.endless(run);
        if (session != null && session.puzzle().kind() == Puzzle.PuzzleKind.ENDLESS) {
            close();
        }
    }

    /** The round that has been begun. It is not made again, since it might then draw on rules that were met since. */
    public Optional<SavedGame> endlessGame() {
        return savedGame(EndlessRun::isRound);
    }

    private Optional<SavedGame> savedGame(Predicate<String> hasId) {
        for (SavedGame game : progress.games()) {
            if (hasId.test(game.id())) {
                return Optional.of(game);
            }
        }
        return Optional.empty();
    }
}
