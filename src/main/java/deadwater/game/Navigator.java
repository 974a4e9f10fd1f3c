package deadwater.game;

import deadwater.base.device.Clock;
import deadwater.base.device.Handheld;
import deadwater.base.device.Pads;
import deadwater.base.device.WallChoice;
import deadwater.base.text.Text;
import deadwater.game.editor.Edit;
import deadwater.game.model.Bookmark;
import deadwater.game.model.Frontend;
import deadwater.game.model.Request;
import deadwater.game.progress.Autosave;
import deadwater.game.progress.Preferences;
import deadwater.game.progress.Progress;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Go;
import deadwater.game.screens.Painters;
import deadwater.game.screens.Screen;
import deadwater.game.screens.Settings;
import deadwater.game.screens.WaitScreen;
import deadwater.game.screens.editor.EditorEntry;
import deadwater.game.screens.lesson.Intro;
import deadwater.game.screens.lesson.Lessons;
import deadwater.game.screens.menu.LanguageMenu;
import deadwater.game.screens.menu.MainMenus;
import deadwater.game.screens.menu.MapMenus;
import deadwater.game.screens.menu.MenuScreen;
import deadwater.game.screens.menu.SettingsMenu;
import deadwater.game.screens.menu.WallsScreen;
import deadwater.game.screens.play.Hints;
import deadwater.game.screens.play.LabScreen;
import deadwater.game.screens.play.Opening;
import deadwater.game.screens.play.PlayScreen;
import deadwater.game.screens.play.ResultScreen;
import deadwater.game.screens.show.AttractLoop;
import deadwater.game.screens.show.Invitations;
import deadwater.game.screens.show.PadScreen;
import deadwater.game.screens.show.Slide;
import deadwater.game.screens.show.Slideshow;
import deadwater.game.screens.show.TitleScreen;
import deadwater.game.session.Catalog;
import deadwater.game.session.MissingPars;
import deadwater.game.session.Place;
import deadwater.game.session.Players;
import deadwater.game.session.Playthrough;
import deadwater.game.session.Puzzle;
import deadwater.game.session.Session;
import deadwater.game.session.WorldProgress;
import deadwater.game.transfer.Receipt;
import deadwater.leds.art.Icon;
import deadwater.rules.Level;
import deadwater.rules.campaign.Campaign;
import deadwater.rules.generate.PuzzleCode;
import deadwater.rules.solve.Searches;
import java.util.List;

/** The one place that knows how the screens follow one another. It turns a {@link Destination} into a screen. */
final class Navigator {
    private static final int WARNING_MILLIS = 2_500;

    private final GameOptions options;
    private final Clock clock;
    private final Frontend frontend;
    private final Autosave autosave;
    private final Players players;
    private final Progress progress;
    private final Searches searches;
    private final Settings settings;
    private final Painters painters;
    private final EditorEntry editor;
    private final Catalog catalog;
    private final WorldProgress worldProgress;
    private final Playthrough playthrough;
    private final PuzzleRoutes puzzles;
    private final MapMenus map;
    private final MainMenus menus;
    private final MissingPars missingPars;
    private final Transfers transfers;
    private final Bookmarks bookmarks;
    private final Whereabouts whereabouts;

    private boolean warnedOfSaving;

    Navigator(
            GameOptions options,
            Services services,
            Handheld handheld,
            Autosave autosave,
            Players players,
            Painters painters,
            Frontend frontend) {
        this.frontend = frontend;
        this.options = options;
        clock = handheld.clock();
        this.autosave = autosave;
        this.players = players;
        this.painters = painters;
        searches = new Searches(services.workers(), services.searchServices());
        editor = new EditorEntry(services.store(), services.workers(), services.log(), searches, painters);
        settings = painters.settings();
        progress = players.progress();
        catalog = new Catalog(
                services.userLevels(), options.playlist(), services.workers(), services.log(), autosave.progress());
        worldProgress = new WorldProgress(progress, catalog);
        playthrough = new Playthrough(players, worldProgress, searches);
        Lessons lessons = new Lessons(painters, searches, clock, progress);
        puzzles = new PuzzleRoutes(
                progress,
                worldProgress,
                playthrough,
                searches,
                painters,
                clock,
                new Intro(worldProgress, painters, lessons));
        map = new MapMenus(catalog, worldProgress, progress, settings, painters.display()::shades);
        menus = new MainMenus(
                players,
                playthrough,
                painters,
                map,
                lessons::menu,
                this::isLosingWork,
                clock,
                new SettingsMenu(players, painters, services.pads(), frontend),
                handheld.power(),
                frontend);
        missingPars = new MissingPars(progress, worldProgress, searches);
        transfers = new Transfers(
                services, autosave, catalog, worldProgress, editor, settings, clock, players.ownsDevice());
        bookmarks = new Bookmarks(puzzles, worldProgress, catalog, map, this::home, players.ownsDevice());
        whereabouts = new Whereabouts(puzzles, playthrough, editor);
        transfers.watchDataFolder();
    }

