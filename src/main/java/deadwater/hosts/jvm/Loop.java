package deadwater.hosts.jvm;

import deadwater.base.device.Clock;
import deadwater.game.Program;
import java.util.function.BooleanSupplier;

/** Drives a program from the calling thread: a tick, and then a sleep until the next is due or something has news. */
public final class Loop {
    private Loop() {}

    /** Runs a program to its end, and closes it however that comes about. Returns whether another may follow it. */
    public static boolean run(Program program) {
        return runUntil(program, () -> false);
    }

    /** The same, and the host may end the program too. */
    public static boolean runUntil(Program program, BooleanSupplier isInterrupted) {
        try {
            while (!program.isOver() && !isInterrupted.getAsBoolean()) {
                step(program);
            }
        } finally {
            program.close();
        }
        return !program.isStopped();
    }

    public static void step(Program program) {
        Clock clock = program.clock();
        long deadline = program.tick(clock.millis());
        clock.sleep((int) Math.max(0, deadline - clock.millis()));
    }
}
