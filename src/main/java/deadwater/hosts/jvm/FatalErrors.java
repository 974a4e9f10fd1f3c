package deadwater.hosts.jvm;

import org.jspecify.annotations.Nullable;

/**
 * Ends the process when any thread dies of an {@link Error}, such as a full heap, so that systemd restarts the game. The
 * JVM's {@code ExitOnOutOfMemoryError} cannot do this, because it also ends the process for an error that a job catches.
 */
public final class FatalErrors implements Thread.UncaughtExceptionHandler {
    /** The status that {@code ExitOnOutOfMemoryError} gives. */
    private static final int STATUS = 3;

    // Freed first, because even halting loads classes.
    @SuppressWarnings("UnusedVariable")
    private volatile byte @Nullable [] reserve = new byte[128 * 1024];

    private FatalErrors() {}

    public static void install() {
        Thread.setDefaultUncaughtExceptionHandler(new FatalErrors());
    }

    @Override
    public void uncaughtException(Thread thread, Throwable failure) {
        reserve = null;
        try {
            failure.printStackTrace();
        } finally {
            if (failure instanceof Error) {
                // Not exit: the shutdown hook would wait for a game that may never finish.
                Runtime.getRuntime().halt(STATUS);
            }
        }
    }
}
