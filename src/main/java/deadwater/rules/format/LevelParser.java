package deadwater.rules.format;

import deadwater.base.BadInput;
import deadwater.base.UserText;
import deadwater.base.text.Text;
import deadwater.rules.Grid;
import deadwater.rules.Level;
import deadwater.rules.Patrol;
import deadwater.rules.Rules;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads one level. Each limit is checked as the line that breaks it arrives, so a huge file costs little memory. */
final class LevelParser {

    private static final Pattern HEADER_WITHOUT_COLON = Pattern.compile(
            "(?i)sharks?\\W*\\d+ *, *\\d.*|shark.*\\d,\\d+\\W+\\d+,\\d.*"
                    + "|(moves?\\W+(walk|slide)|zombies?\\W+(block|grab)|hungry\\W+(no|yes))\\W*|(name|author) *[=\uFF1A].*");
    private static final Pattern WORDS = Pattern.compile("[A-Z][a-z][A-Za-z0-9 ']*");

    private final String source;
    private final Set<String> keysSeen = new HashSet<>();
    private final List<Line> routes = new ArrayList<>();
    private final List<Line> rows = new ArrayList<>();
    private final BitSet open = new BitSet();
    private final BitSet plates = new BitSet();
    private final BitSet gates = new BitSet();
    private final List<Integer> zombies = new ArrayList<>();
    private @Nullable Line titleLine;
    private @Nullable Line firstRow;
    private @Nullable Line emptyEndRow;
    private String title = "";
    private String name = "";
    private String author = "";
    private boolean slide;
    private boolean grab;
    private boolean hungry;
    private int columns;
    private int start = Grid.NOWHERE;
    private int exit = Grid.NOWHERE;

    LevelParser(String source) {
        this.source = source;
    }

    Level parse(String text) {
        Level level = parseUnchecked(text);
        Flaw.in(level).ifPresent(flaw -> {
            Line line =
                    flaw.shark() == Flaw.NO_SHARK ? rows.get(level.grid().row(flaw.cell())) : routes.get(flaw.shark());
            throw line.fault(flaw.cause(level.grid()));
        });
        return level;
    }

    Level parseUnchecked(String text) {
        Level level = parseToMend(text);
        if (emptyEndRow != null) {
            throw emptyEndRow.fault(Text.LEVEL_ROW_EMPTY_END.get());
        }
        return level;
    }

    boolean hasEmptyEndRow(String text) {
        parseToMend(text);
        return emptyEndRow != null;
    }

    Level parseToMend(String text) {
        Outline outline = new Outline(source, text);
        outline.forEach((kind, line) -> {
            if (kind == Outline.LineKind.HEADER) {
                readHeader(line);
            } else if (kind == Outline.LineKind.TITLE) {
                readTitle(line);
            } else if (kind == Outline.LineKind.GRID
                    && firstRow == null
                    && !line.text().isBlank()) {
                firstRow = line;
            }
        });
        try {
            Rows grid = new Rows(outline);
            grid.forEach((line, cells) -> readRow(grid, line, cells));
            emptyEndRow = grid.emptyEndRow();
        } catch (BadInput fault) {
            // A short title, such as Reef, has so many of a grid's letters that it is taken for a row.
            String words =
                    firstRow == null || titleLine != null ? "" : firstRow.text().strip();
            throw WORDS.matcher(words).matches()
                    ? new BadInput(Text.LEVEL_TITLE_ADVICE.with(String.valueOf(fault.getMessage()), Line.quote(words)))
                    : fault;
        }
        if (titleLine != null && couldBeARow(title)) {
            throw titleLine.fault(Text.LEVEL_TITLE_OR_ROW.get());
        }
        return level();
    }

    // A mistyped header on the first line must not be taken for the title, which would drop a shark or a rule silently.
    private void readTitle(Line line) {
        if (HEADER_WITHOUT_COLON.matcher(line.text()).matches()) {
            throw line.fault(Text.LEVEL_HEADER_NO_COLON.get());
        }
        titleLine = line;
        title = UserText.withoutControls(line.text());
    }

    private boolean couldBeARow(String words) {
        // As in XXXXX, X.X.X or oo1oo.
        boolean isOneSign = words.codePoints()
                        .filter(sign -> "#.01".indexOf(sign) < 0)
                        .distinct()
                        .count()
                == 1;
        boolean hasWall =
                words.contains("#") && words.codePoints().noneMatch(sign -> sign == ' ' || Character.isLowerCase(sign));
        return words.codePointCount(0, words.length()) == columns && (isOneSign || hasWall);
    }

    /** The comment lines. A title that a name header overrides becomes a comment too. */
    String comments(String text) {
        boolean isNamed = !parseToMend(text).name().equals(title);
        StringBuilder comments = new StringBuilder();
        new Outline(source, text).forEach((kind, line) -> {
            if (kind == Outline.LineKind.COMMENT) {
                comments.append(line.text()).append('\n');
            } else if (kind == Outline.LineKind.TITLE && isNamed) {
                comments.append(Outline.COMMENT + " ").append(line.text()).append('\n');
            }
        });
        return comments.toString();
    }