    /** Lets the work go on that no screen is waiting for. */
    void tick(long now) {
        puzzles.tick(now);
        missingPars.tick();
        editor.tick(now);
        transfers.tick();
    }

    /** Whether ending the game now would lose a level or progress. Allocates nothing. */
    boolean isLosingWork() {
        return editor.isLosingWork() || (autosave.hasFailed() && players.ownsDevice() && progress.hasChanged());
    }

    void logUnwritten() {
        editor.logUnwritten();
    }

    /** Starts to write the editor's last changes. */
    void flush() {
        editor.flush();
    }

    /** Takes any destination but {@link Go#NOWHERE} and {@link Go#POWER_OFF}, which are no screens. */
    Screen reach(Destination destination) {
        return destination instanceof Screen screen ? transfers.showing(screen) : reach(stepTowards(destination));
    }

    /** Where a request leads that is not for the screen on show. */
    Destination handle(Request request) {
        if (request instanceof Request.ApplyEdit editing) {
            // The editor takes it even if its screen has just gone, so that no last letter or stroke is lost.
            editor.apply(editing.edit());
        }
        if (request instanceof Request.TakeIn brought && players.ownsDevice()) {
            transfers.takeIn(brought);
        }
        if (request instanceof Request.BackUp wanted && players.ownsDevice()) {
            transfers.backUp(wanted);
        }
        if (request instanceof Request.OpenStage stage) {
            return bookmarks.stage(stage.id());
        }
        if (request instanceof Bookmark mark) {
            return bookmarks.follow(mark);
        }

        if (request instanceof Request.ShowAdded added) {
            return show(added.level());
        }
        return request instanceof Request.PlayLevel dropped
                ? puzzles.openBriefly(Puzzle.guest(dropped.level(), null))
                : Go.NOWHERE;
    }

    /** The screen is the one that waits under it. */
    Screen attractLoop(Screen under) {
        return new AttractLoop(
                worldProgress.demoStages(),
                searches,
                painters,
                players.ownsDevice()
                        ? List.of(TitleScreen.slide(options.exhibit()))
                        : Invitations.slides(
                                options.exhibit(),
                                painters,
                                slide -> under instanceof LanguageMenu choice ? choice.under(slide) : slide),
                () -> players.bestOn(clock.epochDay()));
    }

    Screen padLesson(Pads.Teaching lesson) {
        return new PadScreen(lesson, settings.tempo());
    }

    Whereabouts whereabouts() {
        return whereabouts;
    }

    boolean hasUnsavedPuzzle() {
        return playthrough.hasUnsavedPuzzle();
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
        if (destination instanceof Opening opening) {
            if (!playthrough.isUnderWay()) {
                return Go.RESULT;
            }
            return opening.over(board(), puzzles.board());
        }
        if (destination instanceof Destination.Noting noting) {
            noting.note().run();
            return noting.then();
        }
        if (destination instanceof Destination.TryOut trial) {
            return puzzles.tryOut(trial.level(), trial.back());
        }
        if (destination instanceof Destination.OpenEditor edit) {
            whereabouts.enterEditor();
            return editor.enter(edit.first(), edit.then());
        }
        return switch ((Go) destination) {
            case START -> WaitScreen.until(catalog::isReady, this::start, Go.START);
            case TITLE -> title();
            case PAST_TITLE -> progress.levelsWon() == 0 && progress.endless().round() == 0 ? Go.PLAY_ON : Go.HOME;
            case HOME -> puzzles.orWayBack(this::home);
            case OUT_OF_HOME -> playthrough.isUnderWay() ? Go.BOARD : Go.TITLE;
            case PLAY_ON -> playOn();
            case ENDLESS -> puzzles.endlessRound();
            case BOARD -> board();

            case PAUSE ->
                puzzles.orWayBack(() -> menus.pause(puzzles.board().session().puzzle()));
            case HINT -> new Hints(puzzles.board(), searches, settings, clock, board()).ask();
            case LAB -> new LabScreen(puzzles.board().animation(), painters, Go.BOARD);
            case RESTART -> puzzles.restart();
            case RESULT -> WaitScreen.until(puzzles.board().session()::isSearchOver, this::result, Go.HOME);
            case IN_NEW_LANGUAGE -> inNewLanguage();
            case NEXT_VISITOR -> nextVisitor();
            case ERASED -> erased();
            case NOWHERE, POWER_OFF -> throw new IllegalArgumentException(destination + " is no screen");
        };
    }

