package deadwater.game;

import deadwater.rules.Level;
import deadwater.rules.generate.PuzzleCode;
import org.jspecify.annotations.Nullable;

/**
 * What the command line and the config file tell the game.
 *
 * @param brightness used until the player picks another
 * @param attractAfterSeconds since the last press; 0 for never
 * @param sleepAfterSeconds since the last press; 0 for never
 * @param sound false keeps the game silent, whatever the player chooses
 * @param playlist the names of the only worlds to offer; empty for everything
 * @param level a level to start in, leaving the saved game alone
 * @param code the same, by its code
 */
public record GameOptions(
        int brightness,
        boolean kiosk,
        int attractAfterSeconds,
        int sleepAfterSeconds,

        boolean sound,
        String playlist,
        @Nullable Level level,
        @Nullable PuzzleCode code) {}
