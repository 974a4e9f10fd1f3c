package deadwater.game;

import deadwater.core.Level;
import deadwater.device.Clock;
import deadwater.device.Handheld;
import deadwater.device.Pads;
import deadwater.device.WallChoice;
import deadwater.puzzle.generate.PuzzleCode;
import deadwater.puzzle.solve.Searches;
import deadwater.save.Autosave;
import deadwater.save.Preferences;
import deadwater.save.Progress;
import deadwater.screens.Adjustments;
import deadwater.screens.Destination;
import deadwater.screens.Go;
import deadwater.screens.Painters;
import deadwater.screens.Screen;
import deadwater.screens.WaitScreen;
import deadwater.screens.editor.EditorDoor;
import deadwater.screens.lesson.Intro;
import deadwater.screens.lesson.Lessons;
import deadwater.screens.menu.MainMenus;
import deadwater.screens.menu.MapMenus;
import deadwater.screens.menu.WallsScreen;
import deadwater.screens.play.Hints;
import deadwater.screens.play.LabScreen;
import deadwater.screens.play.PlayScreen;
import deadwater.screens.play.ResultScreen;
import deadwater.screens.show.AttractLoop;
import deadwater.screens.show.PadScreen;
import deadwater.screens.show.Slide;
import deadwater.screens.show.Slideshow;
import deadwater.screens.show.TitleScreen;
import deadwater.session.Journey;
import deadwater.session.LateStars;
import deadwater.session.Library;
import deadwater.session.Place;
import deadwater.session.Players;
import deadwater.session.Playthrough;
import deadwater.session.Puzzle;
import deadwater.session.Session;
import deadwater.view.AnimatedBoard;
import deadwater.view.art.Icon;
import deadwater.view.model.Request;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The one place that knows how the screens follow one another. It turns a {@link Destination} into a screen. */
final class Navigator {
    private static final int WARNING_MILLIS = 2_500;

    private final GameOptions options;
    private final Clock clock;
    private final Autosave autosave;
    private final Players players;
    private final Progress progress;
    private final Searches searches;
    private final Adjustments adjustments;
    private final Painters painters;
    private final EditorDoor editor;
    private final Library library;
    private final Journey journey;
    private final Playthrough playthrough;
    private final PuzzleRoutes puzzles;
    private final MapMenus map;
    private final MainMenus menus;
    private final LateStars lateStars;

    private boolean warnedOfSaving;

    Navigator(
            GameOptions options,
            Services services,
            Handheld handheld,
            Autosave autosave,
            Players players,
            Painters painters) {
        this.options = options;
        clock = handheld.clock();
        this.autosave = autosave;
        this.players = players;
        this.painters = painters;
        searches = new Searches(services.workers(), services.oracles());
        editor = new EditorDoor(services.store(), services.workers(), services.log(), searches, painters);
        adjustments = painters.adjustments();
        progress = players.progress();
        library = new Library(
                services.shelf(), options.playlist(), services.workers(), services.log(), autosave.progress());
        journey = new Journey(progress, library);
        playthrough = new Playthrough(players, journey, searches);
        Lessons lessons = new Lessons(painters, searches, clock);
        puzzles = new PuzzleRoutes(
                progress, journey, playthrough, searches, painters, clock, new Intro(journey, painters, lessons));
        map = new MapMenus(library, journey, progress, adjustments);
        menus = new MainMenus(
                players,
                playthrough,
                painters,
                map,
                lessons::menu,
                this::isLosingWork,
                clock,
                services.pads(),
                handheld.power());
        lateStars = new LateStars(progress, journey, searches);
    }

    /** Lets the work go on that no screen is waiting for. */
    void tick(long now) {
        lateStars.tick();
        editor.tick(now);
    }

    /** Whether ending the game now would lose a level or progress. Allocates nothing. */
    boolean isLosingWork() {
        return editor.isLosingWork() || (autosave.hasFailed() && players.ownsDevice() && progress.hasChanged());
    }

    void logUnkept() {
        editor.logUnkept();
    }

    /** Starts to write the editor's last changes. */
    void flush() {
        editor.flush();
    }

    /** Takes any destination but {@link Go#NOWHERE} and {@link Go#POWER_OFF}, which are no screens. */
    Screen reach(Destination destination) {
        return destination instanceof Screen screen ? screen : reach(stepTowards(destination));
    }

    /** Where a request leads that is not for the screen on show. */
    Destination handle(Request request) {
        if (request instanceof Request.Editing editing) {
            // The editor takes it even if its screen has just gone, so that no last letter or stroke is lost.
            editor.apply(editing.edit());
        }
        if (request instanceof Request.OpenStage stage) {
            return journey.placeOf(stage.id())
                    .map(place -> puzzles.open(place.puzzle()))
                    .orElse(Go.NOWHERE);
        }
        if (request instanceof Request.PlayCode pasted) {
            return asGuest(pasted.code());
        }
        if (request instanceof Request.PlayAdded added) {
            return WaitScreen.until(library.readAgain()::isDone, () -> onTheMap(added.level()), Go.HOME);
        }
        return request instanceof Request.PlayLevel dropped
                ? puzzles.openBriefly(Puzzle.guest(dropped.level(), null))
                : Go.NOWHERE;
    }

    Screen attractLoop() {
        return new AttractLoop(journey.repertoire(), searches, painters, () -> players.bestOn(clock.epochDay()));
    }

