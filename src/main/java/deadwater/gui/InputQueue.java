package deadwater.gui;

import deadwater.base.device.Buttons;
import deadwater.base.device.Clock;
import deadwater.game.model.Request;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Passes keys and clicks to the game in the order in which they came. Each gets a poll to itself, so the
 * shortest tap is seen and two taps are two.
 */
public final class InputQueue implements Buttons {
    /** The buttons that are down from this step on, and what else it asks for. */
    private record QueuedInput(int held, @Nullable Request request) {}

    private static final int MAX_WAITING = 1024;
    // Enough for the last moves of a quick typist, and too few to delay the closing.
    private static final int MAX_WAITING_AT_THE_END = 16;

    private final Deque<QueuedInput> steps = new ArrayDeque<>();
    private @Nullable Request reached;
    private int held;
    private boolean polled;
    private boolean leaving;
    private boolean ended;

    /** Notes the buttons that are down from now on. */
    public void hold(int buttons) {
        held = buttons;
        add(new QueuedInput(held, null));
    }

    /** Asks the game for something, once it has seen what was pressed before. */
    public void ask(Request request) {
        add(new QueuedInput(held, request));
    }

    /** The request that the last poll reached, if it reached one. */
    public @Nullable Request takeRequest() {
        Request request = reached;
        reached = null;
        return request;
    }

    /** Ends the game. */
    public void leave() {
        while (steps.size() > MAX_WAITING_AT_THE_END) {
            steps.removeLast();
        }
        leaving = true;
    }

    @Override
    public int poll(long nowMillis) {
        if (!polled) {
            // The game takes a button that is down at its first poll to be stuck.
            polled = true;
            return 0;
        }
        QueuedInput step = steps.poll();
        if (step == null) {
            ended = leaving;
            return held;
        }
        reached = step.request();
        return step.held();
    }

    @Override
    public long nextPollAt(long nowMillis) {
        return steps.isEmpty() && !leaving ? Clock.NEVER : nowMillis;
    }

    @Override
    public boolean ended() {
        return ended;
    }

    private void add(QueuedInput step) {
        if (steps.size() < MAX_WAITING && !leaving) {
            steps.add(step);
        }
    }
}
