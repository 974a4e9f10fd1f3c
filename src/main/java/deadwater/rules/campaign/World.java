package deadwater.rules.campaign;

import deadwater.base.UserText;
import deadwater.base.text.Language;
import deadwater.rules.format.LevelFile;
import java.util.List;

/** Levels that share an idea, in the order in which they are played. The id never changes, and a playlist goes by the name. */
public record World(String id, String name, List<Stage> stages) {
    public static final String PACK_PREFIX = "pack-";

    public World {
        stages = List.copyOf(stages);
    }

    /** Its name in the player's language. A pack has only the one that its maker gave it. */
    public String title() {
        return translated("");
    }

    /** The same for the LEDs. */
    public String word() {
        return translated(".led");
    }

    private String translated(String suffix) {
        return id.startsWith(PACK_PREFIX)
                ? name
                : Language.key("world." + id + suffix).get();
    }

    /** Whether a playlist's entry means this world, whatever its case or .zip ending. Accents must be composed. */
    public boolean isCalled(String typed) {
        return nameIn(typed).equalsIgnoreCase(name);
    }

    /** The same, whichever quotes, dashes and blanks each has, since text editors change those as one types. */
    public boolean isCalledRoughly(String typed) {
        return withPlainPunctuation(nameIn(LevelFile.withPlainBlanks(typed)))
                .equalsIgnoreCase(withPlainPunctuation(name));
    }

    private static String nameIn(String typed) {
        return UserText.printable(FileNames.without(typed.strip(), FileNames.ZIP));
    }

    private static String withPlainPunctuation(String text) {
        return LevelFile.withPlainBlanks(text)
                .replaceAll("[\u2018-\u201B\u2032\u02BC\u2039\u203A]", "'")
                .replaceAll("\u00AB ?| ?\u00BB|[\u201C-\u201F\u2033]", "\"")
                .replaceAll("[\u2010-\u2015\u2212-]+", "-")
                .replace("\u2026", "...");
    }
}