    private MenuScreen home() {
        MenuScreen home = menus.home();
        whereabouts.goHome(home);
        return home;
    }

    private Screen board() {
        puzzles.isAtHome(false);
        puzzles.editorWasLast(puzzles.isTryingOut());
        puzzles.board().animation().showSearch(settings.showsSearch());
        return new PlayScreen(puzzles.board(), playthrough.isPlanMode(), puzzles.menuPrompt(Text.PROMPT_MENU));
    }

    private Destination start() {
        frontend.startVisit();
        catalog.lookForMissing();
        puzzles.resetForNewPlayer();
        settings.apply();
        settings.showSearch(false);
        Level level = options.level();
        PuzzleCode code = options.code();
        if (level != null) {
            return puzzles.openBriefly(Puzzle.guest(Campaign.translated(level), null));
        }
        if (code != null) {
            return puzzles.openGuest(code);
        }
        boolean wallsAreUnasked = painters.display().wallChoice() == WallChoice.AT_FIRST_START
                && progress.preferences().walls() == Preferences.ChosenWalls.NOT_YET;
        if (wallsAreUnasked && players.ownsDevice()) {
            return new WallsScreen(painters, Go.START);
        }
        return puzzles.savedGame().orElse(Go.TITLE);
    }

    private Destination show(Receipt.FirstLevel added) {
        if (whereabouts.isInEditor()) {
            return new Destination.OpenEditor(
                    added.stored() == null ? Edit.paste(added.text()) : Edit.open(added.stored()));
        }
        Level level = added.playable();
        return level == null
                ? Go.NOWHERE
                : WaitScreen.until(catalog.readAgain()::isDone, () -> onTheMap(level), Go.HOME);
    }

    private Destination onTheMap(Level level) {
        return puzzles.openBriefly(
                worldProgress.placeOf(level).map(Place::puzzle).orElseGet(() -> Puzzle.guest(level, null)));
    }

    private Destination nextVisitor() {
        players.leave();
        return Go.START;
    }

    private Destination title() {
        puzzles.isAtHome(false);
        puzzles.editorWasLast(false);
        playthrough.close();
        return !players.ownsDevice() && settings.language().configured().size() > 1
                ? LanguageMenu.forVisitor(options.exhibit(), settings, Go.PAST_TITLE)
                : new TitleScreen(options.exhibit());
    }

    private Destination inNewLanguage() {
        Session open = playthrough.session();
        if (open == null || !playthrough.isUnderWay() || puzzles.editorWasLast()) {
            return Go.HOME;
        }
        // A saved puzzle is opened again for its name's sake.
        return open.puzzle().isSaved() ? puzzles.savedGame().orElse(Go.BOARD) : Go.BOARD;
    }

    private Destination erased() {
        progress.erase();
        puzzles.resetForNewPlayer();
        return Go.TITLE;
    }

    private Destination playOn() {
        if (playthrough.isBetweenRounds()) {
            return whereStopped();
        }
        return playthrough.isUnderWay() ? Go.BOARD : puzzles.savedGame().orElseGet(this::whereStopped);
    }

    private Destination whereStopped() {
        return worldProgress
                .whereStopped()
                .map(next -> puzzles.open(next.puzzle()))
                .orElseGet(() -> map.worlds(Go.HOME));
    }

    private Destination result() {
        Session won = puzzles.board().session();

        Screen result =
                new ResultScreen(won, puzzles.dailies(), painters, transfers, puzzles.menuPrompt(Text.PROMPT_HOME));
        // A handheld has no log in sight, so it says once, after a win, that the win was not saved.
        boolean warn = autosave.hasFailed() && !warnedOfSaving && players.ownsDevice();
        warnedOfSaving = autosave.hasFailed();
        Slide warning =
                Slide.card(WARNING_MILLIS, Icon.UNSAVED, Text.UNSAVED_PROGRESS_LED.get(), Text.UNSAVED_PROGRESS.get());
        return warn ? new Slideshow(List.of(warning), settings.tempo(), result) : result;
    }
}
