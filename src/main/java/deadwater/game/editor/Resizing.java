package deadwater.game.editor;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Moves a draft's right and bottom edges. What falls outside is lost, but for the player and the exit. */
record Resizing(Draft draft, int columns, int rows) {
    Draft result() {
        List<Piece> cells = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                boolean isOld = column < draft.columns() && row < draft.rows();
                cells.add(isOld ? draft.at(row * draft.columns() + column) : Piece.WATER);
            }
        }
        moveInside(Piece.PLAYER, cells);
        moveInside(Piece.EXIT, cells);
        List<List<Integer>> routes = draft.routes().stream()
                .map(route -> route.stream()
                        .takeWhile(this::isInside)
                        .map(this::nearest)
                        .toList())
                .filter(route -> route.size() > 1)
                .toList();
        return draft.withBoard(columns, cells, routes);
    }

    /** The new cell that is nearest to an old one. */
    int nearest(int oldCell) {
        return Math.min(oldCell / draft.columns(), rows - 1) * columns
                + Math.min(oldCell % draft.columns(), columns - 1);
    }

    private boolean isInside(int oldCell) {
        return oldCell % draft.columns() < columns && oldCell / draft.columns() < rows;
    }

    private void moveInside(Piece piece, List<Piece> cells) {
        if (!cells.contains(piece)) {
            int edge = nearest(draft.find(piece));
            int place = IntStream.range(0, cells.size())
                    .filter(cell -> !cells.get(cell).isUnique())
                    .boxed()
                    .min(Comparator.comparingInt(cell ->
                            Math.abs(cell % columns - edge % columns) + Math.abs(cell / columns - edge / columns)))
                    .orElseThrow();
            cells.set(place, piece);
        }
    }
}
