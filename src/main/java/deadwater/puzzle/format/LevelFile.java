package deadwater.puzzle.format;

import deadwater.core.BadInput;
import deadwater.core.Grid;
import deadwater.core.Level;
import deadwater.core.Patrol;
import deadwater.store.TextLimit;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Levels as text, in the format of {@code docs/making-levels.md}. */
public final class LevelFile {
    public static final TextLimit LIMIT = new TextLimit(1 << 20, "1 MiB");

    static final String COMMENT = ";";

    private static final String BYTE_ORDER_MARK = "\uFEFF";

    // Text that was pasted from a web page or a word processor has spaces of every width, even none.
    private static final Pattern BLANK = Pattern.compile("[\\p{IsWhite_Space}\\p{javaWhitespace}\\u200B]");

    private LevelFile() {}

    /** Reads a level, or throws {@link BadInput} with {@code source:LINE: cause}. */
    public static Level parse(String source, String text) {
        return new LevelParser(source).parse(text);
    }

    /** For the editor: like {@link #parse}, but the level may have a {@link Flaw}. */
    public static Level parseUnchecked(String source, String text) {
        if (text.length() > LIMIT.maxBytes()) {
            throw new BadInput(source + ": the text is over " + LIMIT.inWords());
        }
        return new LevelParser(source).parseUnchecked(text);
    }

    /** The comment lines of a level's text. */
    public static Stream<String> comments(String text) {
        return lines(text).filter(line -> line.startsWith(COMMENT));
    }

    static Stream<String> lines(String text) {
        return text.substring(text.startsWith(BYTE_ORDER_MARK) ? 1 : 0).lines().map(LevelFile::withPlainBlanks);
    }

    /** The text with an ordinary blank for every kind of space, and none at either end. */
    public static String withPlainBlanks(String text) {
        return BLANK.matcher(text).replaceAll(" ").strip();
    }

    /**
     * The text that {@link #parse} reads as this level. Headers that have their default value are left out. The ids of
     * people's levels are checksums of this text, so what it writes for a level must never change.
     */
    public static String format(Level level) {
        StringBuilder text = new StringBuilder();
        if (!level.name().isEmpty()) {
            text.append("name: ").append(level.name()).append('\n');
        }
        if (!level.author().isEmpty()) {
            text.append("author: ").append(level.author()).append('\n');
        }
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
