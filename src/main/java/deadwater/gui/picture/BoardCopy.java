package deadwater.gui.picture;

import deadwater.leds.animation.Actor;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.leds.animation.Forecast;
import deadwater.leds.animation.Search;
import deadwater.leds.animation.SearchModel;
import deadwater.rules.Attempt;
import deadwater.rules.Grid;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An immutable copy of an {@link AnimatedBoard}, for a thread that draws it. Equal copies need no redrawing.
 *
 * @param zombies those that have not been eaten
 * @param trail the cell in which each planned move ends; a wait repeats a cell
 * @param ways while the player peeks, the cells that each enemy goes through, from its own: the sharks' first
 * @param search the zombies' search, if it is on show
 */
public record BoardCopy(
        Level level,
        String number,
        Figure player,
        List<Figure> sharks,
        List<Figure> zombies,
        List<Integer> trail,
        @Nullable Move hint,
        Outcome outcome,
        boolean gatesOpen,
        boolean settled,
        int turns,
        int par,
        int distance,
        int leastDistance,
        List<List<Integer>> ways,
        @Nullable SearchModel search) {
    /** A copy of an {@link Actor}. */
    public record Figure(float column, float row, Move heading, boolean culprit, int nextCell, List<Move> nextSteps) {
        Figure(Actor actor) {
            this(
                    actor.column(),
                    actor.row(),
                    actor.heading(),
                    actor.isCulprit(),
                    actor.nextCell(),
                    Stream.of(Move.values()).filter(actor::mayGo).toList());
        }
    }

    /**
     * A position at rest.
     *
     * @param par 0 if it is not known
     */
    public static BoardCopy of(Level level, List<Move> played, int par) {
        return of(level, played, par, false);
    }

    /** The same, perhaps with the zombies' search on show. */
    public static BoardCopy of(Level level, List<Move> played, int par, boolean withSearch) {
        Attempt attempt = new Attempt(level, played.size());
        played.forEach(attempt::play);
        AnimatedBoard animation = new AnimatedBoard(attempt);
        animation.par(par);
        animation.showSearch(withSearch);
        return of(animation);
    }

    /** Call it on the game thread. */
    public static BoardCopy of(AnimatedBoard animation) {
        Stream<Actor> sharks = IntStream.range(0, animation.sharkCount()).mapToObj(animation::shark);
        Stream<Actor> zombies = IntStream.range(0, animation.zombieCount()).mapToObj(animation::zombie);
        IntStream trail = IntStream.range(0, animation.trail().length()).map(animation.trail()::cell);
        Search search = animation.search();
        return new BoardCopy(
                animation.level(),
                animation.number(),
                new Figure(animation.player()),
                sharks.map(Figure::new).toList(),
                zombies.filter(Actor::isVisible).map(Figure::new).toList(),
                trail.boxed().toList(),
                animation.hint(),
                animation.outcome(),
                animation.gatesOpen(),
                animation.isSettled(),
                animation.turns(),
                animation.par(),
                animation.distance(),
                animation.leastDistance(),
                waysOf(animation),
                search == null ? null : search.model());
    }

    private static List<List<Integer>> waysOf(AnimatedBoard animation) {
        Forecast forecast = animation.ways();
        List<List<Integer>> ways = new ArrayList<>();
        for (int i = 0; forecast != null && i < animation.enemyCount(); i++) {
            int zombie = i - animation.sharkCount();
            // A shark's way is one lap of its route.
            int turns = zombie < 0 ? animation.level().sharks().get(i).period() : Forecast.MOST_TURNS;
            List<Integer> way = new ArrayList<>();
            for (int turn = 0; turn <= turns; turn++) {
                int cell = zombie < 0 ? forecast.shark(i, turn) : forecast.zombie(zombie, turn);
                if (cell != Grid.NOWHERE && (way.isEmpty() || way.get(way.size() - 1) != cell)) {
                    way.add(cell);
                }
            }
            ways.add(way);
        }
        return ways;
    }

    /** The level's number, if it is on the map, and its name. */
    public String title() {
        return (number + " " + level.name()).strip();
    }

    /** The diver, then the zombies, then the sharks. */
    public List<Figure> figures() {
        return Stream.of(List.of(player), zombies, sharks).flatMap(List::stream).toList();
    }

    public boolean isOccupied(int cell) {
        return figures().stream().anyMatch(figure -> cellOf(figure) == cell);
    }

    /** The cell that a figure is nearest to. */
    public int cellOf(Figure figure) {
        return level.grid().cell(Math.round(figure.column()), Math.round(figure.row()));
    }
}
