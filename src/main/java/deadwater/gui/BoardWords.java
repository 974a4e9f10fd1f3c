package deadwater.gui;

import deadwater.base.text.Text;
import deadwater.game.editor.Piece;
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
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The board in sentences, for somebody who cannot see it. Rows and columns are counted from 1 at the top left. */
public final class BoardWords {
    private record CellKind(Text one, Text several) {}

    private static final CellKind WATER = new CellKind(Text.SPOKEN_WATER, Text.SPOKEN_WATERS);
    private static final CellKind WALL = new CellKind(Text.SPOKEN_WALL, Text.SPOKEN_WALLS);
    private static final CellKind PLATE = new CellKind(Text.SPOKEN_PLATE, Text.SPOKEN_PLATES);
    private static final CellKind GATE = new CellKind(Text.SPOKEN_GATE, Text.SPOKEN_GATES);

    // In the order of Move.
    private static final List<Text> DIRECTIONS =
            List.of(Text.SPOKEN_UP, Text.SPOKEN_RIGHT, Text.SPOKEN_DOWN, Text.SPOKEN_LEFT);

    private BoardWords() {}

    /** Everything about the board on show, with a line for each row. */
    public static String whole(ScreenCopy screen) {
        BoardCopy board = boardOf(screen);
        if (board == null) {
            return (screen.caption() + " " + Text.SPOKEN_NO_BOARD.get()).strip();
        }
        Level level = board.level();
        Grid grid = level.grid();
        List<String> lines = new ArrayList<>();
        List<String> opening = new ArrayList<>(List.of(
                Text.SPOKEN_SIZE.with(grid.columns(), grid.rows()),
                at(Text.SPOKEN_EXIT, grid, level.exit()),
                position(board)));
        opening.addAll(BubbleView.variations(level));
        lines.add(String.join(" ", opening));
        for (Patrol shark : level.sharks()) {
            lines.add(route(grid, shark));
        }
        for (int row = 0; row < grid.rows(); row++) {
            lines.add(Text.SPOKEN_ROW.with(row + 1, row(grid, row)));
        }
        return String.join("\n", lines);
    }

    /** What changes from one turn to the next, or nothing if no board is being played. */
    public static String news(ScreenCopy screen) {
        BoardCopy board = screen.board();
        return board != null && screen.isSteered() ? Text.SPOKEN_TURN.with(board.turns()) + " " + position(board) : "";
    }

    /** Where the editor's cursor is and what is under it, or nothing outside the editor. */
    public static String cursor(ScreenCopy screen) {
        if (!(screen.content() instanceof Content.Editing editing)) {
            return "";
        }
        Level level = editing.editor().level();
        int cell = editing.editor().cursor();
        boolean hasShark = level.sharks().stream().anyMatch(shark -> shark.cellAfter(0) == cell);
        boolean isOnRoute = level.sharks().stream()
                .anyMatch(shark -> IntStream.range(0, shark.length()).anyMatch(step -> shark.cellAfter(step) == cell));
        Piece piece = hasShark ? Piece.SHARK : editing.editor().draft().at(cell);
        return (isOnRoute && !hasShark ? Text.SPOKEN_CURSOR_ROUTE : Text.SPOKEN_CURSOR)
                .with(
                        level.grid().row(cell) + 1,
                        level.grid().column(cell) + 1,
                        piece == Piece.WATER ? Text.SPOKEN_WATER.get() : piece.label());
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
                .map(move -> DIRECTIONS.get(move.ordinal()).get())
                .toList();
        List<String> sentences = new ArrayList<>();
        sentences.add(at(Text.SPOKEN_YOU, grid, player));
        sentences.add(ways.isEmpty() ? Text.SPOKEN_NO_WAY.get() : Text.SPOKEN_WAYS.with(joined(Text.LIST_MORE, ways)));
        for (BoardCopy.Figure shark : board.sharks()) {
            int cell = board.cellOf(shark);
            if (shark.nextCell() == Grid.NOWHERE || shark.nextCell() == cell) {
                sentences.add(at(Text.SPOKEN_SHARK, grid, cell));
            } else {
                Text way = DIRECTIONS.get(grid.heading(cell, shark.nextCell()).ordinal());
                sentences.add(Text.SPOKEN_SHARK_SWIMS.with(grid.row(cell) + 1, grid.column(cell) + 1, way));
            }
        }
        board.zombies().forEach(zombie -> sentences.add(at(Text.SPOKEN_ZOMBIE, grid, board.cellOf(zombie))));
        if (grid.hasGates()) {
            sentences.add(board.gatesOpen() ? Text.SPOKEN_GATES_OPEN.get() : Text.SPOKEN_GATES_SHUT.get());
        }
        return String.join(" ", sentences);
    }

    private static String route(Grid grid, Patrol shark) {
        List<String> stops = new ArrayList<>();
        for (int step = 0; step < shark.length(); step++) {
            int cell = shark.cellAfter(step);
            boolean isStraight = step > 0
                    && step < shark.length() - 1
                    && cell - shark.cellAfter(step - 1) == shark.cellAfter(step + 1) - cell;
            if (!isStraight) {
                stops.add(at(Text.SPOKEN_ROUTE_STOP, grid, cell));
            }
        }
        return Text.SPOKEN_ROUTE.with(joined(Text.SPOKEN_ROUTE_LEG, stops));
    }

    /** Runs of like cells, such as "3 water, wall, 2 water". */
    private static String row(Grid grid, int row) {
        List<String> runs = new ArrayList<>();
        int length = 0;
        for (int column = 0; column < grid.columns(); column++) {
            CellKind kind = kind(grid, grid.cell(column, row));
            length++;
            if (column == grid.columns() - 1 || !kind.equals(kind(grid, grid.cell(column + 1, row)))) {
                runs.add(length == 1 ? kind.one().get() : kind.several().with(length));
                length = 0;
            }
        }
        return joined(Text.LIST_MORE, runs);
    }

    private static CellKind kind(Grid grid, int cell) {
        if (grid.isGate(cell)) {
            return GATE;
        }
        return grid.isPlate(cell) ? PLATE : grid.isOpen(cell) ? WATER : WALL;
    }

    private static String at(Text sentence, Grid grid, int cell) {
        return sentence.with(grid.row(cell) + 1, grid.column(cell) + 1);
    }

    private static String joined(Text pair, List<String> items) {
        return items.stream().reduce((list, item) -> pair.with(list, item)).orElseThrow();
    }
}
