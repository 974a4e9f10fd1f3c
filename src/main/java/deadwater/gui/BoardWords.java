package deadwater.gui;

import deadwater.game.model.Content;
import deadwater.gui.pane.BubbleView;
import deadwater.gui.picture.BoardCopy;
import deadwater.gui.picture.ScreenCopy;
import deadwater.rules.Grid;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.Patrol;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The board in sentences, for somebody who cannot see it. Rows and columns are counted from 1 at the top left. */
public final class BoardWords {
    private BoardWords() {}

    /** Everything about the board on show, with a line for each row. */
    public static String whole(ScreenCopy screen) {
        BoardCopy board = boardOf(screen);
        if (board == null) {
            return (screen.caption() + " There is no board on this screen.").strip();
        }
        Level level = board.level();
        Grid grid = level.grid();
        List<String> lines = new ArrayList<>();
        lines.add("The board is " + grid.columns() + " wide and " + grid.rows() + " tall. The exit is at "
                + place(grid, level.exit()) + ". " + position(board) + rules(level));
        for (Patrol shark : level.sharks()) {
            lines.add(route(grid, shark));
        }
        for (int row = 0; row < grid.rows(); row++) {
            lines.add("Row " + (row + 1) + ": " + row(grid, row) + ".");
        }
        return String.join("\n", lines);
    }

    /** What changes from one turn to the next, or nothing if no board is being played. */
    public static String news(ScreenCopy screen) {
        BoardCopy board = screen.board();
        return board != null && screen.isSteered() ? "Turn " + board.turns() + ". " + position(board) : "";
    }

    private static @Nullable BoardCopy boardOf(ScreenCopy screen) {
        return screen.content() instanceof Content.Editing editing
                ? BoardCopy.of(editing.editor().level(), List.of(), 0)
                : screen.board();
    }

    private static String position(BoardCopy board) {
        Grid grid = board.level().grid();
        int player = board.cellOf(board.player());
        List<String> ways = Stream.of(Move.UP, Move.RIGHT, Move.DOWN, Move.LEFT)
                .filter(move -> grid.withGates(board.gatesOpen()).neighbour(player, move) != Grid.NOWHERE)
                .map(BoardWords::word)
                .toList();
        List<String> sentences = new ArrayList<>();
        sentences.add("You are at " + place(grid, player) + ".");
        sentences.add(ways.isEmpty() ? "No way is open." : "Open ways: " + String.join(", ", ways) + ".");
        for (BoardCopy.Figure shark : board.sharks()) {
            int cell = board.cellOf(shark);
            boolean swims = shark.nextCell() != Grid.NOWHERE && shark.nextCell() != cell;
            sentences.add("A shark is at " + place(grid, cell)
                    + (swims ? ", and swims " + word(grid.heading(cell, shark.nextCell())) + " next." : "."));
        }
        board.zombies().forEach(zombie -> sentences.add("A zombie is at " + place(grid, board.cellOf(zombie)) + "."));
        if (grid.hasGates()) {
            sentences.add(board.gatesOpen() ? "The gates are open." : "The gates are shut.");
        }
        return String.join(" ", sentences);
    }

    private static String rules(Level level) {
        return BubbleView.variations(level).stream()
                .map(variation -> " " + variation)
                .collect(Collectors.joining());
    }

    private static String route(Grid grid, Patrol shark) {
        List<String> stops = new ArrayList<>();
        for (int step = 0; step < shark.length(); step++) {
            int cell = shark.cellAfter(step);
            boolean isStraight = step > 0
                    && step < shark.length() - 1
                    && cell - shark.cellAfter(step - 1) == shark.cellAfter(step + 1) - cell;
            if (!isStraight) {
                stops.add(place(grid, cell));
            }
        }
        return stops.size() == 1
                ? "A shark stays at " + stops.get(0) + "."
                : "A shark swims from " + String.join(" to ", stops) + ", and back.";
    }

    /** Runs of like cells, such as "3 water, wall, 2 water". */
    private static String row(Grid grid, int row) {
        List<String> runs = new ArrayList<>();
        int length = 0;
        for (int column = 0; column < grid.columns(); column++) {
            String kind = kind(grid, grid.cell(column, row));
            length++;
            if (column == grid.columns() - 1 || !kind.equals(kind(grid, grid.cell(column + 1, row)))) {
                runs.add(length == 1 ? kind : length + " " + kind + (kind.equals("water") ? "" : "s"));
                length = 0;
            }
        }
        return String.join(", ", runs);
    }

    private static String kind(Grid grid, int cell) {
        if (grid.isGate(cell)) {
            return "gate";
        }
        return grid.isPlate(cell) ? "plate" : grid.isOpen(cell) ? "water" : "wall";
    }

    private static String place(Grid grid, int cell) {
        return "row " + (grid.row(cell) + 1) + " column " + (grid.column(cell) + 1);
    }

    private static String word(Move move) {
        return move.name().toLowerCase(Locale.ROOT);
    }
}
