package deadwater.game;

import deadwater.device.Canvas;
import deadwater.device.Clock;
import deadwater.device.Display;
import deadwater.device.Handheld;
import deadwater.save.Autosave;
import deadwater.save.Progress;
import deadwater.save.Storage;
import deadwater.screens.Adjustments;
import deadwater.screens.Destination;
import deadwater.screens.Painters;
import deadwater.screens.Screen;
import deadwater.screens.editor.EditorDoor;
import deadwater.session.BackgroundJobs;
import deadwater.session.Kiosk;
import deadwater.session.Owner;
import deadwater.session.Players;
import deadwater.view.Frontend;
import deadwater.view.model.Request;
import org.jspecify.annotations.Nullable;

/** The one loop: poll the buttons, let a screen act, show its picture, and sleep. A frame allocates nothing. */
public final class Game {
    private static final int FRAME_MILLIS = 20;
    // Asleep, a frame only looks at the battery, keeps the panel dark and feeds the watchdog.
    private static final int SLEEPING_FRAME_MILLIS = 1_000;

    private final Handheld handheld;
    private final Frontend frontend;
    private final Canvas canvas;
    private final Autosave autosave;
    private final Players players;
    private final Adjustments adjustments;
    private final EditorDoor editor;
    private final Director director;
    private int buttonsDown;
    private long lastFrameAt;
    private long nextFrameAt = Long.MIN_VALUE;
    // Time as the tempo paces it, added up frame by frame so that it does not jump when the tempo changes.
    private long motionMillis;

    public Game(Handheld handheld, Frontend frontend, GameOptions options, Storage storage, Workers workers) {
        this.handheld = handheld;
        this.frontend = frontend;
        Display display = handheld.display();
        Clock clock = handheld.clock();
        canvas = new Canvas(display.width(), display.height());
        Progress saved = storage.load();
        autosave = new Autosave(storage, saved, workers.disk());
        players = options.kiosk() ? new Kiosk(saved) : new Owner(saved);
        adjustments =
                new Adjustments(display, handheld.speaker(), players.progress(), options.brightness(), options.sound());
        BackgroundJobs jobs = new BackgroundJobs(workers.search());
        Painters painters = new Painters(display, adjustments);
        editor = new EditorDoor(options.dataDir(), jobs, workers.disk(), painters);
        Navigator navigator = new Navigator(options, clock, storage, players, jobs, painters, editor);
        lastFrameAt = clock.millis();
        director = new Director(
                navigator,
                players,
                clock,
                new IdleWatch(options, lastFrameAt),
                new BatteryWatch(handheld.power(), adjustments, lastFrameAt));
    }

    /** Opens somewhere other than the title or the saved game. Call it before {@link #run}. */
    public void openAt(Destination first) {
        director.go(first, handheld.clock().millis());
    }

    /** Plays until the player leaves or powers off. Progress is saved however that comes about. */
    public void run() {
        try {
            while (!handheld.buttons().ended() && !director.isPoweringOff()) {
                step();
            }
        } finally {
            players.leave(handheld.clock().epochDay());
            autosave.flush();
            editor.close();
        }
        if (director.isPoweringOff()) {
            handheld.display().sleep(handheld.clock().millis());
            handheld.power().switchOff();
        }
    }

    /** One tick, and the sleep until the next is due or an input has news. */
    void step() {
        Clock clock = handheld.clock();
        long deadline = tick(clock.millis());
        clock.sleep((int) Math.max(0, deadline - clock.millis()));
    }

    /** Polls the inputs, makes a frame if they have changed or one is due, and returns when to tick again. */
    private long tick(long now) {
        int down = handheld.buttons().poll(now);
        Request request = frontend.takeRequest();
        if (down != buttonsDown || request != null || now >= nextFrameAt) {
            buttonsDown = down;
            frame(request, now);
            int period = director.isAsleep() ? SLEEPING_FRAME_MILLIS : FRAME_MILLIS;
            nextFrameAt = now - now % period + period;
        }
        long devicesDueAt =
                Math.min(handheld.display().refresh(now), handheld.buttons().nextPollAt(now));
        return Math.min(nextFrameAt, devicesDueAt);
    }

    private void frame(@Nullable Request request, long now) {
        motionMillis += adjustments.tempo().paced(now) - adjustments.tempo().paced(lastFrameAt);
        lastFrameAt = now;
        director.update(buttonsDown, request, now);
        if (director.isAsleep()) {
            handheld.display().sleep(now);
        } else {
            canvas.clear();
            screen().draw(canvas, now, adjustments.tempo().beats(now - director.freshSince()));
            handheld.display().show(canvas, now);
        }
        frontend.watch(screen(), director.animation(), motionMillis);
        autosave.tick(now);
        handheld.watchdog().feed(now);
    }

    Screen screen() {
        return director.screen();
    }
}
