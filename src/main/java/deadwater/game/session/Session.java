package deadwater.game.session;

import deadwater.base.jobs.Job;
import deadwater.game.progress.EndlessRun;
import deadwater.game.progress.Progress;
import deadwater.game.progress.Saved;
import deadwater.game.progress.SavedGame;
import deadwater.game.progress.Win;
import deadwater.rules.Attempt;
import deadwater.rules.Grid;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.Outcome;
import deadwater.rules.State;
import deadwater.rules.Trail;
import deadwater.rules.campaign.PuzzleIds;
import deadwater.rules.solve.Solution;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One puzzle being played. Every move and undo comes through here, so that the position and the save stay in step.
 * Owned by the game thread; a move or an undo allocates nothing unless it wins.
 */
public final class Session {
    private static final int PRACTICE_TURNS = 1_000;
    private static final int RESTARTS_KEPT = 8;

    private final Puzzle puzzle;
    private final Attempt attempt;
    private final Players players;
    private final Progress progress;
    private final Job<Solution> best;
    private final Job<Solution> shortest;
    private final EndlessRun run;
    private final State trial;
    private final Trail trail = new Trail();
    // The moves that each restart has thrown away, the latest last.
    private final Deque<String> abandoned = new ArrayDeque<>();
    // A trail that a hint or a restart took away, and the moves after which it began.
    private List<Move> trailAside = List.of();
    private List<Move> movesBeforeTrail = List.of();
    private @Nullable Move hint;

    private String wonAs = "";
    private boolean hinted;
    private boolean isFirstWin;

    /**
     * Takes over the attempt, and replays the moves of a saved game in it.
     *
     * @param shortest the search for the least distance, which is begun only on a sliding level
     */
    Session(
            Puzzle puzzle,
            List<Move> played,
            Attempt attempt,
            Players players,
            Job<Solution> best,
            Job<Solution> shortest) {
        this.shortest = shortest;
        this.puzzle = puzzle;
        this.attempt = attempt;
        this.players = players;
        progress = players.progress();
        this.best = best;
        trial = new State(puzzle.level());
        attempt.begin(puzzle.level());
        if (puzzle.isSaved()) {
            progress.beginGame(puzzle.id(), puzzle.level());
        }
        players.noteStart(puzzle);
        run = progress.endless();
        played.forEach(this::play);
        // A win may come before par is known.
        best.then(solution -> progress.awardStars(wonAs.isEmpty() ? puzzle.id() : wonAs, par()));
    }

    /** A level that is played for its own sake, as in a lesson. It has no par, and nothing of it is kept. */
    public static Session practice(Level level) {

        return new Session(
                Puzzle.practice(level),
                List.of(),
                new Attempt(level, PRACTICE_TURNS),
                new Owner(new Progress(Saved.NOTHING)),
                noSearch(),
                noSearch());
    }

    static Job<Solution> noSearch() {
        return new Job<>(Job.Lane.SEARCHING, cancelled -> Solution.UNKNOWN, Solution.UNKNOWN);
    }

    /** What the present position is worth if it is a win. */
    public Win win() {
        return Win.in(turns(), par(), !hinted);
    }

    public boolean isFirstWin() {
        return isFirstWin;
    }

    /** Any answer to a request for a hint counts, even that the position is lost. */
    public void noteHint() {
        if (!hinted && puzzle.isSaved()) {
            progress.recordHint();
        } else if (!hinted) {
            progress.recordHint(puzzle.winId(), puzzle.level());
        }
        hinted = true;
    }

    /** A way at par, for a player who has won. It counts as a hint in their next try. */
    public List<Move> revealBest() {
        Puzzle next = puzzle.again();
        progress.recordHint(next.winId(), next.level());
        return best.result().moves();
    }

    void noteAsLastPlayed() {
        if (puzzle.kind() == Puzzle.PuzzleKind.STAGE) {
            progress.lastStage(puzzle.id());
        }
    }

    /** Stops the search for par, unless a win is waiting for it. */
    void close() {
        shortest.cancel();
        if (wonAs.isEmpty()) {
            best.cancel();
        }
    }

