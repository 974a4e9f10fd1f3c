package deadwater.hosts.web;

import deadwater.base.device.Buttons;
import deadwater.base.device.Clock;
import deadwater.base.device.DirectionFilter;
import deadwater.base.device.Handheld;
import deadwater.base.device.MergedButtons;
import deadwater.base.device.Power;
import deadwater.base.device.Watchdog;
import deadwater.base.text.Languages;
import deadwater.base.text.Text;
import deadwater.game.Game;
import deadwater.game.GameOptions;
import deadwater.game.Services;
import deadwater.game.model.Bookmark;
import deadwater.game.model.Choice;
import deadwater.game.model.Content;
import deadwater.game.model.MenuModel;
import deadwater.game.model.OnShow;
import deadwater.game.transfer.UserLevelsReader;
import deadwater.gui.picture.ScreenCopy;
import deadwater.hosts.web.work.BrowserStore;
import deadwater.hosts.web.work.PageWorkers;
import deadwater.leds.driver.EmulatedPanel;
import deadwater.leds.driver.PanelKind;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLDocument;

/** Wires the game to the browser, and ticks it for as long as the page can be seen. */
final class Page implements Clock {
    @JSFunctor
    private interface PageQuestion extends JSObject {
        boolean answer();
    }

    private final Messages messages = new Messages();
    private final Address address = Address.current();
    private final PageConfig config = new PageConfig(address);
    private final PageHistory history = new PageHistory(address, messages);
    private final BrowserStore store = new BrowserStore();
    private final PageWorkers workers = new PageWorkers(messages::warn, this::wake);
    private final PageGui gui;
    private final Game game;
    private ScreenCopy recorded = ScreenCopy.FIRST;
    private int timer;
    private boolean running;
    private boolean askedToPersist;
    // The game's time stands still while the page is hidden, so that nobody comes back to a sleeping game.
    private double unseenMillis;
    private double hiddenAt;

    Page() {
        GameOptions options = config.options();
        EmulatedPanel panel = new EmulatedPanel(config.panel(), PanelKind.SCREEN);
        gui = new PageGui(
                panel,
                options.kiosk(),
                messages,
                new PageGui.PageServices(address, store, this::onShow, this::tickAfterEvent));
        Gamepads pads = new Gamepads(store, workers, messages::complain, this, gui::usePad);
        Buttons buttons = new MergedButtons(gui.buttons(), new DirectionFilter(pads));
        game = new Game(
                new Handheld(panel, buttons, new Beeper(), this, Power.NO_SWITCH, Watchdog.NONE),
                gui,
                options,
                new Services(
                        store,
                        () -> UserLevelsReader.read(store.folder("")),
                        workers,
                        messages::warn,
                        pads,
                        workers::searchService,
                        new Languages(List.of(browserLanguages().split(",", 0)), List.of())));
        if (store.isBlocked() && !options.kiosk()) {
            messages.complain(Text.TOOLBAR_STORAGE_BLOCKED.get());
        }
    }

    private @Nullable OnShow onShow() {
        return game.onShow();
    }

    void start() {
        PageFiles files = new PageFiles(gui, messages);
        files.listen();
        if (!gui.isKiosk()) {
            new Toolbar(game, gui, files, messages).listen();
            new PanelChooser(address, history).listen();
            Bookmark first = history.destination().orElse(Bookmark.HOME);
            // The bare address returns to a game in progress, if there is one.
            if (!first.equals(Bookmark.HOME) || first.equals(game.bookmark())) {
                game.openAt(first);
            }
            history.listen(mark -> {
                gui.ask(mark);
                play();
            });
        }
        gui.listen(config.view());
        config.mistakes().forEach(messages::complain);
        offerIsIdle(this::isIdle);
        Dom.follow("(prefers-reduced-motion: reduce)", reduce -> {
            game.preferCalm(reduce);
            gui.keepStill(reduce);
        });
        Window.current().addEventListener("beforeunload", (Event event) -> {
            saveNow();
            if (game.isLosingWork() && !gui.isKiosk()) {
                // The browser then asks whether to leave.
                event.preventDefault();
            }
        });
        Window.current().addEventListener("pagehide", (Event event) -> {
            saveNow();
            Bookmark whole = game.wholeBookmark();
            if (gui.isKiosk()) {
                // This counts the visit that is under way.
                game.close();
            } else if (whole != null) {
                history.leave(whole);
            }
        });
        HTMLDocument.current().addEventListener("visibilitychange", (Event event) -> followVisibility());
        followVisibility();
        gui.paintNow();
    }

