package deadwater.rules.format;

import deadwater.base.UserText;
import deadwater.rules.Level;

/**
 * A level as it is kept while it is not played. A board takes up to thirty times the memory, and there may be thousands.
 * The name and the author are separate strings because one emoji doubles the memory of a whole string.
 *
 * @param puzzle the level's file without its name and author
 */
public record LevelText(String name, String author, String puzzle) {
    /** No screen shows nearly so much of a name or an author, and the file keeps the rest. */
    private static final int MAX_NAME_LENGTH = 1_000;

    /** The parts are interned, so that the map, the next reading of its folder and a saved game all share them. */
    public static LevelText of(Level level) {
        String puzzle = LevelFile.format(level.named("").signed(""));
        return new LevelText(kept(level.name()), kept(level.author()), puzzle.intern());
    }

    private static String kept(String words) {
        return UserText.shortened(words, MAX_NAME_LENGTH, "").strip().intern();
    }

    /** The level with its name and author cut to the length that is kept. */
    public static Level trimmed(Level level) {
        return level.named(kept(level.name())).signed(kept(level.author()));
    }

    public Level level() {
        return LevelFile.parseUnchecked("its level", puzzle).named(name).signed(author);
    }

    /** What {@link LevelFile#format} gives for the level. */
    public String file() {
        String words = LevelFile.nameAndAuthor(name, author);
        return words + (words.isEmpty() || puzzle.contains(":") ? "" : "\n") + puzzle;
    }

    public int length() {
        return name.length() + author.length() + puzzle.length();
    }
}
