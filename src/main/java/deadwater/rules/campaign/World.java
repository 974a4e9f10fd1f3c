package deadwater.rules.campaign;

import deadwater.base.UserText;
import java.util.List;

/** Levels that share an idea, in the order in which they are played. The id never changes; the name is shown. */
public record World(String id, String name, List<Stage> stages) {
    public World {
        stages = List.copyOf(stages);
    }

    /** Whether a person who typed this means this world. Letter case makes no difference, nor does a pack's .zip. Both names must have their accents composed. */
    public boolean isCalled(String typed) {
        return UserText.printable(FileNames.without(typed.strip(), FileNames.ZIP))
                .equalsIgnoreCase(name);
    }
}