    /** Plays a turn; false if the move is refused. */
    public boolean play(Move move) {
        if (!attempt.play(move)) {
            return false;
        }
        hint = null;
        if (puzzle.isSaved()) {
            progress.recordMove(move);
        }
        // On the winning move itself, so that a power cut during the celebration loses nothing.
        if (outcome() == Outcome.WON) {
            recordWin();
        }
        return true;
    }

    private void recordWin() {
        players.noteWin(puzzle);
        noteAsLastPlayed();
        if (puzzle.isSaved()) {
            progress.forgetGame(puzzle.id());
        }
        // Another game on the same save may have taken the run further meanwhile.
        if (puzzle.kind() == Puzzle.PuzzleKind.ENDLESS && run.equals(progress.endless())) {
            progress.endless(new EndlessRun(run.seed(), run.round() + 1));
        }
        if (puzzle.earnsStars()) {
            wonAs = puzzle.winId();
            hinted |= progress.takeHint(wonAs);
            // A copy of a generated puzzle has another id.
            hinted |= puzzle.code() != null && progress.hasAnyHint() && progress.takeHint(PuzzleIds.of(puzzle.level()));
            isFirstWin = progress.win(wonAs) == null;
            progress.recordWin(wonAs, win());
        }
    }

    /** Plays the moves that a joined save has brought for this puzzle, if there are any. Otherwise it allocates nothing. */
    public boolean takeJoinedMoves() {
        if (!puzzle.isSaved() || turns() > 0 || progress.movesMade() == 0) {
            return false;
        }
        SavedGame joined = progress.game();
        if (joined == null || !joined.id().equals(puzzle.id())) {
            return false;
        }
        rewindTo(0);
        hinted |= joined.hinted();
        joined.moves().forEach(this::play);
        return true;
    }

    /**
     * Shows moves that were made before and are not in the save, and records nothing of them. A saved puzzle takes only a
     * win that it has had, and only if it has not been begun again since, or else {@link #replaceMoves}.
     */
    public void recall(List<Move> moves, boolean hadHint) {
        replaceMoves(moves);
        if (hasMoves() || (puzzle.isSaved() && progress.win(puzzle.id()) == null)) {
            return;
        }
        moves.forEach(attempt::play);
        if (outcome() == Outcome.WON) {
            hinted = hadHint;
            if (puzzle.isSaved()) {
                progress.leaveGame();
            }
        } else if (puzzle.isSaved()) {
            attempt.rewindTo(0);
        }
    }

    /**
     * Plays a saved puzzle's moves again after another game has stored others, which undo then brings back. False if
     * these win, or if the others only go on from them.
     */
    public boolean replaceMoves(List<Move> own) {
        if (!puzzle.isSaved() || turns() == 0 || Move.spell(moves()).startsWith(Move.spell(own)) || wins(own)) {
            return false;
        }
        restart();
        own.forEach(this::play);
        return true;
    }

    private boolean wins(List<Move> moves) {
        trial.copyFrom(new State(puzzle.level()));
        moves.forEach(move -> attempt.referee().play(trial, move));
        return trial.outcome() == Outcome.WON;
    }

    /** Goes back to the start. {@link #undoRestart} takes that back. */
    public void restart() {
        setTrailAside();
        if (turns() > 0) {
            if (abandoned.size() >= RESTARTS_KEPT) {
                abandoned.removeFirst();
            }
            abandoned.addLast(Move.spell(moves()));
            saveRestarts();
            rewindTo(0);
        }
    }

    /** At the start, plays the moves that the last restart threw away; false if there are none. */
    public boolean undoRestart() {
        if (abandoned.isEmpty()) {
            return false;
        }
        trail.clear();
        Move.parse(abandoned.removeLast()).forEach(this::play);
        saveRestarts();
        return true;
    }

    /** Takes over what else the puzzle had when it was last left: a hint, and what restarts had thrown away. */
    void resume(SavedGame left) {
        abandoned.addAll(left.restarted());
        saveRestarts();
        if (left.hinted()) {
            noteHint();
        }
    }

