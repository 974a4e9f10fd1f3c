package deadwater.hosts.pi;

import deadwater.base.device.HardwareFault;
import deadwater.base.device.Sound;
import deadwater.base.device.Speaker;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Plays sounds on a thread of its own, so that a slow or missing buzzer never holds the game up. */
final class Piezo implements Speaker, AutoCloseable {
    private static final int CLOSE_MILLIS = 500;

    private final Buzzer buzzer;
    private final Thread player = new Thread(this::playUntilClosed, "piezo");
    private final AtomicReference<@Nullable Sound> next = new AtomicReference<>();
    private volatile boolean closed;
    private boolean warned;

    private Piezo(Buzzer buzzer) {
        this.buzzer = buzzer;
    }

    static Piezo start(Buzzer buzzer) {
        Piezo piezo = new Piezo(buzzer);
        piezo.player.setDaemon(true);
        piezo.player.start();
        return piezo;
    }

    /** Cuts short the sound that is playing. */
    @Override
    public void play(Sound sound) {
        next.set(sound);
        LockSupport.unpark(player);
    }

    @Override
    public void close() {
        closed = true;
        LockSupport.unpark(player);
        try {
            player.join(CLOSE_MILLIS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void playUntilClosed() {
        playThenSilence(null);
        while (!closed) {
            Sound sound = next.getAndSet(null);
            if (sound == null) {
                LockSupport.park();
            } else {
                playThenSilence(sound);
            }
        }
    }

    private void playThenSilence(@Nullable Sound sound) {
        try {
            for (int note = 0; sound != null && note < sound.notes() && !isCutShort(); note++) {
                buzzer.sound(sound.hertz(note));
                hold(sound.millis(note));
            }
            buzzer.silence();
        } catch (RuntimeException failure) {
            // At the start, udev may not yet have given us the channel. So only a failed sound is reported.
            if (!warned && (sound != null || failure instanceof HardwareFault)) {
                warned = true;
                LoggerFactory.getLogger(Piezo.class).warn(buzzer.explain(failure));
            }
        }
    }

    private void hold(int millis) {
        long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
        while (end - System.nanoTime() > 0 && !isCutShort()) {
            LockSupport.parkNanos(end - System.nanoTime());
        }
    }

    private boolean isCutShort() {
        return closed || next.get() != null;
    }
}
