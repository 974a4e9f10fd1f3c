package deadwater.rules.format;

import static deadwater.rules.format.LevelFile.formatCell;

import deadwater.base.text.Text;
import deadwater.rules.Grid;
import deadwater.rules.Move;
import deadwater.rules.Patrol;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A shark's route as a level file writes it: its ends and its corners. */
final class Waypoints {
    /** A waypoint, or else the word that stands where one should. */
    private static final Pattern WORD = Pattern.compile("(-?\\d++), *+(-?\\d++)(?![^ ])|[^ ]++");

    private Waypoints() {}

    static Patrol parse(Grid grid, Line route) {
        int[] cells = new int[Patrol.MAX_CELLS];
        int length = 0;
        for (Matcher word = WORD.matcher(route.text()); word.find(); ) {
            int waypoint = cell(grid, route, word);
            if (length == 0) {
                cells[length++] = waypoint;
                continue;
            }
            Move heading = heading(grid, route, cells[length - 1], waypoint);
            for (int cell = cells[length - 1]; cell != waypoint; cells[length++] = cell) {
                cell += grid.cell(heading.columnStep(), heading.rowStep());
                if (length == cells.length) {
                    throw route.fault(Text.LEVEL_ROUTE_TOO_LONG.with(Patrol.MAX_CELLS));
                }
            }
        }
        if (length < 2) {
            throw route.fault(Text.LEVEL_ROUTE_TOO_SHORT.get());
        }
        return new Patrol(Arrays.copyOf(cells, length));
    }

    static String format(Grid grid, Patrol shark) {
        List<String> waypoints = new ArrayList<>();
        for (int step = 0; step < shark.length(); step++) {
            int cell = shark.cellAfter(step);
            if (step == 0 || cell - shark.cellAfter(step - 1) != shark.cellAfter(step + 1) - cell) {
                waypoints.add(formatCell(grid, cell));
            }
        }
        return String.join(" ", waypoints);
    }

    private static int cell(Grid grid, Line route, Matcher word) {
        if (word.group(1) == null) {
            throw route.fault(Text.LEVEL_ROUTE_NO_WAYPOINT.with(Line.quote(word.group())));
        }
        int column = coordinate(word.group(1));
        int row = coordinate(word.group(2));
        if (column < 0 || column >= grid.columns() || row < 0 || row >= grid.rows()) {
            throw route.fault(
                    Text.LEVEL_ROUTE_OFF_BOARD.with(Line.quote(word.group()), formatCell(grid, grid.cells() - 1)));
        }
        return grid.cell(column, row);
    }

    private static int coordinate(String digits) {
        try {
            return Integer.parseInt(digits);
        } catch (NumberFormatException tooLarge) {
            return Integer.MAX_VALUE;
        }
    }

    private static Move heading(Grid grid, Line route, int from, int to) {
        if (from == to) {
            throw route.fault(Text.LEVEL_ROUTE_REPEATED.with(formatCell(grid, to)));
        }
        if (grid.row(from) != grid.row(to) && grid.column(from) != grid.column(to)) {
            throw route.fault(Text.LEVEL_ROUTE_DIAGONAL.with(formatCell(grid, from), formatCell(grid, to)));
        }
        return grid.heading(from, to);
    }
}
