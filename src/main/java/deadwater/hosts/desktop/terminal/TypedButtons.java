package deadwater.hosts.desktop.terminal;

import deadwater.base.device.Button;
import deadwater.base.device.Buttons;
import deadwater.base.device.Clock;
import deadwater.game.model.Request;
import deadwater.gui.keys.KeyAction;
import deadwater.gui.keys.Keystroke;
import deadwater.gui.picture.ScreenCopy;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Plays typed keys to the game one at a time, each as a press and then a release. Thread-safe.
 *
 * <p>A terminal reports no releases. A held key arrives as one stroke, a long gap, and then a quick, steady stream.
 * That stream keeps the button down, so the game's own careful repeat takes over. The stream's first stroke cannot be
 * told from a second tap, and is one.
 */
final class TypedButtons implements Buttons {
    private record TypedKey(Keystroke key, boolean repeat) {}

    // Keyboards repeat a held key faster than this, and fingers tap slower.
    private static final int REPEAT_MILLIS = 95;
    // Just long enough for auto-repeat to turn a tap into a hold.
    private static final int TAP_MILLIS = REPEAT_MILLIS + 15;
    // Comfortably more than the game takes for a hold.
    private static final int HOLD_MILLIS = 400;
    private static final int PEEK_MILLIS = 2500;
    // The delays before auto-repeat that desktops offer.
    private static final int SHORTEST_DELAY_MILLIS = 180;
    private static final int LONGEST_DELAY_MILLIS = 1050;
    // Strokes closer than this were pasted, or bunched up by the network.
    private static final int BURST_MILLIS = 8;
    private static final int MAX_WAITING = 4096;
    private static final int BUSY_POLL_MILLIS = 6;

    private final Queue<TypedKey> waiting = new ArrayDeque<>();

    private @Nullable Keystroke lastTyped;
    private long lastTypedAt;
    private boolean lastCameAfterDelay;
    private boolean repeating;

    private ScreenCopy screen = ScreenCopy.FIRST;
    private @Nullable Request reached;
    private @Nullable KeyAction down;
    private long downAt;
    private long releaseAt;
    private long lastPollAt = -1;
    private boolean askingToQuit;
    private boolean ended;

    /** Notes what is on the screen, since that decides what some keys mean. */
    synchronized void watch(ScreenCopy newScreen) {
        screen = newScreen;
    }

    /** The request that the last poll reached, if it reached one. */
    synchronized @Nullable Request takeRequest() {
        Request request = reached;
        reached = null;
        return request;
    }

    synchronized void type(Keystroke key, long nowMillis) {
        long gap = key.equals(lastTyped) ? nowMillis - lastTypedAt : Long.MAX_VALUE;
        repeating = gap <= REPEAT_MILLIS && (repeating || (lastCameAfterDelay && gap >= BURST_MILLIS));
        lastCameAfterDelay = gap >= SHORTEST_DELAY_MILLIS && gap <= LONGEST_DELAY_MILLIS;
        lastTyped = key;
        lastTypedAt = nowMillis;
        if (waiting.size() < MAX_WAITING && !ended) {
            // Peeking again prolongs the peek, however slowly that is done.
            waiting.add(new TypedKey(key, repeating || key.action() == KeyAction.PEEK));
        }
    }

    /** Ends the game at once. Whatever was typed ahead is dropped. */
    synchronized void leave() {
        waiting.clear();
        ended = true;
    }

    /** Whether the last key was a Q, so that another would quit. */
    synchronized boolean isAskingToQuit() {
        return askingToQuit;
    }

    @Override
    public synchronized int poll(long nowMillis) {
        if (down != null) {
            holdOrRelease(down, nowMillis);
        } else if (lastPollAt >= 0 && !waiting.isEmpty()) {
            // Never at the first poll: the game takes a button that is down then to be stuck.
            play(waiting.remove().key(), nowMillis);
        }
        lastPollAt = nowMillis;
        Button button = down == null ? null : down.button();
        return button == null ? 0 : button.bit();
    }

    @Override
    public synchronized long nextPollAt(long nowMillis) {
        return down != null || !waiting.isEmpty() || ended ? nowMillis + BUSY_POLL_MILLIS : Clock.NEVER;
    }

    @Override
    public synchronized boolean ended() {
        return ended;
    }

    private void play(Keystroke key, long now) {
        KeyAction action = key.action();
        if (action == KeyAction.QUIT && askingToQuit) {
            leave();
        }
        askingToQuit = action == KeyAction.QUIT;
        if (key.digit() != Keystroke.NO_DIGIT && screen.takesDigits()) {
            reached = new Request.TypeDigit(key.digit());
        } else if (action != null && action.button() != null) {
            down = action.on(screen);
            downAt = now;
            releaseAt = now + millisDown(action);
        } else if (action != null) {
            reached = action.request();
        }
    }

    private void holdOrRelease(KeyAction action, long now) {
        for (TypedKey next = waiting.peek();
                next != null && next.repeat() && next.key().action() == action;
                next = waiting.peek()) {
            waiting.remove();
            releaseAt = now + millisDown(action);
        }
        // Measured to the last poll, so that a stalled game still sees a hold as one.
        boolean longEnough = !action.standsForHold() || lastPollAt - downAt >= HOLD_MILLIS;
        if (longEnough && (now >= releaseAt || !waiting.isEmpty())) {
            down = null;
        }
    }

    /** How long a button stays down if nothing else is typed. */
    private static int millisDown(KeyAction action) {
        return action == KeyAction.PEEK ? PEEK_MILLIS : action.standsForHold() ? HOLD_MILLIS : TAP_MILLIS;
    }
}
