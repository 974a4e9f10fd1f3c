package deadwater.leds.board;

import deadwater.rules.Level;

/** The kinds of thing that a roll call points out, in its order. */
public enum RollCallItem {
    PLAYER,
    EXIT,
    SHARK,
    ZOMBIE,
    /** The gates, together with their plates. */
    GATE;

    public boolean appearsIn(Level level) {
        return switch (this) {
            case PLAYER, EXIT -> true;
            case SHARK -> !level.sharks().isEmpty();
            case ZOMBIE -> !level.zombies().isEmpty();
            case GATE -> level.grid().hasGates();
        };
    }
}
