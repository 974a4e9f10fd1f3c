package deadwater.rules.format;

import deadwater.rules.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The rows of a grid. What an empty cell means depends on whether any row writes water, so this reads them twice. */
final class Rows {
    static final String TOO_LARGE = "the board is over the limit of " + Grid.MAX_SIDE + " cells on a side";

    private static final String WRITE_WATER = "; write . or 0 for open water";

    private final Outline outline;
    private final List<Row> filled = new ArrayList<>();

    // The numbers of the nearest headers above and below the grid. An empty row beyond those is no part of it.
    private int above;
    private int below = Integer.MAX_VALUE;

    Rows(Outline outline) {
        this.outline = outline;
        outline.forEach((kind, line) -> {
            if (kind == Outline.LineKind.GRID) {
                Row.split(line, this::survey);
            } else if (kind != Outline.LineKind.COMMENT && filled.isEmpty()) {
                above = line.number();
            } else if (kind != Outline.LineKind.COMMENT) {
                below = Math.min(below, line.number());
            }
        });
    }

    private void survey(Row row) {
        if (row.isFilled()) {
            if (filled.size() == Grid.MAX_SIDE) {
                throw row.line().fault(TOO_LARGE);
            }
            filled.add(row);
            below = Integer.MAX_VALUE;
        }
    }

    boolean has(char symbol) {
        return filled.stream().anyMatch(row -> row.cells().indexOf(symbol) >= 0);
    }

    /** Whether this is a spreadsheet's grid that writes water nowhere. */
    boolean emptyCellsAreWater() {
        return !has('.')
                && !has('0')
                && filled.stream().allMatch(Row::isCellByCell)
                && filled.stream().anyMatch(Rows::mayLeaveCellsEmpty);
    }

    // A list in a program may end with a comma, and that is no cell.
    private static boolean mayLeaveCellsEmpty(Row row) {
        int empty = row.cells().indexOf(Row.EMPTY);
        return row.isInBrackets()
                ? row.separator() != '\t' && empty >= 0 && empty < row.cells().length() - 1
                : row.cells().length() > 1;
    }

    /** Hands over each row as its line and a symbol for every cell. */
    void forEach(BiConsumer<Line, String> reader) {
        boolean emptyIsWater = emptyCellsAreWater();
        outline.forEach((kind, line) -> {
            if (kind == Outline.LineKind.GRID && line.number() > above && line.number() < below && !filled.isEmpty()) {
                Row.split(line, row -> {
                    String cells = emptyIsWater ? withWater(row) : withoutEmptyCells(row);
                    if (cells != null) {
                        reader.accept(line, cells);
                    }
                });
            }
        });
    }

    private @Nullable String withWater(Row row) {
        if (row.isFilled() || (row.cells().length() > 1 && isSeparatedLikeTheGrid(row))) {
            return row.cells().replace(Row.EMPTY, '.');
        }
        if (isAmongRows(row) && mayHaveLostTabs()) {
            throw row.line()
                    .fault("this blank line may be a row of water that has lost its tabs; delete it, or write . in"
                            + " every cell of water");
        }
        return null;
    }

    // Editors and chats take the tabs off the ends of lines. If a row still ends with one, that has not happened.
    private boolean mayHaveLostTabs() {
        return has(Row.EMPTY)
                && filled.stream()
                        .allMatch(row -> row.separator() == '\t' && !row.cells().endsWith(String.valueOf(Row.EMPTY)));
    }

    private @Nullable String withoutEmptyCells(Row row) {
        if (!row.isFilled()) {
            if (isAmongRows(row) && isRowOfEmptyCells(row)) {
                throw row.line()
                        .fault("a row of empty cells between two others; delete it, or write . or 0 for open water");
            }
            return null;
        }
        String cells = row.cells().strip();
        boolean tabsAreBlanks = row.separator() == '\t' && (!row.isCellByCell() || row.isInBrackets());
        if (cells.indexOf(Row.EMPTY) >= 0 && !tabsAreBlanks) {
            throw row.line()
                    .fault("an empty cell between two " + nameOf(row.separator()) + "s, in column "
                            + cells.indexOf(Row.EMPTY) + " counted from 0" + WRITE_WATER);
        }
        if (row.separator() != '\t' && filled.stream().anyMatch(other -> other.indent() < row.indent())) {
            throw row.line().fault("an empty cell before the first " + nameOf(row.separator()) + WRITE_WATER);
        }
        return cells.replace(String.valueOf(Row.EMPTY), "");
    }

    // A stray tab or comma is only a blank line, unless it makes a row just like the grid's.
    private boolean isRowOfEmptyCells(Row row) {
        int length = row.cells().length();
        return (row.separator() != '\t' && length > 2)
                || (length > 1
                        && isSeparatedLikeTheGrid(row)
                        && filled.stream()
                                .allMatch(other -> other.isCellByCell()
                                        && !other.isInBrackets()
                                        && other.cells().strip().length() > 1
                                        && other.cells().length() == length));
    }

    private boolean isSeparatedLikeTheGrid(Row row) {
        return filled.stream().anyMatch(other -> other.separator() == row.separator());
    }

    private boolean isAmongRows(Row row) {
        int number = row.line().number();
        return number >= filled.get(0).line().number()
                && number <= filled.get(filled.size() - 1).line().number();
    }

    private static String nameOf(char separator) {
        return separator == ',' ? "comma" : separator == ';' ? "semicolon" : "tab";
    }
}
