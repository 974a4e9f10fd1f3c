package deadwater.game;

import deadwater.base.device.Pads;
import deadwater.game.model.MenuModel;
import deadwater.game.model.OnShow;
import deadwater.game.model.Request;
import deadwater.game.screens.Destination;
import deadwater.game.screens.Go;
import deadwater.game.screens.Presses;
import deadwater.game.screens.Screen;
import deadwater.game.screens.show.AttractLoop;
import deadwater.game.screens.show.CountdownScreen;
import deadwater.game.screens.show.LowBatteryScreen;
import deadwater.game.screens.show.SleepScreen;
import deadwater.game.session.Players;
import deadwater.leds.animation.AnimatedBoard;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Decides which screen is on show: the player's, or an overlay under which that waits unchanged. The overlays are the
 * low-battery warning, a pad's lesson, sleep, the attract loop and a kiosk's countdown. A press that closes an overlay does
 * nothing else.
 */
final class ScreenManager {

    private final Navigator navigator;
    private final Players players;

    private final IdleWatch idle;
    private final BatteryWatch battery;
    private final Runnable powerOff;
    private final Presses presses = new Presses();
    private Screen own;
    private @Nullable Screen overlay;
    private @Nullable Screen padLesson;
    private boolean alone;
    private boolean mayAttract;
    private long freshSince;

    ScreenManager(
            Navigator navigator, Players players, long now, IdleWatch idle, BatteryWatch battery, Runnable powerOff) {
        this.powerOff = powerOff;
        this.navigator = navigator;
        this.players = players;

        this.idle = idle;
        this.battery = battery;
        own = navigator.reach(Go.START);
        enter(now);
    }

    /** Notes the lesson that a pad is having, if any, and says whether it has just begun or ended. */
    boolean showLesson(Pads.@Nullable Teaching lesson) {
        boolean changed = (lesson == null) != (padLesson == null);
        if (changed) {
            padLesson = lesson == null ? null : navigator.padLesson(lesson);
        }
        return changed;
    }

    /** Plays one frame. */
    void update(int buttonsDown, @Nullable Request request, long now) {
        presses.update(buttonsDown, now);

        boolean active = presses.anyPressed() || request != null;
        freshSince = active ? now : freshSince;
        boolean isWatching = !alone && overlay == null && own.isWatched();
        if (active || isWatching || battery.isWarning() || padLesson != null) {
            idle.noteActivity(now);
        }
        if (active) {
            players.noteActivity(now);
        }
        // The attract loop may be showing the choice of languages, on which a press counts.
        boolean counts = active && overlay instanceof AttractLoop && overlay.content() instanceof MenuModel;
        if (counts) {
            closeAttractLoop();
        }
        boolean hadOverlay = overlay != null;
        updateOverlay(now);
        go(screen().update(presses, now), now);
        if (request instanceof Request.AskOnShow question) {
            question.receiver().accept(onShow());
        } else if (request != null && overlay == null) {
            Destination elsewhere = navigator.handle(request);
            go(elsewhere != Go.NOWHERE || hadOverlay ? elsewhere : own.handle(request, now), now);
        }
    }

    private void closeAttractLoop() {
        screen().leave();
        overlay = null;
    }

    private void updateOverlay(long now) {
        boolean justLeft = !alone && idle.isAlone(now);
        alone = idle.isAlone(now);
        if (justLeft) {
            boolean startsOver = players.leave();
            if (startsOver) {
                go(Go.START, now);
            }
            // An owner who does not press anything in a level may well be thinking about it.
            mayAttract = startsOver || !(navigator.isPlaying() || own.holdsWork());
        }
        Screen wanted = wantedOverlay(now);
        if (!Objects.equals(wanted, overlay)) {
            if (overlay != null) {
                overlay.leave();
            }
            overlay = wanted;
            enter(now);
        }
    }

    private @Nullable Screen wantedOverlay(long now) {
        if (battery.isWarning()) {
            return overlay instanceof LowBatteryScreen ? overlay : new LowBatteryScreen();
        }
        if (padLesson != null) {
            return padLesson;
        }
        if (idle.isTimeToSleep(now)) {
            return isAsleep() ? overlay : new SleepScreen();
        }
        if (alone && mayAttract) {
            return overlay instanceof AttractLoop ? overlay : navigator.attractLoop(own);
        }
        if (players.isVisiting() && idle.isNearlyAlone(now)) {
            return overlay instanceof CountdownScreen ? overlay : new CountdownScreen(idle.aloneAt());
        }
        return null;
    }

    void go(Destination destination, long now) {
        if (destination == Go.POWER_OFF) {
            powerOff.run();
        } else if (destination != Go.NOWHERE) {
            own.leave();
            own = navigator.reach(destination);
            enter(now);
        }
    }

    private void enter(long now) {
        screen().enter(now);
        presses.forget();
        freshSince = now;
    }

    /** The player's screen, even under an overlay. */
    Screen ownScreen() {
        return own;
    }

    Screen screen() {
        return overlay == null ? own : overlay;
    }

    /** The screen's own board, or else the one that lies behind it. */
    @Nullable
    AnimatedBoard animation() {
        AnimatedBoard animation = screen().animation();
        return animation != null || overlay instanceof AttractLoop
                ? animation
                : navigator.whereabouts().boardBehind();
    }

    /** It goes by the board that frontends are given to draw, so the two cannot disagree. */
    @Nullable
    OnShow onShow() {
        OnShow known = screen().onShow();
        AnimatedBoard board = animation();
        return known != null || board == null || screen().content().hidesBoard()
                ? known
                : navigator.whereabouts().identify(board);
    }

    /** When the screen appeared or a button was last pressed. Scrolling words start again from then. */
    long freshSince() {
        return freshSince;
    }

    boolean isAsleep() {
        return overlay instanceof SleepScreen;
    }
}
