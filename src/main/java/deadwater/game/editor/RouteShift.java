package deadwater.game.editor;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Moves a shark, and its whole route with it, as far as the edges of the board allow. */
final class RouteShift implements Gesture {
    private final Draft before;
    private final int shark;
    private final List<Integer> route;
    private final Task task;
    private boolean removeAtEnd;
    private int shift;

    /** @param removeUnlessMoved whether a press that goes nowhere takes the shark off the board */
    RouteShift(Draft draft, int shark, boolean removeUnlessMoved) {
        before = draft;
        this.shark = shark;
        route = draft.routes().get(shark);
        task = removeUnlessMoved ? Task.PLACING : Task.CARRYING;
        removeAtEnd = removeUnlessMoved;
    }

    @Override
    public Draft draft() {
        return before.withRoute(shark, route.stream().map(cell -> cell + shift).toList());
    }

    @Override
    public int moveTo(int target) {
        int columns = before.columns();
        removeAtEnd &= target == route.get(0);
        shift = shiftAlong(cell -> cell % columns, columns, target)
                + shiftAlong(cell -> cell / columns, before.rows(), target) * columns;
        return route.get(0) + shift;
    }

    private int shiftAlong(IntUnaryOperator coordinate, int side, int target) {
        IntSummaryStatistics extent =
                route.stream().mapToInt(coordinate::applyAsInt).summaryStatistics();
        int wanted = coordinate.applyAsInt(target) - coordinate.applyAsInt(route.get(0));
        return Math.max(-extent.getMin(), Math.min(wanted, side - 1 - extent.getMax()));
    }

    @Override
    public Draft finish() {
        return removeAtEnd ? before.withRoute(shark, List.of()) : draft();
    }

    @Override
    public Task task() {
        return task;
    }
}
