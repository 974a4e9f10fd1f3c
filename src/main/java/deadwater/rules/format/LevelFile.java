package deadwater.rules.format;

import deadwater.base.BadInput;
import deadwater.base.UserText;
import deadwater.base.store.TextLimit;
import deadwater.base.text.Text;
import deadwater.rules.Grid;
import deadwater.rules.Level;
import deadwater.rules.Patrol;

/** Levels as text, in the format of {@code docs/making-levels.md}. */
public final class LevelFile {
    public static final TextLimit LIMIT = new TextLimit(1 << 20, "1 MiB");

    private LevelFile() {}

    /** Reads a level, or throws {@link BadInput} with {@code source:LINE: cause}. */
    public static Level parse(String source, String text) {
        return new LevelParser(source).parse(text);
    }

    /** For the editor: like {@link #parse}, but the level may have a {@link Flaw}. */
    public static Level parseUnchecked(String source, String text) {
        return parserFor(source, text).parseUnchecked(text);
    }

    /** The same, and an empty first or last row is water, as it was when earlier releases stored such files. */
    public static Level parseToMend(String source, String text) {
        return parserFor(source, text).parseToMend(text);
    }

    /** Whether a text that {@link #parseToMend} reads has a first or last row that may be a spacer or water. */
    public static boolean hasEmptyEndRow(String text) {
        return new LevelParser("").hasEmptyEndRow(text);
    }

    private static LevelParser parserFor(String source, String text) {
        if (text.length() > LIMIT.maxBytes()) {
            throw new BadInput(Text.LEVEL_FAULT.with(source, Text.LEVEL_TOO_LONG.with(LIMIT.inWords())));
        }
        return new LevelParser(source);
    }

    /** The lines that {@link #format} would lose, each as a comment, from a text that {@link #parseToMend} reads. */
    public static String comments(String text) {
        return new LevelParser("").comments(text);
    }

    /** The text with an ordinary blank for every kind of space, and none at either end. */
    public static String withPlainBlanks(String text) {
        return UserText.replacing(text, UserText::isBlank, ' ').strip();
    }

    /**
     * The text that {@link #parse} reads as this level. Headers that have their default value are left out. The ids of
     * people's levels are checksums of this text, so what it writes for a level must never change.
     */
    public static String format(Level level) {
        StringBuilder text = new StringBuilder(nameAndAuthor(level.name(), level.author()));
        text.append(level.rules().slide() ? "move: slide\n" : "");
        text.append(level.rules().grab() ? "zombie: grab\n" : "");
        text.append(level.rules().hungry() ? "hungry: yes\n" : "");
        Grid grid = level.grid();
        for (Patrol shark : level.sharks()) {
            text.append("shark: ").append(Waypoints.format(grid, shark)).append('\n');
        }
        text.append(text.isEmpty() ? "" : "\n");
        for (int cell = 0; cell < grid.cells(); cell++) {
            text.append(symbol(level, cell)).append(grid.column(cell) == grid.columns() - 1 ? "\n" : "");
        }
        return text.toString();
    }

    static String nameAndAuthor(String name, String author) {
        return (name.isEmpty() ? "" : "name: " + name + "\n") + (author.isEmpty() ? "" : "author: " + author + "\n");
    }

    /** A cell as files and commands write it: {@code column,row}. */
    public static String formatCell(Grid grid, int cell) {
        return grid.column(cell) + "," + grid.row(cell);
    }

    private static char symbol(Level level, int cell) {
        if (cell == level.start()) {
            return 'P';
        }
        if (cell == level.exit()) {
            return 'E';
        }
        if (level.zombies().contains(cell)) {
            return 'Z';
        }
        if (level.grid().isPlate(cell)) {
            return '*';
        }
        if (level.grid().isGate(cell)) {
            return '=';
        }
        return level.grid().isOpen(cell) ? '.' : '#';
    }
}