    Screen padLesson(Pads.Lesson lesson) {
        return new PadScreen(lesson, adjustments.tempo());
    }

    /** The board of the open puzzle, which a frontend keeps in view behind menus and cards. */
    @Nullable
    AnimatedBoard openBoard() {
        return playthrough.session() == null ? null : puzzles.board().animation();
    }

    @Nullable
    Puzzle openPuzzle() {
        Session session = playthrough.session();
        return session == null ? null : session.puzzle();
    }

    boolean isPlaying() {
        return playthrough.isUnderWay();
    }

    private Destination stepTowards(Destination destination) {
        if (destination instanceof Destination.OpenPuzzle open) {
            return puzzles.open(open.puzzle());
        }
        if (destination instanceof Destination.OpenCode open) {
            return puzzles.open(open.code(), level -> puzzles.dailies().dialled(open.code(), level));
        }
        if (destination instanceof Destination.OpenDaily daily) {
            return puzzles.daily(daily.epochDay());
        }
        if (destination instanceof Destination.After after) {
            return puzzles.after(after.puzzle());
        }
        if (destination instanceof Destination.PastEnding past) {
            return puzzles.pastEnding(past.puzzle(), past.then());
        }
        if (destination instanceof Destination.TryOut trial) {
            return puzzles.tryOut(trial.level(), trial.back());
        }
        if (destination instanceof Destination.OpenEditor edit) {
            return editor.enter(edit.first());
        }
        return switch ((Go) destination) {
            case START -> WaitScreen.until(library::isReady, this::start, Go.START);
            case TITLE -> title();
            case PAST_TITLE -> progress.levelsWon() == 0 && progress.endless().round() == 0 ? Go.PLAY_ON : Go.HOME;
            case HOME -> puzzles.orWayBack(menus::home);
            case OUT_OF_HOME -> playthrough.isUnderWay() ? Go.BOARD : Go.TITLE;
            case PLAY_ON -> playOn();
            case ENDLESS -> puzzles.endlessRound();
            case BOARD -> board();
            case PAUSE ->
                puzzles.orWayBack(() -> menus.pause(puzzles.board().session().puzzle()));
            case HINT -> new Hints(puzzles.board(), searches, adjustments, clock, Go.BOARD).ask();
            case LAB -> new LabScreen(puzzles.board().animation(), painters, Go.BOARD);
            case RESTART -> puzzles.restart();
            case RESULT -> WaitScreen.until(puzzles.board().session().best()::isDone, this::result, Go.HOME);
            case NEXT_VISITOR -> nextVisitor();
            case ERASED -> erased();
            case NOWHERE, POWER_OFF -> throw new IllegalArgumentException(destination + " is no screen");
        };
    }

    private Destination board() {
        puzzles.board().animation().showSearch(adjustments.showsSearch());
        return new PlayScreen(puzzles.board(), playthrough.isPlanMode(), puzzles.menuPrompt("menu"));
    }

    private Destination start() {
        library.lookForMissing();
        puzzles.welcomeStranger();
        adjustments.apply();
        adjustments.showSearch(false);
        Level level = options.level();
        PuzzleCode code = options.code();
        if (level != null) {
            return puzzles.openBriefly(Puzzle.guest(level, null));
        }
        if (code != null) {
            return asGuest(code);
        }
        boolean wallsAreUnasked = painters.display().wallChoice() == WallChoice.AT_FIRST_START
                && progress.preferences().walls() == Preferences.ChosenWalls.NOT_YET;
        if (wallsAreUnasked && players.ownsDevice()) {
            return new WallsScreen(painters, Go.START);
        }
        return puzzles.savedGame().orElse(Go.TITLE);
    }

    private Destination onTheMap(Level level) {
        return puzzles.openBriefly(
                journey.placeOf(level).map(Place::puzzle).orElseGet(() -> Puzzle.guest(level, null)));
    }

    private Destination asGuest(PuzzleCode code) {
        return puzzles.generate(code, made -> puzzles.openBriefly(Puzzle.guest(made, code)));
    }

    private Destination nextVisitor() {
        players.leave(clock.epochDay());
        return Go.START;
    }

    private Destination title() {
        playthrough.close();
        return new TitleScreen();
    }

    private Destination erased() {
        progress.erase();
        puzzles.welcomeStranger();
        return Go.TITLE;
    }

    private Destination playOn() {
        if (playthrough.isBetweenRounds()) {
            return whereStopped();
        }
        return playthrough.isUnderWay() ? Go.BOARD : puzzles.savedGame().orElseGet(this::whereStopped);
    }

    private Destination whereStopped() {
        return journey.whereStopped().map(next -> puzzles.open(next.puzzle())).orElseGet(() -> map.worlds(Go.HOME));
    }

    private Destination result() {
        Session won = puzzles.board().session();

        Screen result = new ResultScreen(won, puzzles.dailies(), puzzles.menuPrompt("home"));
        // A handheld has no log in sight, so it says once, after a win, that the win was not saved.
        boolean warn = autosave.hasFailed() && !warnedOfSaving && players.ownsDevice();
        warnedOfSaving = autosave.hasFailed();
        Slide warning = Slide.card(WARNING_MILLIS, Icon.UNSAVED, "SAVE", "Progress is not being saved.");
        return warn ? new Slideshow(List.of(warning), adjustments.tempo(), result) : result;
    }
}
