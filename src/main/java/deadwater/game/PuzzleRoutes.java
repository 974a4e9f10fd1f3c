package deadwater.game;

import deadwater.base.device.Clock;
import deadwater.base.text.Text;
import deadwater.game.model.Bookmark;
import deadwater.game.model.Prompt;
import deadwater.game.progress.EndlessRun;
import deadwater.game.progress.Progress;
import deadwater.game.progress.SavedGame;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Go;
import deadwater.game.screens.Painters;
import deadwater.game.screens.WaitScreen;
import deadwater.game.screens.lesson.Intro;
import deadwater.game.screens.play.LiveBoard;
import deadwater.game.screens.play.Opening;
import deadwater.game.screens.show.Endings;
import deadwater.game.screens.show.Slide;
import deadwater.game.screens.show.Slideshow;
import deadwater.game.session.Dailies;
import deadwater.game.session.Place;
import deadwater.game.session.Playthrough;
import deadwater.game.session.Puzzle;
import deadwater.game.session.Session;
import deadwater.game.session.WorldProgress;
import deadwater.leds.art.Icon;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.campaign.World;
import deadwater.rules.generate.PuzzleCode;
import deadwater.rules.solve.Searches;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The part of the navigator that leads into puzzles and on from them. It owns the board of the open puzzle. */
final class PuzzleRoutes {

    private static final int FAILURE_MILLIS = 2_000;

    private final Progress progress;
    private final WorldProgress worldProgress;
    private final Playthrough playthrough;
    private final Searches searches;
    private final Painters painters;
    private final Clock clock;
    private final Intro intro;
    private @Nullable LiveBoard board;
    // Set while a level is being tried out. It takes the place of the menus.
    private @Nullable Destination wayBack;
    private boolean editorWasLast;
    private boolean isAtHome;
    private String toRecall = "";

    PuzzleRoutes(
            Progress progress,
            WorldProgress worldProgress,
            Playthrough playthrough,
            Searches searches,
            Painters painters,
            Clock clock,
            Intro intro) {
        this.progress = progress;
        this.worldProgress = worldProgress;
        this.playthrough = playthrough;
        this.searches = searches;
        this.painters = painters;
        this.clock = clock;
        this.intro = intro;
    }

    void resetForNewPlayer() {
        playthrough.abandon();

        wayBack = null;
    }

    void tick(long now) {
        if (playthrough.isUnderWay() && board().session().takeJoinedMoves()) {
            board().animation().cut(now);
        }
    }

    Destination open(Puzzle puzzle) {
        if (playthrough.isUnderWay(puzzle)) {
            if (board().session().replaceMoves(movesToRecall())) {
                board().animation().cut(clock.millis());
            }
            toRecall = "";
            return Go.BOARD;
        }
        begin(puzzle);
        return playthrough.isUnderWay() ? intro.full(puzzle, board().session().hasMoves()) : Go.RESULT;
    }

    /** Makes a code's level beside the game, and opens the puzzle that it is for. */
    Destination open(PuzzleCode code, Function<Level, Puzzle> puzzle) {
        return generate(code, level -> open(puzzle.apply(level)));
    }

    Destination generate(PuzzleCode code, Function<Level, Destination> then) {
        Slide failure = Slide.card(FAILURE_MILLIS, Icon.NO, Text.DIAL_FAILED_LED.get(), Text.DIAL_FAILED.with(code));
        return WaitScreen.until(
                searches.start(solver -> Optional.of(solver.levelOf(code)), Optional.<Level>empty()),
                made -> made.map(then).orElseGet(() -> new Slideshow(List.of(failure), painters.tempo(), Go.HOME)),
                Go.HOME);
    }

    /** Opens a puzzle with no introduction. */
    Destination openBriefly(Puzzle puzzle) {
        begin(puzzle);
        return Opening.BRIEF;
    }

    /** Plays a link's code, which leaves the saved game alone. */
    Destination openGuest(PuzzleCode code) {
        return generate(code, made -> openBriefly(dailies().guest(code, made)));
    }

    Optional<Destination> savedGame() {
        return Optional.ofNullable(progress.game())
                .map(game -> worldProgress.puzzleOf(game, () -> dailies().today()))
                .map(puzzle -> {
                    begin(puzzle);
                    return intro.resumed(puzzle);
                });
    }

    Dailies dailies() {
        return new Dailies(progress, clock.epochDay(), clock.knowsDate());
    }

    Destination daily(long day) {
        if (clock.knowsDate() && day > clock.epochDay()) {
            String caption = Text.DAILY_TOO_SOON.with(Dailies.fullDate(day));
            Slide refusal = Slide.card(2 * FAILURE_MILLIS, Icon.DAILY, Text.DAILY_TOO_SOON_LED.get(), caption);
            return new Slideshow(List.of(refusal), painters.tempo(), Go.HOME);
        }
        return open(PuzzleCode.daily(day), level -> Puzzle.daily(day, level));
    }