    private void saveRestarts() {
        if (puzzle.isSaved()) {
            progress.recordRestarts(List.copyOf(abandoned));
        }
    }

    /** Whether it has moves, or undo would bring some back. */
    public boolean hasMoves() {
        return turns() > 0 || !abandoned.isEmpty();
    }

    /** Goes back to the position after this many turns, and drops the trail and the hint. */
    public void rewindTo(int turns) {
        attempt.rewindTo(turns);
        trail.clear();
        hint = null;
        if (puzzle.isSaved()) {
            progress.rewindGame(turns());
        }
    }

    /** Whether a move would be played, and would not end in a catch. */
    public boolean isSafe(Move move) {
        return tryOut(move) && trial.outcome() != Outcome.CAUGHT;
    }

    /** Whether a move would be played, and would not run into an enemy. An enemy may still come to the player. */
    public boolean isClear(Move move) {
        return isSafe(move) || (tryOut(move) && attempt.referee().log().enemiesMoved());
    }

    private boolean tryOut(Move move) {
        trial.copyFrom(attempt.state());
        return turns() < Attempt.MAX_TURNS && attempt.referee().play(trial, move);
    }

    /** Adds a move to the trail; false if a wall is in the way, or the trail is full or has reached the exit. */
    public boolean extendTrail(Move move) {
        int end = trail.length() == 0 ? player() : trail.end();
        int next = attempt.referee().destination(end, move, gatesOpenAfterTrail());
        return end != puzzle.level().exit() && next != Grid.NOWHERE && trail.add(move, next);
    }

    /** Keeps the trail with the saved game. Allocates nothing. */
    public void saveTrail() {
        if (puzzle.isSaved()) {
            progress.recordRoute(trail);
        }
    }

    /** Clears the trail in such a way that {@link #bringBackTrail} can undo it. */
    public void setTrailAside() {
        if (trail.length() > 0) {
            trailAside =
                    IntStream.range(0, trail.length()).mapToObj(trail::move).toList();
            movesBeforeTrail = moves();
            trail.clear();
        }
    }

    /** Lays the trail that was set aside in this position; false if there is none. */
    public boolean bringBackTrail() {
        if (trailAside.isEmpty() || turns() != movesBeforeTrail.size() || !moves().equals(movesBeforeTrail)) {
            return false;
        }
        trailAside.forEach(this::extendTrail);
        trailAside = List.of();
        return true;
    }

    // Where the trail ends in a catch there is no telling, and the player may plan as if they were open.
    private boolean gatesOpenAfterTrail() {
        trial.copyFrom(attempt.state());
        for (int i = 0; i < trail.length(); i++) {
            attempt.referee().play(trial, trail.move(i));
        }
        return trial.outcome() != Outcome.PLAYING || trial.gatesOpen();
    }

    public List<Move> moves() {
        List<Move> moves = new ArrayList<>(turns());
        for (int turn = 0; turn < turns(); turn++) {
            moves.add(attempt.move(turn));
        }
        return moves;
    }

    /** The fewest turns that win; 0 until the search for them ends, and after one that found none. */
    public int par() {
        return best.result().moves().size();
    }

    /** The fewest cells that a win on a sliding level travels; 0 on other levels, and while it is not known. */
    public int leastDistance() {
        return shortest.result().distance();
    }

    /** Whether par and the least distance are as well known as they will be. */
    public boolean isSearchOver() {
        return best.isDone() && (shortest.isDone() || !puzzle.level().rules().slide());
    }

    /** The move that a hint suggested. It lasts until the position changes. */
    public @Nullable Move hint() {
        return hint;
    }

    public void hint(Move move) {
        hint = move;
    }

    public Outcome outcome() {
        return attempt.state().outcome();
    }

    public int turns() {
        return attempt.state().turns();
    }

    public int player() {
        return attempt.state().player();
    }

    public Puzzle puzzle() {
        return puzzle;
    }

    /** Read it, but play through the session. */
    public Attempt attempt() {
        return attempt;
    }

    public Trail trail() {
        return trail;
    }
}
