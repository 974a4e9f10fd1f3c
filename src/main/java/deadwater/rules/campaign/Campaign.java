package deadwater.rules.campaign;

import deadwater.rules.Level;
import deadwater.rules.format.LevelFile;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The built-in levels. The stage {@code shark-1} is the resource {@code campaign/shark-1.level}. */
public final class Campaign {
    private static final int STAGES_PER_WORLD = 9;

    private static final List<World> WORLDS = List.of(
            world("shark", "SHARK"),
            world("zombie", "ZOMBIE"),
            world("both", "BOTH"),
            world("slide", "SLIDE"),
            world("grab", "GRAB"),
            world("hungry", "HUNGRY"),
            world("crowd", "CROWD"),
            world("gate", "GATE"),
            world("mix", "MIX"),
            world("deep", "DEEP"));

    private Campaign() {}

    public static List<World> worlds() {
        return WORLDS;
    }

    static Level read(String stageId) {
        String resource = "/campaign/" + stageId + ".level";
        try (InputStream in = Objects.requireNonNull(Campaign.class.getResourceAsStream(resource), resource)) {
            return LevelFile.parse(resource, LevelFile.LIMIT.read(resource, in));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static World world(String id, String name) {
        List<Stage> stages = new ArrayList<>();
        for (int number = 1; number <= STAGES_PER_WORLD; number++) {
            stages.add(new Stage(id + "-" + number));
        }
        return new World(id, name, stages);
    }
}
