package deadwater.leds.animation;

import deadwater.rules.Distances;
import deadwater.rules.Grid;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.Referee;
import deadwater.rules.State;

/**
 * Where the zombies go if the player only waits. It looks past a catch, so that each way is seen whole. Allocates nothing
 * after construction.
 */
public final class Forecast {
    /** Each turn costs a search for each zombie. */
    public static final int MOST_TURNS = 128;

    private final Level level;
    // For each zombie, its cell after 0, 1, 2... turns. One that has been eaten stays where that happened.
    private final short[][] ways;
    private final int[] turnsLived;
    private final Distances distances;
    private int firstTurn;
    private boolean gatesOpenAtFirstStep;

    Forecast(Level level) {
        this.level = level;
        ways = new short[level.zombies().size()][MOST_TURNS + 1];
        turnsLived = new int[ways.length];
        distances = new Distances(level.grid());
    }

    void lookAhead(State position, Referee referee, int turns) {
        firstTurn = position.turns();
        for (int i = 0; i < ways.length; i++) {
            ways[i][0] = (short) position.zombie(i);
            turnsLived[i] = position.zombie(i) == Grid.NOWHERE ? 0 : Integer.MAX_VALUE;
        }
        gatesOpenAtFirstStep = isPlatePressed(position.player(), 1);
        if (ways.length > 0) {
            distances.measure(position.player(), gatesOpenAtFirstStep);
        }
        for (int turn = 1; turn <= turns; turn++) {
            boolean gatesOpen = isPlatePressed(position.player(), turn);
            for (int i = 0; i < ways.length; i++) {
                int cell = ways[i][turn - 1];
                if (turnsLived[i] >= turn && !isEatenAt(cell, turn)) {
                    cell = referee.zombieStep(cell, position.player(), gatesOpen);
                }
                ways[i][turn] = (short) cell;
                if (turnsLived[i] >= turn && isEatenAt(cell, turn)) {
                    turnsLived[i] = turn;
                }
            }
        }
    }

    /** The sharks move first, so one of them may press or leave a plate before the zombies step. */
    private boolean isPlatePressed(int player, int turn) {
        boolean pressed = level.grid().isPlate(player);
        for (int i = 0; i < level.sharks().size(); i++) {
            pressed |= level.grid().isPlate(shark(i, turn));
        }
        for (int i = 0; i < ways.length; i++) {
            pressed |= turnsLived[i] >= turn && level.grid().isPlate(ways[i][turn - 1]);
        }
        return pressed;
    }

    /** Whether a hungry shark is in a cell, this many turns from now. */
    boolean isEatenAt(int cell, int turns) {
        for (int i = 0; level.rules().hungry() && i < level.sharks().size(); i++) {
            if (shark(i, turns) == cell) {
                return true;
            }
        }
        return false;
    }

    /** The distances that the zombies go by at their first step. A level with no zombie has none. */
    Distances distances() {
        return distances;
    }

    /** Whether a way is the first step of the zombie in a cell, or ties with it. */
    boolean isNearest(int cell, Move way) {
        return cell != Grid.NOWHERE && !isEatenAt(cell, 1) && distances.isNearest(cell, way);
    }

    boolean gatesOpenAtFirstStep() {
        return gatesOpenAtFirstStep;
    }

    /** A shark's cell this many turns from now. */
    public int shark(int index, int turns) {
        return level.sharks().get(index).cellAfter(firstTurn + turns);
    }

    /** A zombie's cell this many turns from now, or {@link Grid#NOWHERE} if it has been eaten already. */
    public int zombie(int index, int turns) {
        return ways[index][turns];
    }
}
