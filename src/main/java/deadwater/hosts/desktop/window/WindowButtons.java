package deadwater.hosts.desktop.window;

import deadwater.base.device.Buttons;
import deadwater.base.device.Clock;
import deadwater.game.model.Request;
import deadwater.gui.InputQueue;
import org.jspecify.annotations.Nullable;

/** An {@link InputQueue} that the event thread fills and the game thread empties. Whatever comes wakes the game. */
final class WindowButtons implements Buttons {
    private final InputQueue queue = new InputQueue();
    private final Clock clock;

    WindowButtons(Clock clock) {
        this.clock = clock;
    }

    synchronized void hold(int buttons) {
        queue.hold(buttons);
        clock.wake();
    }

    synchronized void ask(Request request) {
        queue.ask(request);
        clock.wake();
    }

    synchronized void leave() {
        queue.leave();
        clock.wake();
    }

    synchronized @Nullable Request takeRequest() {
        return queue.takeRequest();
    }

    @Override
    public synchronized int poll(long nowMillis) {
        return queue.poll(nowMillis);
    }

    @Override
    public synchronized long nextPollAt(long nowMillis) {
        return queue.nextPollAt(nowMillis);
    }

    @Override
    public synchronized boolean ended() {
        return queue.ended();
    }
}
