package deadwater.hosts.desktop.terminal;

import java.io.IOException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jline.utils.Signals;
import org.slf4j.LoggerFactory;

/** Lets the shell stop the game and bring it back, with Ctrl-Z and {@code fg}. */
final class JobControl {
    private static final String STOP_REQUEST = "TSTP";
    private static final String CONTINUED = "CONT";
    private static final String WHOLE_JOB = "0";
    private static final int CHECKS = 5;
    private static final int CHECK_MILLIS = 50;

    private final Runnable giveBack;
    private final Runnable takeOver;
    private final Semaphore continued = new Semaphore(0);

    /**
     * Does nothing until it is installed.
     *
     * @param giveBack hands the terminal to the shell, before the process stops
     * @param takeOver takes it again; this also follows a SIGSTOP, of which a process gets no warning
     */
    JobControl(Runnable giveBack, Runnable takeOver) {
        this.giveBack = giveBack;
        this.takeOver = takeOver;
    }

    void install() {
        Signals.register(STOP_REQUEST, this::stopOnRequest);
        Signals.register(CONTINUED, () -> {
            continued.release();
            takeOver.run();
        });
    }

    /** What Ctrl-Z does. The job includes any script that started the game, for which the shell is waiting. */
    synchronized void stopJob() {
        giveBack.run();
        stop(WHOLE_JOB);
    }

    private synchronized void stopOnRequest() {
        continued.drainPermits();
        giveBack.run();
        if (wasStoppedMeanwhile()) {
            takeOver.run();
        } else {
            stop(Long.toString(ProcessHandle.current().pid()));
        }
    }

    /**
     * A script that started the game stops at once on the same signal, and the shell then takes the terminal. That
     * stops the game too, as soon as it touches the terminal, and after {@code fg} it must not stop a second time. The
     * wait is in several parts because being stopped uses up the part that is under way.
     */
    private boolean wasStoppedMeanwhile() {
        try {
            for (int check = 0; check < CHECKS; check++) {
                if (continued.tryAcquire(CHECK_MILLIS, TimeUnit.MILLISECONDS)) {
                    return true;
                }
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        return false;
    }

    // Java cannot send a signal, so a shell does, while our handler is out of the way.
    private void stop(String process) {
        Signals.registerDefault(STOP_REQUEST);
        try {
            new ProcessBuilder("/bin/sh", "-c", "kill -s TSTP " + process)
                    .start()
                    .waitFor();
        } catch (IOException e) {
            LoggerFactory.getLogger(JobControl.class).warn("Cannot pause for the shell: {}", e.getMessage());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        Signals.register(STOP_REQUEST, this::stopOnRequest);
        // Where no shell could bring the process back, the system does not stop it, and no SIGCONT comes.
        takeOver.run();
    }
}
