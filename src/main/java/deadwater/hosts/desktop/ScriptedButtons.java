package deadwater.hosts.desktop;

import deadwater.base.device.Buttons;
import deadwater.base.device.Clock;
import deadwater.game.model.Content;
import deadwater.game.model.Description;
import deadwater.game.model.Frontend;
import deadwater.game.model.MenuItem;
import deadwater.game.model.MenuModel;
import deadwater.game.model.Request;
import deadwater.hosts.desktop.Script.Word;
import deadwater.leds.animation.AnimatedBoard;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Acts out a script from inside the game's own polls. Each change of the buttons gets a poll to itself, so a press is
 * seen even when no time passes before its release. It is also the frontend, from which it knows the menu and the
 * caption on show.
 */
final class ScriptedButtons implements Buttons, Frontend {
    private static final int HALF_TAP_MILLIS = 50;
    // A screen that draws only when it has changed may never draw after a press.
    private static final int FRAME_TIMEOUT_MILLIS = 100;

    private final Script script;
    private final SimulatedClock clock;
    private final PanelPrinter printer;

    private @Nullable Word unplayed;
    private @Nullable Description onShow;
    private @Nullable Request request;
    private int held;
    private int tapped;
    private long nextWordAt;
    private long awaitsFrameUntil;
    private boolean poweredOn;
    private boolean drawnOnce;
    private boolean ended;

    ScriptedButtons(Script script, SimulatedClock clock, PanelPrinter printer) {
        this.script = script;
        this.clock = clock;
        this.printer = printer;
    }

    @Override
    public int poll(long nowMillis) {
        int before = held;
        if (poweredOn) {
            boolean played = true;
            while (played && held == before && !ended && nowMillis >= nextWordAt) {
                played = playOne(nowMillis);
            }
        } else {
            powerOn(nowMillis);
        }
        if (held != before) {
            awaitsFrameUntil = nowMillis + FRAME_TIMEOUT_MILLIS;
        }
        if (held != before || nowMillis < nextWordAt) {
            clock.wakeBy(nextWordAt);
        }
        return held;
    }

    @Override
    public long nextPollAt(long nowMillis) {
        return nowMillis < awaitsFrameUntil ? awaitsFrameUntil : Clock.NEVER;
    }

    @Override
    public boolean ended() {
        return ended;
    }

    @Override
    public void watch(Description description, @Nullable AnimatedBoard animation, long motionMillis) {
        onShow = description;
    }

    @Override
    public @Nullable Request takeRequest() {
        Request taken = request;
        request = null;
        return taken;
    }

    /** Tells the script that the game has shown a picture. */
    void drawn() {
        drawnOnce = true;
        awaitsFrameUntil = 0;
    }

    /** The holds that open a script are down before the game's first poll. */
    private void powerOn(long now) {
        for (unplayed = script.next(); unplayed == Word.HOLD; unplayed = script.next()) {
            held |= script.button().bit();
        }
        poweredOn = true;
        awaitsFrameUntil = now + FRAME_TIMEOUT_MILLIS;
        clock.wakeBy(now);
    }

    /** False if the next word has to wait until the game has drawn. */
    private boolean playOne(long now) {
        if (tapped != 0) {
            held &= ~tapped;
            tapped = 0;
            nextWordAt = now + HALF_TAP_MILLIS;
            return true;
        }
        Word word = unplayed == null ? script.next() : unplayed;
        boolean waits = now < awaitsFrameUntil && (word.readsScreen() || !drawnOnce);
        unplayed = waits ? word : null;
        if (!waits) {
            play(word, now);
        }
        return !waits;
    }

    private void play(Word word, long now) {
        switch (word) {
            case TAP -> {
                tapped = script.button().bit();
                held |= tapped;
                nextWordAt = now + HALF_TAP_MILLIS;
            }
            case HOLD -> held |= script.button().bit();
            case RELEASE -> held &= ~script.button().bit();
            case PAUSE -> nextWordAt = now + script.millis();
            case SHOW, TONES -> ended = !printer.print(word == Word.TONES);
            case SAY -> ended = !printer.print(screen().caption());
            case CHOOSE -> {
                request = new Request.ChooseItem(
                        script.item(items().stream().map(MenuItem::englishWord).toList()));
                nextWordAt = now + 2 * HALF_TAP_MILLIS;
            }
            case END -> ended = true;
        }
    }

    private Description screen() {
        if (onShow == null) {
            throw script.refusal("only the game has captions and menus, and it is not running");
        }
        return onShow;
    }

    private List<MenuItem> items() {
        if (screen().content() instanceof MenuModel menu) {
            return menu.choosable();
        }
        if (screen().content() instanceof Content.Result result) {
            return result.items();
        }
        throw script.refusal("no menu is on show, but this: " + screen().caption());
    }
}