    Destination endlessRound() {
        Optional<SavedGame> begun = playthrough.endlessGame();
        if (begun.isPresent()) {
            return open(worldProgress.puzzleOf(begun.get(), clock::epochDay));
        }
        EndlessRun run = progress.endless();
        PuzzleCode code = codeOf(run.round());
        return open(code, level -> Puzzle.endless(code, run.round(), level));
    }

    private PuzzleCode codeOf(int round) {
        return PuzzleCode.endless(progress.endless().seed(), round, worldProgress.variationsMet());
    }

    /** A round that is played again is played by its code. */
    private boolean isLastRoundWon(Puzzle puzzle) {
        int round = progress.endless().round();
        return round > 0 && codeOf(round - 1).equals(puzzle.code());
    }

    Destination tryOut(Level level, Destination back) {
        begin(Puzzle.practice(level));
        wayBack = back;
        editorWasLast = true;
        return playthrough.isUnderWay() ? Go.BOARD : Go.RESULT;
    }

    /** Whether the player is in the home menu or under it, and not in the puzzle that may lie behind it. */
    boolean isAtHome() {
        return isAtHome;
    }

    void isAtHome(boolean now) {
        isAtHome = now;
        toRecall = "";
    }

    /** Has the next puzzle that is begun take up a bookmark's moves. */
    void recallInNext(String moves) {
        toRecall = moves;
    }

    boolean isTryingOut() {
        return wayBack != null;
    }

    /** Whether the player has been in the editor since they last played, so that its draft lies behind the menus. */
    boolean editorWasLast() {
        return editorWasLast;
    }

    void editorWasLast(boolean last) {
        editorWasLast = last;
    }

    /** The usual destination, unless a level is being tried out. */
    Destination orWayBack(Supplier<Destination> usual) {
        Destination back = wayBack;
        if (back == null) {
            return usual.get();
        }
        wayBack = null;
        playthrough.close();
        return back;
    }

    Prompt menuPrompt(Text usual) {
        return new Prompt(Prompt.Input.MENU, wayBack == null ? usual : Text.PROMPT_BACK_TO_EDITOR);
    }

    Destination restart() {
        if (playthrough.isUnderWay()) {
            board().restart(clock.millis());
            return Go.BOARD;
        }
        Puzzle puzzle = board().session().puzzle().again();
        if (wayBack != null) {
            return tryOut(puzzle.level(), wayBack);
        }
        begin(puzzle);
        return Go.BOARD;
    }

    Destination after(Puzzle puzzle) {
        return switch (puzzle.kind()) {
            case STAGE -> worldProgress.placeOf(puzzle).map(this::afterStage).orElse(Go.HOME);
            case ENDLESS -> Go.ENDLESS;
            // With no date, a skip is the only way past a day that is too hard.
            case DAILY ->
                wasSkipped() && !clock.knowsDate() ? daily(dailies().firstOpenFrom(puzzle.day() + 1)) : Go.HOME;
            case CODE -> isLastRoundWon(puzzle) ? Go.ENDLESS : Go.HOME;
            case GUEST, PRACTICE -> orWayBack(() -> Go.RESTART);
        };
    }

    private Destination afterStage(Place place) {
        Destination next = worldProgress
                .after(place)
                .<Destination>map(after -> new Destination.OpenPuzzle(after.puzzle()))
                .orElse(Go.HOME);
        return wasSkipped() ? next : ending(place, endsGame(place) ? Go.HOME : next);
    }

    Destination pastEnding(Puzzle puzzle, Destination then) {
        return puzzle.kind() == Puzzle.PuzzleKind.STAGE && isFirstWin()
                ? worldProgress
                        .placeOf(puzzle)
                        .map(place -> ending(place, then))
                        .orElse(then)
                : then;
    }

    private Destination ending(Place place, Destination then) {
        if (endsGame(place)) {
            return Endings.ofGame(worldProgress.totals(worldProgress.mainWorlds()), painters.tempo(), then);
        }
        List<World> world = List.of(place.world());
        return worldProgress.finishes(world, place, isFirstWin())
                ? Endings.ofWorld(place.world(), worldProgress.totals(world), painters.tempo(), then)
                : then;
    }

    private boolean endsGame(Place place) {
        return worldProgress.finishes(worldProgress.mainWorlds(), place, isFirstWin());
    }

    /** A skip closes its session, and a win leaves it open. */
    private boolean wasSkipped() {
        return playthrough.session() == null;
    }

    private boolean isFirstWin() {
        Session won = playthrough.session();
        return won != null && won.isFirstWin();
    }

    private void begin(Puzzle puzzle) {
        wayBack = null;
        editorWasLast = false;
        Session session = playthrough.begin(puzzle);
        if (!toRecall.isEmpty()) {
            session.recall(movesToRecall(), toRecall.startsWith(Bookmark.HINTED));
        }
        isAtHome(false);
        board = new LiveBoard(session, painters, painters.settings(), clock.millis());
    }

    private List<Move> movesToRecall() {
        return Move.parse(toRecall.replace(Bookmark.HINTED, ""));
    }

    /** Call it only while a puzzle is open. */
    LiveBoard board() {
        return Objects.requireNonNull(board);
    }
}
