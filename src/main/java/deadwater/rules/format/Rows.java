package deadwater.rules.format;

import deadwater.base.text.Text;
import deadwater.rules.Grid;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The rows of a grid. What an empty cell means depends on whether any row writes water, so this reads them twice. */
final class Rows {

    private final Outline outline;
    private final List<Row> filled = new ArrayList<>();

    // The numbers of the nearest headers above and below the grid. An empty row beyond those is no part of it.
    private int above;
    private int below = Integer.MAX_VALUE;
    private @Nullable Line emptyEndRow;

    Rows(Outline outline) {
        this.outline = outline;
        outline.forEach((kind, line) -> {
            if (kind == Outline.LineKind.GRID) {
                Row.split(line, this::collect);
            } else if (kind != Outline.LineKind.COMMENT && filled.isEmpty()) {
                above = line.number();
            } else if (kind != Outline.LineKind.COMMENT) {
                below = Math.min(below, line.number());
            }
        });
    }

    private void collect(Row row) {
        if (row.isFilled()) {
            if (filled.size() == Grid.MAX_SIDE) {
                throw row.line().fault(Text.LEVEL_TOO_LARGE.with(Grid.MAX_SIDE));
            }
            filled.add(row);
            below = Integer.MAX_VALUE;
        }
    }

    boolean has(char symbol) {
        for (Row row : filled) {
            if (row.cells().indexOf(symbol) >= 0) {
                return true;
            }
        }
        return false;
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

    /** Visits each row as its line and a symbol for every cell. */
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

    /** An empty row above or below all the others that {@link #forEach} took for water, though it may be a spacer. */
    @Nullable
    Line emptyEndRow() {
        return emptyEndRow;
    }

    private @Nullable String withWater(Row row) {
        if (row.isFilled() || (row.cells().length() > 1 && isSeparatedLikeTheGrid(row))) {
            if (emptyEndRow == null && !row.isFilled() && !isAmongRows(row)) {
                emptyEndRow = row.line();
            }
            return row.cells().replace(Row.EMPTY, '.');
        }
        if (isAmongRows(row) && mayHaveLostTabs()) {
            throw row.line().fault(Text.LEVEL_ROW_LOST_TABS.get());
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
                throw row.line().fault(Text.LEVEL_ROW_EMPTY.get());
            }
            return null;
        }
        String cells = row.cells().strip();
        boolean tabsAreBlanks = row.separator() == '\t' && (!row.isCellByCell() || row.isInBrackets());
        if (cells.indexOf(Row.EMPTY) >= 0 && !tabsAreBlanks) {
            throw row.line().fault(gapBetween(row.separator()).with(cells.indexOf(Row.EMPTY)));
        }
        if (row.separator() != '\t' && filled.stream().anyMatch(other -> other.indent() < row.indent())) {
            Text cause = row.separator() == ',' ? Text.LEVEL_ROW_LEADING_COMMA : Text.LEVEL_ROW_LEADING_SEMICOLON;
            throw row.line().fault(cause.get());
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

    private static Text gapBetween(char separator) {
        return switch (separator) {
            case ',' -> Text.LEVEL_ROW_GAP_COMMAS;
            case ';' -> Text.LEVEL_ROW_GAP_SEMICOLONS;
            default -> Text.LEVEL_ROW_GAP_TABS;
        };
    }
}
