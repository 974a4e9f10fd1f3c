package deadwater.hosts.jvm;

import deadwater.base.device.Clock;
import deadwater.game.Game;
import java.util.function.BooleanSupplier;

/** Drives a game from the calling thread: a tick, and then a sleep until the next is due or an input or a job wakes it. */
public record Loop(Game game, Clock clock) {
    /** Plays until the player leaves or powers off. Progress is saved however that comes about. */
    public void run() {
        runUntil(() -> false);
    }

    /** The same, but also stops when the host asks. */
    public void runUntil(BooleanSupplier isInterrupted) {
        try {
            while (!game.isOver() && !isInterrupted.getAsBoolean()) {
                step();
            }
        } finally {
            game.close();
        }
    }

    public void step() {
        long deadline = game.tick(clock.millis());
        clock.sleep((int) Math.max(0, deadline - clock.millis()));
    }
}
