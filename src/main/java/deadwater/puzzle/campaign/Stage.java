package deadwater.puzzle.campaign;

import deadwater.core.Level;
import org.jspecify.annotations.Nullable;

/** A level's place in a world. */
public final class Stage {
    private final String id;
    private final String puzzleId;
    private @Nullable Level level;

    /** A stage of the campaign, which is read when it is first needed. */
    Stage(String id) {
        this.id = id;
        puzzleId = id;
    }

    public Stage(String id, Level level) {
        this.id = id;
        puzzleId = PuzzleIds.of(level);
        this.level = level;
    }

    /** Tells it from every other stage, and is what a kiosk counts it under: lower-case letters, digits and dashes. */
    public String id() {
        return id;
    }

    /** The key under which its stars are saved. Stages with the same puzzle share it. */
    public String puzzleId() {
        return puzzleId;
    }

    /** A level is immutable, so it does no harm if a view and the game both read it in. */
    public Level level() {
        Level known = level;
        if (known == null) {
            known = Campaign.read(id);
            level = known;
        }
        return known;
    }
}