    private void readHeader(Line line) {
        int colon = line.text().indexOf(':');
        String key = lowerCase(line.text().substring(0, colon).strip());
        // The blanks are stepped over, and not stripped, to spare a second copy of a long name.
        int valueAt = colon + 1;
        while (line.text().startsWith(" ", valueAt)) {
            valueAt++;
        }
        Line value = line.withText(line.text().substring(valueAt));
        if (!keysSeen.add(key) && !key.equals("shark")) {
            throw line.fault(Text.LEVEL_HEADER_REPEATED.with(key));
        }
        switch (key) {
            case "name" -> name = UserText.withoutControls(value.text());
            case "author" -> author = UserText.withoutControls(value.text());
            case "move" -> slide = isVariant(key, value, "walk", "slide");
            case "zombie" -> grab = isVariant(key, value, "block", "grab");
            case "hungry" -> hungry = isVariant(key, value, "no", "yes");
            case "shark" -> routes.add(value);
            default -> throw line.fault(Text.LEVEL_HEADER_UNKNOWN_KEY.with(Line.quote(key)));
        }
        if (routes.size() > Level.MAX_SHARKS) {
            throw line.fault(Text.LEVEL_TOO_MANY_SHARKS.with(Level.MAX_SHARKS));
        }
    }

    // A Turkish keyboard's capital of i has a dot, which a JVM would keep as a character of its own.
    private static String lowerCase(String word) {
        return word.replace('İ', 'i').toLowerCase(Locale.ROOT);
    }

    private static boolean isVariant(String key, Line value, String usual, String variant) {
        String word = lowerCase(value.text());
        if (!word.equals(usual) && !word.equals(variant)) {
            throw value.fault(Text.LEVEL_HEADER_UNKNOWN_VALUE.with(Line.quote(value.text()), key, usual, variant));
        }
        return word.equals(variant);
    }

    private void readRow(Rows grid, Line line, String cells) {
        int length = cells.length();
        if (cells.contains("S")) {
            throw line.fault(grid.has('P') ? Text.LEVEL_ROW_S_FOR_SHARK.get() : Text.LEVEL_ROW_S_FOR_START.get());
        }
        if (length > Grid.MAX_SIDE || rows.size() == Grid.MAX_SIDE) {
            throw line.fault(Text.LEVEL_TOO_LARGE.with(Grid.MAX_SIDE));
        }
        if (!rows.isEmpty() && length != columns) {
            boolean hasBlanks = (line.text().strip() + rows.get(0).text().strip()).contains(" ");
            Text cause = grid.emptyCellsAreWater()
                    ? Text.LEVEL_ROW_UNEQUAL_EMPTY_CELLS
                    : hasBlanks ? Text.LEVEL_ROW_UNEQUAL_BLANKS : Text.LEVEL_ROW_UNEQUAL;
            throw line.fault(cause.with(length, columns));
        }
        columns = length;
        for (int column = 0; column < length; column++) {
            readCell(line, cells.charAt(column), rows.size() * columns + column);
        }
        rows.add(line);
    }

    private void readCell(Line line, char symbol, int cell) {
        open.set(cell, symbol != '#' && symbol != '1');
        plates.set(cell, symbol == '*');
        gates.set(cell, symbol == '=');
        if (symbol == 'P') {
            start = theOnly(line, Text.LEVEL_SECOND_PLAYER, start, cell);
        } else if (symbol == 'E') {
            exit = theOnly(line, Text.LEVEL_SECOND_EXIT, exit, cell);
        } else if (symbol == 'Z') {
            if (zombies.size() == Level.MAX_ZOMBIES) {
                throw line.fault(Text.LEVEL_TOO_MANY_ZOMBIES.with(Level.MAX_ZOMBIES));
            }
            zombies.add(cell);
        }
    }

    private static int theOnly(Line line, Text ifSecond, int earlier, int cell) {
        if (earlier != Grid.NOWHERE) {
            throw line.fault(ifSecond.get());
        }
        return cell;
    }

    private Level level() {
        if (start == Grid.NOWHERE || exit == Grid.NOWHERE) {
            Text missing = rows.isEmpty()
                    ? Text.LEVEL_NO_GRID
                    : start == Grid.NOWHERE ? Text.LEVEL_NO_PLAYER : Text.LEVEL_NO_EXIT;
            throw new BadInput(Text.LEVEL_FAULT.with(source, missing));
        }
        Grid grid = new Grid(columns, rows.size(), open::get, plates::get, gates::get);
        List<Patrol> sharks =
                routes.stream().map(route -> Waypoints.parse(grid, route)).toList();
        return new Level(
                name.isEmpty() ? title : name,
                author,
                grid,
                new Rules(slide, grab, hungry),
                start,
                exit,
                sharks,
                zombies);
    }
}
