package deadwater.hosts.web;
import java.util.List;
import deadwater.base.text.Languages;

import deadwater.base.device.Buttons;
import deadwater.base.device.Clock;
import deadwater.base.device.DirectionFilter;
import deadwater.base.device.Handheld;
import deadwater.base.device.MergedButtons;
import deadwater.base.device.Pads;
import deadwater.base.device.Power;
import deadwater.base.device.Watchdog;
import deadwater.base.text.Text;
import deadwater.game.Game;
import deadwater.game.GameOptions;
import deadwater.game.Services;
import deadwater.game.model.OnShow;
import deadwater.game.screens.Destination;
import deadwater.game.transfer.UserLevelsReader;
import deadwater.hosts.web.work.BrowserStore;
import deadwater.hosts.web.work.PageWorkers;
import deadwater.leds.driver.EmulatedPanel;
import deadwater.leds.driver.PanelKind;
import deadwater.rules.link.Link;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLDocument;

/** Wires the game to the browser, and ticks it for as long as the page can be seen. */
final class Page implements Clock {
    private static final int BRIGHTNESS = 2;
    private static final int ATTRACT_AFTER_SECONDS = 120;
    private static final int SLEEP_AFTER_SECONDS = 600;

    private final Messages messages = new Messages();
    private final Address address = new Address(messages);
    private final BrowserStore store = new BrowserStore();
    private final PageWorkers workers = new PageWorkers(messages::complain, this::wake);
    private final PageGui gui;
    private final Game game;
    private int timer;
    private boolean running;
    private boolean wasSaved;
    private boolean wasEditing;
    // The game's time stands still while the page is hidden, so that nobody comes back to a sleeping game.
    private double unseenMillis;
    private double hiddenAt;

    Page() {
        if (store.isBlocked()) {
            messages.complain(Text.TOOLBAR_STORAGE_BLOCKED.get());
        }
        EmulatedPanel panel = new EmulatedPanel(address.panel(), PanelKind.SCREEN);
        gui = new PageGui(panel, messages, this::wake);
        Buttons buttons = new MergedButtons(gui.buttons(), new DirectionFilter(new Gamepads(this::wake)));
        game = new Game(
                new Handheld(panel, buttons, new Beeper(), this, Power.NO_SWITCH, Watchdog.NONE),
                gui,
                options(address.link().orElse(null)),
                new Services(
                        store,
                        () -> UserLevelsReader.read(store.folder("")),
                        workers,
                        messages::complain,
                        Pads.NONE,
                        workers::searchService, new Languages(List.of(browserLanguages().split(",", 0)), List.of())));
        if (Address.wasEditing()) {
            game.openAt(Destination.OpenEditor.AS_LEFT);
        }
    }

    private GameOptions options(@Nullable Link link) {
        return new GameOptions(
                BRIGHTNESS,
                false,
                ATTRACT_AFTER_SECONDS,
                SLEEP_AFTER_SECONDS,
                true,
                "",
                link instanceof Link.ToLevel to ? to.level() : null,
                link instanceof Link.ToCode to ? to.code() : null);
    }

    void start() {
        PageFiles files = new PageFiles(gui, messages);
        files.listen();
        gui.listen();
        new Toolbar(game, gui, files, messages).listen();
        address.offerPanels();
        Dom.follow("(prefers-reduced-motion: reduce)", reduce -> {
            game.preferCalm(reduce);
            gui.keepStill(reduce);
        });
        Window.current().addEventListener("hashchange", (Event event) -> {
            messages.clear();
            address.link().ifPresent(gui.input()::open);
            wasEditing = false;
        });
        Window.current().addEventListener("beforeunload", (Event event) -> {
            saveNow();
            if (game.isLosingWork()) {
                // The browser then asks whether to leave.
                event.preventDefault();
            }
        });
        Window.current().addEventListener("pagehide", (Event event) -> saveNow());
        HTMLDocument.current().addEventListener("visibilitychange", (Event event) -> followVisibility());
        followVisibility();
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
            wake();
        }
    }

    /** Each key and stroke waits for a tick of its own, and none that has come may be left out of the save. */
    private void saveNow() {
        while (gui.buttons().nextPollAt(millis()) != Clock.NEVER) {
            game.tick(millis());
        }
        game.saveNow();
    }

    private void tick() {
        try {
            tickIn(game.tick(millis()) - millis());
        } catch (RuntimeException fault) {
            game.saveNow();
            messages.complain(Text.TOOLBAR_CRASHED.with(fault));
        }
        messages.showKeeping(!store.isBlocked() && !game.isLosingWork());
        OnShow level = game.onShow();
        if (level != null) {
            updateAddress(level);
        }
    }

    private void updateAddress(OnShow level) {
        boolean isSaved =
                level instanceof OnShow.Played played && played.puzzle().isSaved();
        // A copy that has not been changed is stored nowhere, so its link must stay.
        boolean isEditing = level instanceof OnShow.Viewed
                ? wasEditing
                : level instanceof OnShow.Edited edited
                        && edited.isOpen()
                        && (edited.editor().hasUnsavedWork()
                                || !edited.editor().place().isEmpty());
        if ((isSaved && !wasSaved) || isEditing != wasEditing) {
            Address.forgetLink(isEditing);
        }
        wasSaved = isSaved;
        wasEditing = isEditing;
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

    @JSBody(script = "return navigator.languages.join();")
    private static native String browserLanguages();

    @JSBody(script = "var now = new Date(); return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 864e5;")
    private static native int today();
}
