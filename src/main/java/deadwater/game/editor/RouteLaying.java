package deadwater.game.editor;

import deadwater.base.BadInput;
import deadwater.base.text.Text;
import deadwater.rules.Grid;
import deadwater.rules.Move;
import deadwater.rules.Patrol;
import java.util.ArrayList;
import java.util.List;

/** Lays a shark's route a cell at a time, as a plan is laid. Walls and gates stop it, and going back shortens it. */
final class RouteLaying implements Gesture {
    private static final List<Move> FIRST_CHOICES = List.of(Move.RIGHT, Move.DOWN, Move.LEFT, Move.UP);

    private final Draft before;
    private final Grid water;
    private final int shark;
    private final List<Integer> route;

    RouteLaying(Draft draft, int shark, List<Integer> soFar) {
        before = draft;
        water = draft.level().grid().withGates(false);
        this.shark = shark;
        route = new ArrayList<>(soFar);
    }

    static RouteLaying ofNewShark(Draft draft, int cell) {
        RouteLaying laying = new RouteLaying(draft, draft.routes().size(), List.of(cell));
        if (!laying.water.isOpen(cell) || laying.shortestRoute().isEmpty()) {
            throw new BadInput(Text.EDITOR_SHARK_NEEDS_WATER.get());
        }
        return laying;
    }

    /** Until it has been given a route, the shark has the shortest that there is, so that it can be seen. */
    @Override
    public Draft draft() {
        return before.withRoute(shark, route.size() > 1 ? route : shortestRoute());
    }

    private List<Integer> shortestRoute() {
        return FIRST_CHOICES.stream()
                .map(move -> water.neighbour(route.get(0), move))
                .filter(next -> next != Grid.NOWHERE)
                .findFirst()
                .map(next -> List.of(route.get(0), next))
                .orElse(List.of());
    }

    @Override
    public int moveTo(int cell) {
        boolean moved = true;
        while (moved && end() != cell) {
            // Where a wall is in the direct way, the route may still get nearer along the other axis.
            int alongRow = water.cell(water.column(cell), water.row(end()));
            int alongColumn = water.cell(water.column(end()), water.row(cell));
            moved = stepTowards(cell) || stepTowards(alongRow) || stepTowards(alongColumn);
        }
        return end();
    }

    private boolean stepTowards(int cell) {
        int next = before.stepTowards(end(), cell);
        if (route.size() > 1 && next == route.get(route.size() - 2)) {
            return stepBack() != Grid.NOWHERE;
        }
        return next != end() && water.isOpen(next) && route.size() < Patrol.MAX_CELLS && route.add(next);
    }

    @Override
    public int stepBack() {
        if (route.size() == 1) {
            return Grid.NOWHERE;
        }
        route.remove(route.size() - 1);
        return end();
    }

    @Override
    public Task task() {
        return Task.LAYING_ROUTE;
    }

    private int end() {
        return route.get(route.size() - 1);
    }
}
