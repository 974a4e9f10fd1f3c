package deadwater.rules.campaign;

import deadwater.rules.Level;
import deadwater.rules.format.LevelFile;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The keys under which stars are saved. They belong to a puzzle, which is the grid, the rules and the routes, whatever it
 * is called and wherever it lies. Saves hold these ids, so the way in which they are made must never change.
 */
public final class PuzzleIds {
    // The 64-bit FNV-1a hash.
    private static final long OFFSET_BASIS = 0xcbf29ce484222325L;
    private static final long PRIME = 0x100000001b3L;

    /** A class of its own, so that the campaign is read whole only once there is a level to compare with it. */
    private static final class OfCampaign {
        static final Map<Long, String> BY_HASH = new HashMap<>();

        static {
            for (World world : Campaign.worlds()) {
                world.stages().forEach(stage -> BY_HASH.put(hash(Campaign.read(stage.id())), stage.id()));
            }
        }
    }

    private PuzzleIds() {}

    /** A puzzle of the campaign has the id of its stage there. */
    public static String of(Level level) {
        long hash = hash(level);
        return OfCampaign.BY_HASH.getOrDefault(hash, "puzzle-" + Long.toHexString(hash));
    }

    /** Whether a save has this id from version 1.0.0, which kept stars under the id of the stage. */
    public static boolean isOfAStage(String id) {
        return id.startsWith("own-") || id.startsWith("pack-");
    }

    private static long hash(Level level) {
        List<String> lines =
                Arrays.asList(LevelFile.format(level.named("").signed("")).split("\n", 0));
        // The order of the sharks makes no difference to play. Only the headers have a blank line after them.
        Collections.sort(lines.subList(0, Math.max(0, lines.indexOf(""))));
        long hash = OFFSET_BASIS;
        for (char letter : String.join("\n", lines).toCharArray()) {
            hash = (hash ^ letter) * PRIME;
        }
        return hash;
    }
}