    private void followVisibility() {
        if (running && Dom.isHidden()) {
            Window.clearTimeout(timer);
            hiddenAt = Performance.now();
            running = false;
            // A phone may end a hidden page without another word.
            saveNow();
        } else if (!running && !Dom.isHidden()) {
            unseenMillis += Performance.now() - hiddenAt;
            running = true;
            if (gui.isKiosk()) {
                keepScreenOn();
            }
            tick();
        }
    }

    /** Ticks the game, and again for each key or stroke that waits. Returns when to tick next. */
    private long play() {
        long next;
        do {
            next = game.tick(millis());
        } while (hasWaitingInput());
        return next;
    }

    private boolean hasWaitingInput() {
        return gui.buttons().nextPollAt(millis()) != Clock.NEVER;
    }

    private void saveNow() {
        if (hasWaitingInput()) {
            play();
        }
        game.saveNow();
        recordAddress();
    }

    private void tick() {
        try {
            tickIn(play() - millis());
            // A draft gets its name in a job, which the screen may not show.
            if (history.isBehind() || !gui.screen().equals(recorded) || recorded.content() instanceof Content.Editing) {
                recordAddress();
            }
        } catch (RuntimeException fault) {
            game.saveNow();
            messages.complain(Text.TOOLBAR_CRASHED.with(fault));
        }
        messages.showKeeping(gui.isKiosk() || (!store.isBlocked() && !game.isLosingWork()));
        if (!askedToPersist && !gui.isKiosk() && gui.screen().content() instanceof Content.Result) {
            askedToPersist = true;
            BrowserStore.askToPersist();
        }
    }

    /** Whether loading the page again would interrupt nothing and lose nothing. */
    private boolean isIdle() {
        Bookmark mark = game.bookmark();
        if (mark == null || store.isBlocked() || game.isLosingWork()) {
            return false;
        }
        Content content = gui.screen().content();
        boolean isTitle = content == Content.Plain.TITLE;
        boolean isHomeMenu = content instanceof MenuModel menu && menu.indexOf(Choice.PLAY_ON) == 0;
        return switch (mark.kind()) {
            case HOME ->
                gui.isKiosk()
                        ? isTitle || content == Content.Plain.DEMONSTRATION
                        : !gui.screen().takesDigits();
            case HOME_MENU -> !gui.isKiosk() && isHomeMenu && !game.hasUnsavedPuzzle();
            case STAGE, DAY, CODE, ENDLESS -> !gui.isKiosk() && isTitle;
            default -> false;
        };
    }

    private void recordAddress() {
        Bookmark mark = gui.isKiosk() ? null : game.bookmark();
        if (mark != null) {
            recorded = gui.screen();
            history.record(mark, game.onShow());
        }
    }

    /** A timer might fire after the next frame, and a key should show on it. */
    private void tickAfterEvent() {
        afterEvent(ignored -> {
            if (running) {
                tick();
            }
        });
    }

    private void tickIn(long millis) {
        Window.clearTimeout(timer);
        if (running) {
            timer = Window.setTimeout(this::tick, (int) Math.max(0, millis));
        }
    }

    @Override
    public void sleep(int millis) {
        throw new UnsupportedOperationException("a page cannot wait");
    }

    @Override
    public void wake() {
        tickIn(0);
    }

    @Override
    public long millis() {
        return (long) ((running ? Performance.now() : hiddenAt) - unseenMillis);
    }

    @Override
    public long epochDay() {
        return today();
    }

    @JSBody(params = "then", script = "queueMicrotask(function () { then(null); });")
    private static native void afterEvent(Dom.Callback<JSObject> then);

    /** For a site's script, which brings in a new release. */
    @JSBody(params = "question", script = "deadwater.isIdle = function () { return !!question(); };")
    private static native void offerIsIdle(PageQuestion question);

    /** The browser lets go of the lock whenever the page is hidden. */
    @JSBody(script = "if (navigator.wakeLock) navigator.wakeLock.request('screen').catch(function () {});")
    private static native void keepScreenOn();

    @JSBody(script = "return navigator.languages.join();")
    private static native String browserLanguages();

    @JSBody(script = "var now = new Date(); return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 864e5;")
    private static native int today();
}
