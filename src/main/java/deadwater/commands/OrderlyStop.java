package deadwater.commands;

import deadwater.base.device.Buttons;
import deadwater.base.device.Clock;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.slf4j.LoggerFactory;

/**
 * The one shutdown hook. To the game, SIGTERM and SIGINT look like a player who has left: the buttons end, and it
 * saves and closes as usual. If that is slow, the back end is closed under it, so that a hung game leaves no panel lit.
 * The process stays for much longer, because the cause may be a slow disk that is still taking the save.
 */
final class OrderlyStop implements Buttons, AutoCloseable {
    /** Well within the 90 s after which systemd kills the service. */
    static final int TIMEOUT_MILLIS = 60_000;

    private static final int DARKEN_AFTER_MILLIS = 3000;

    private final Buttons buttons;
    private final Clock clock;
    private final AutoCloseable backEnd;
    private final int timeoutMillis;
    private final CountDownLatch closed = new CountDownLatch(1);
    private final Thread hook = new Thread(this::stopInTime, "stop");
    private volatile boolean stopping;

    private OrderlyStop(Buttons buttons, Clock clock, AutoCloseable backEnd, int timeoutMillis) {
        this.buttons = buttons;
        this.clock = clock;
        this.backEnd = backEnd;
        this.timeoutMillis = timeoutMillis;
    }

    /** @param backEnd may be closed from any thread, and more than once */
    static OrderlyStop install(Buttons buttons, Clock clock, AutoCloseable backEnd, int timeoutMillis) {
        OrderlyStop stop = new OrderlyStop(buttons, clock, backEnd, timeoutMillis);
        Runtime.getRuntime().addShutdownHook(stop.hook);
        return stop;
    }

    @Override
    public int poll(long nowMillis) {
        return buttons.poll(nowMillis);
    }

    @Override
    public long nextPollAt(long nowMillis) {
        return buttons.nextPollAt(nowMillis);
    }

    @Override
    public boolean ended() {
        return stopping || buttons.ended();
    }

    @Override
    public void close() {
        try {
            closeBackEnd();
        } finally {
            closed.countDown();
        }
    }

    private void closeBackEnd() {
        try {
            backEnd.close();
        } catch (Exception e) {
            LoggerFactory.getLogger(OrderlyStop.class).warn("The display did not close cleanly: {}", e.getMessage());
        }
    }

    private void stopInTime() {
        stopping = true;
        clock.wake();
        try {
            if (!closed.await(DARKEN_AFTER_MILLIS, TimeUnit.MILLISECONDS)) {
                // On another thread, because a hung game may hold the device's lock, and the process must still end.
                new Thread(this::closeBackEnd, "close").start();
                if (!closed.await(timeoutMillis, TimeUnit.MILLISECONDS)) {
                    LoggerFactory.getLogger(OrderlyStop.class)
                            .warn("The game did not end in time, so its last changes may not have been saved.");
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
