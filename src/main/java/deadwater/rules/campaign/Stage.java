package deadwater.rules.campaign;

import deadwater.base.text.Language;
import deadwater.base.text.Text;
import deadwater.rules.Level;
import deadwater.rules.format.LevelText;
import org.jspecify.annotations.Nullable;

/** A level's place in a world. */
public final class Stage {
    private final String id;
    private final String puzzleId;
    private final @Nullable LevelText text;
    private @Nullable Level builtIn;
    private @Nullable Text builtInName;

    /** A stage of the campaign, which is read when it is first needed. */
    Stage(String id) {
        this.id = id;
        puzzleId = id;
        text = null;
    }

    public Stage(String id, Level level) {
        // Each reading of the data folder makes the same ids again.
        this.id = id.intern();
        puzzleId = PuzzleIds.of(level).intern();
        text = LevelText.of(level);
    }

    /** Tells it from every other stage, and is what a kiosk counts it under: lower-case letters, digits and dashes. */
    public String id() {
        return id;
    }

    /** The key under which its stars are saved. Stages with the same puzzle share it. */
    public String puzzleId() {
        return puzzleId;
    }

    public String name() {
        if (text != null) {
            return text.name();
        }
        Text key = builtInName == null ? Language.key("stage." + id) : builtInName;
        builtInName = key;
        return key.get();
    }

    public String author() {
        return text == null ? "" : text.author();
    }

    /** Any thread may ask: a level is immutable, so it does no harm if a view and the game both read it in. */
    public Level level() {
        if (text != null) {
            return text.level();
        }
        Level known = builtIn;
        if (known == null || !known.name().equals(name())) {
            known = Campaign.read(id).named(name());
            builtIn = known;
        }
        return known;
    }
}
