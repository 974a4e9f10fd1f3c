package deadwater.game;

import deadwater.base.device.Canvas;
import deadwater.base.device.Clock;
import deadwater.base.device.Display;
import deadwater.base.device.Handheld;
import deadwater.base.device.Pads;
import deadwater.base.device.Speaker;
import deadwater.base.jobs.Workers;
import deadwater.game.model.Bookmark;
import deadwater.game.model.Frontend;
import deadwater.game.model.OnShow;
import deadwater.game.model.Request;
import deadwater.game.progress.Autosave;
import deadwater.game.progress.KioskSeries;
import deadwater.game.progress.Progress;
import deadwater.game.screens.Destination;
import deadwater.game.screens.LanguageSetting;
import deadwater.game.screens.Painters;
import deadwater.game.screens.Screen;
import deadwater.game.screens.Settings;
import deadwater.game.session.Kiosk;
import deadwater.game.session.Owner;
import deadwater.game.session.Players;
import org.jspecify.annotations.Nullable;

/** The whole game, on one thread. A frame allocates nothing. */
public final class Game extends Program {
    private final Frontend frontend;

    private final Autosave autosave;
    private final Players players;
    private final Workers workers;
    private final Pads pads;
    private final Settings settings;
    private final Navigator navigator;
    private final ScreenManager screenManager;
    private @Nullable Request request;
    private long lastFrameAt;

    // Time as the tempo paces it, added up frame by frame so that it does not jump when the tempo changes.
    private long motionMillis;

    public Game(Handheld handheld, Frontend frontend, GameOptions options, Services services) {
        super(handheld);
        workers = services.workers();
        pads = services.pads();

        this.frontend = frontend;
        Display display = handheld.display();
        Clock clock = handheld.clock();

        autosave = new Autosave(services.store(), workers, services.log());
        Progress saved = autosave.progress();
        players = options.kiosk()
                ? new Kiosk(
                        saved,
                        KioskSeries.find(services.store(), saved, services.log()),
                        clock::epochDay,
                        clock::knowsDate)
                : new Owner(saved);
        settings = new Settings(
                display,
                handheld.speaker(),
                players.progress(),
                options.brightness(),
                options.sound(),
                new LanguageSetting(services.languages(), options.languages(), players.progress()));
        navigator = new Navigator(
                options, services, handheld, autosave, players, new Painters(display, settings), frontend);
        lastFrameAt = clock.millis();
        screenManager = new ScreenManager(
                navigator, players, lastFrameAt, new IdleWatch(options, lastFrameAt), battery, this::powerOff);
    }

    /** Opens at a bookmark. Call it before the first tick. */
    public void openAt(Bookmark first) {
        openAt(navigator.handle(first));
    }

    /** Opens somewhere other than the title or the saved game. Call it before the first tick. */
    public void openAt(Destination first) {
        screenManager.go(first, handheld.clock().millis());
    }

    /** The level on show, or null if there is none. */
    public @Nullable OnShow onShow() {
        return screenManager.onShow();
    }

    /** The way back to the puzzle or the draft on show, or null while the game is on its way somewhere. */
    public @Nullable Bookmark bookmark() {
        return navigator.whereabouts().bookmark(screenManager.ownScreen(), false);
    }

    /** The same with the moves or the draft themselves, which another game on the same store may replace. */
    public @Nullable Bookmark wholeBookmark() {
        return navigator.whereabouts().bookmark(screenManager.ownScreen(), true);
    }

    /** Whether a puzzle from a link or a trial is under way, whose moves are not in the save. */
    public boolean hasUnsavedPuzzle() {
        return navigator.hasUnsavedPuzzle();
    }

    /** For a system that asks for little motion. The player can still switch calm motion off in the menu. */
    public void preferCalm(boolean calm) {
        settings.preferCalm(calm);
    }

    /** Whether ending the game now would lose a level or progress, because the store refuses them. */
    public boolean isLosingWork() {
        return navigator.isLosingWork();
    }

    /** Writes all that is still to be written, for a host that may be stopped without warning from now on. */
    public void saveNow() {
        autosave.flush();
        navigator.flush();
        pads.flush();
        workers.finishSaving();
    }

    /** Ends a kiosk's visit, and saves. */
    @Override
    protected void finish() {
        players.leave();
        saveNow();
        navigator.logUnwritten();
    }

    @Override
    protected boolean takeNews(long now) {
        boolean delivered = workers.deliver();
        request = frontend.takeRequest();
        // A kiosk's visitor is never asked for a pad's buttons.
        boolean lessonChanged = players.ownsDevice() && screenManager.showLesson(pads.tick(now));
        return delivered || lessonChanged || request != null;
    }

    @Override
    protected void update(int buttonsDown, long now) {
        motionMillis += settings.tempo().paced(now) - settings.tempo().paced(lastFrameAt);
        lastFrameAt = now;
        screenManager.update(buttonsDown, request, now);
    }

    @Override
    protected void draw(Canvas canvas, long now) {
        screen().draw(canvas, now, settings.tempo().beats(now - screenManager.freshSince()));
    }

    @Override
    protected void afterFrame(long now) {
        frontend.watch(screen(), screenManager.animation(), motionMillis);
        navigator.tick(now);
        autosave.tick(now);
        frontend.noteLosingWork(isLosingWork());
    }

    @Override
    protected boolean isAsleep() {
        return screenManager.isAsleep();
    }

    @Override
    protected boolean isUnseen() {
        return frontend.isResting();
    }

    @Override
    protected Speaker speaker() {
        return settings;
    }

    Screen screen() {
        return screenManager.screen();
    }
}
