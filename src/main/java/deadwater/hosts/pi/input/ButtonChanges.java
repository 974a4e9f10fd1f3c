package deadwater.hosts.pi.input;

import deadwater.base.device.Buttons;
import deadwater.base.device.Clock;

/**
 * The sets of held buttons that the game has yet to see, oldest first. A press that comes and goes between two polls
 * still shows in one, and presses keep their order. Any thread may use it; it allocates nothing.
 */
final class ButtonChanges implements Buttons {
    /** A game that is further behind than this has stalled, and should not go on to play every press made meanwhile. */
    private static final int CAPACITY = 16;

    private final int[] waiting = new int[CAPACITY];
    private int first;
    private int count;
    private int latest;

    /** Records the buttons that are held from now on, and returns whether they changed. */
    synchronized boolean add(int held) {
        if (held == latest) {
            return false;
        }
        latest = held;
        count = Math.min(count + 1, CAPACITY);
        waiting[(first + count - 1) % CAPACITY] = held;
        return true;
    }

    /** Leaves only the present set to be seen. */
    synchronized void dropBacklog() {
        count = 0;
    }

    /** The oldest set that has not been taken, or else the present one. */
    @Override
    public synchronized int poll(long nowMillis) {
        if (count == 0) {
            return latest;
        }
        int held = waiting[first];
        first = (first + 1) % CAPACITY;
        count--;
        return held;
    }

    @Override
    public synchronized long nextPollAt(long nowMillis) {
        return count == 0 ? Clock.NEVER : nowMillis;
    }
}
