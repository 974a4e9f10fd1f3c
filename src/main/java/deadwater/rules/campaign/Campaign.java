package deadwater.rules.campaign;

import deadwater.base.text.Language;
import deadwater.rules.Level;
import deadwater.rules.format.LevelFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** The built-in levels. The stage {@code shark-1} is the resource {@code campaign/shark-1.level}. */
public final class Campaign {
    private static final int STAGES_PER_WORLD = 9;

    private static final List<World> WORLDS = worlds("shark zombie both slide grab hungry crowd gate mix deep");

    private Campaign() {}

    public static List<World> worlds() {
        return WORLDS;
    }

    /** A level of the campaign that was read in English, under its name in the present language. Any other stays as it is. */
    public static Level translated(Level level) {
        if (Language.current().equals(Language.ENGLISH)) {
            return level;
        }
        return WORLDS.stream()
                .flatMap(world -> world.stages().stream())
                .filter(stage -> Language.ENGLISH
                        .text(Language.key("stage." + stage.id()).ordinal())
                        .equals(level.name()))
                .filter(stage -> stage.id().equals(PuzzleIds.of(level)))
                .findFirst()
                .map(Stage::level)
                .orElse(level);
    }

    static Level read(String stageId) {
        String resource = "/campaign/" + stageId + ".level";
        try (InputStream in = Objects.requireNonNull(Campaign.class.getResourceAsStream(resource), resource)) {
            return LevelFile.parse(resource, LevelFile.LIMIT.read(resource, in));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static List<World> worlds(String ids) {
        List<World> worlds = new ArrayList<>();
        for (String id : ids.split(" ", 0)) {
            worlds.add(world(id));
        }
        return List.copyOf(worlds);
    }

    private static World world(String id) {
        List<Stage> stages = new ArrayList<>();
        for (int number = 1; number <= STAGES_PER_WORLD; number++) {
            stages.add(new Stage(id + "-" + number));
        }
        return new World(id, id.toUpperCase(Locale.ROOT), stages);
    }
}
