package deadwater.rules.generate;

import deadwater.rules.Level;
import java.util.EnumSet;
import java.util.Set;

/** What an endless round may add to one shark and one blocking zombie, once the player has met it. */
public enum Variation {
    GRAB,
    HUNGRY,
    /** A third enemy. */
    CROWD,
    GATES;

    private static final int SMALLEST_CROWD = 3;

    /** The variations that a player meets in this level. */
    public static Set<Variation> in(Level level) {
        Set<Variation> variations = EnumSet.noneOf(Variation.class);
        if (level.rules().grab()) {
            variations.add(GRAB);
        }
        if (level.rules().hungry()) {
            variations.add(HUNGRY);
        }
        if (level.sharks().size() + level.zombies().size() >= SMALLEST_CROWD) {
            variations.add(CROWD);
        }
        if (level.grid().hasGates()) {
            variations.add(GATES);
        }
        return variations;
    }
}
