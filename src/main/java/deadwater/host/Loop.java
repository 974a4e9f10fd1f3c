package deadwater.host;

import deadwater.device.Clock;
import deadwater.game.Game;

/** Drives a game from the calling thread: a tick, and then a sleep until the next is due or something has news. */
public record Loop(Game game, Clock clock) {
    /** Plays until the player leaves or powers off. Progress is saved however that comes about. */
    public void run() {
        try {
            while (!game.isOver()) {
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
