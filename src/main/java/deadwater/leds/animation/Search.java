package deadwater.leds.animation;

import deadwater.leds.animation.SearchModel.Phase;
import deadwater.rules.Distances;
import deadwater.rules.Grid;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.Outcome;
import deadwater.rules.State;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The zombies' search in one position, as the laboratory shows it. It can be gone through in stages: a stage for each
 * ring of cells round the player, and then two for each zombie, which looks round and chooses. Only the model and the
 * words allocate.
 */
public final class Search {
    /** In place of a stage: all of it at once, as it is shown during play. */
    public static final int WHOLE = -1;

    private final State position;
    private final Grid grid;
    private final Forecast forecast;
    private final Distances asItStands;
    private final Distances afterSharks;
    // A stack of zombies makes one choice, so its cell is here once.
    private final int[] zombies = new int[Level.MAX_ZOMBIES];
    private int zombieCount;

    private boolean gatesChange;
    private int stage = WHOLE;
    private @Nullable SearchModel model;

    Search(State position, Forecast forecast) {
        this.position = position;
        grid = position.level().grid();
        this.forecast = forecast;
        asItStands = new Distances(grid);
        afterSharks = forecast.distances();
    }

    /** Searches again after the position has changed. The forecast must have been made first. */
    void follow() {
        int player = position.player();
        zombieCount = 0;
        for (int i = 0; i < position.zombieCount() && position.outcome() == Outcome.PLAYING; i++) {
            if (position.zombie(i) != Grid.NOWHERE && !hasZombieAt(position.zombie(i))) {
                zombies[zombieCount++] = position.zombie(i);
            }
        }
        gatesChange = zombieCount > 0 && grid.hasGates() && forecast.gatesOpenAtFirstStep() != position.gatesOpen();
        asItStands.measure(player, position.gatesOpen());
        goTo(WHOLE);
    }

    private boolean hasZombieAt(int cell) {
        for (int i = 0; i < zombieCount; i++) {
            if (zombies[i] == cell) {
                return true;
            }
        }
        return false;
    }

    /** Goes to a stage, or to {@link #WHOLE}. A ring's stage is its distance. */
    public void goTo(int newStage) {
        stage = newStage;
        model = null;
    }

    public int stage() {
        return stage;
    }

    public int lastRing() {
        return asItStands.farthest();
    }

    /** The stage at which the search reaches a cell, or {@link Distances#NO_PATH}. */
    public int ringOf(int cell) {
        return asItStands.at(cell);
    }

    public int lastStage() {
        return firstZombieStage() + 2 * zombieCount - 1;
    }

    private int firstZombieStage() {
        return lastRing() + (gatesChange ? 2 : 1);
    }

    public Phase phase() {
        if (stage <= lastRing()) {
            return stage == WHOLE ? Phase.WHOLE : Phase.SPREADING;
        }
        if (stage < firstZombieStage()) {
            return Phase.RECOUNTING;
        }
        return (stage - firstZombieStage()) % 2 == 0 ? Phase.LOOKING : Phase.CHOOSING;
    }

    /** The number that a cell shows at this stage, or {@link Distances#NO_PATH} if it shows none. */
    public int shownAt(int cell) {
        if (stage > lastRing()) {
            return afterSharks.at(cell);
        }
        return stage == WHOLE || ringOf(cell) <= stage ? ringOf(cell) : Distances.NO_PATH;
    }

    /** Whether an actor or the exit is in a cell, and would hide a mark there. */
    public boolean isTaken(int cell) {
        return cell == position.player()
                || cell == position.level().exit()
                || position.hasSharkAt(cell)
                || position.hasZombieAt(cell);
    }

    /** No cell shows a higher number than this at any stage. */
    public int highestNumber() {
        return gatesChange ? Math.max(lastRing(), afterSharks.farthest()) : lastRing();
    }

    /** The gates as the numbers on show take them to be. */
    boolean showsGatesOpen(boolean asTheyStand) {
        return stage > lastRing() ? forecast.gatesOpenAtFirstStep() : asTheyStand;
    }

    /** How many zombies are being watched: all during play, one at its own stages, and otherwise none. */
    public int watchedCount() {
        return stage == WHOLE ? zombieCount : stage >= firstZombieStage() ? 1 : 0;
    }

    /** The cell of a zombie that is being watched. */
    public int watched(int index) {
        return zombies[stage == WHOLE ? index : (stage - firstZombieStage()) / 2];
    }

    /** Where the zombie in a cell goes if the player waits. */
    public Move choice(int zombie) {
        return isDoomed(zombie) ? Move.WAIT : afterSharks.choice(zombie);
    }

    /** Whether a way is that zombie's choice, or ties with it. */
    public boolean isNearest(int zombie, Move way) {
        return forecast.isNearest(zombie, way);
    }

    /** The number that the zombie in a cell sees one way, or {@link Distances#NO_PATH}. */
    public int seenBy(int zombie, Move way) {
        return afterSharks.beside(zombie, way);
    }

    /** Whether a shark eats the zombie in a cell before it can step. */
    public boolean isDoomed(int zombie) {
        return forecast.isEatenAt(zombie, 1);
    }

    /** The ways that lead equally near, of which the zombie takes the first. */
    public List<Move> nearestWays(int zombie) {
        List<Move> ways = new ArrayList<>();
        for (int direction = 0; direction < Move.DIRECTIONS; direction++) {
            if (isNearest(zombie, Move.of(direction))) {
                ways.add(Move.of(direction));
            }
        }
        return ways;
    }

    /** The cell to keep in view on a board that scrolls. The rings are followed along a zombie's way, if they can be. */
    public int focus() {
        if (phase() != Phase.SPREADING) {
            return stage >= firstZombieStage() ? watched(0) : position.player();
        }
        int cell = zombieCount > 0 && ringOf(zombies[0]) >= stage ? zombies[0] : firstCellOf(stage);
        while (ringOf(cell) > Math.max(1, stage)) {
            cell = grid.neighbour(cell, asItStands.choice(cell));
        }
        return stage == 0 ? position.player() : cell;
    }

    private int firstCellOf(int ring) {
        int cell = 0;
        while (ringOf(cell) != ring) {
            cell++;
        }
        return cell;
    }

    /** What is on show, for a frontend. It is the same object until that changes. */
    public SearchModel model() {
        if (model == null) {
            List<Integer> numbers = new ArrayList<>();
            for (int cell = 0; cell < grid.cells(); cell++) {
                numbers.add(shownAt(cell));
            }
            List<SearchModel.Chooser> choosers = new ArrayList<>();
            for (int i = 0; i < watchedCount(); i++) {
                choosers.add(new SearchModel.Chooser(watched(i), nearestWays(watched(i))));
            }
            model = new SearchModel(phase(), stage, List.copyOf(numbers), List.copyOf(choosers));
        }
        return model;
    }

    /** One line that says what is on show. */
    public String sentence() {
        return new SearchWords(this, grid, afterSharks).sentence();
    }

    boolean gatesChange() {
        return gatesChange;
    }

    public boolean gatesOpenForZombies() {
        return forecast.gatesOpenAtFirstStep();
    }

    public boolean hasZombieInRing(int ring) {
        for (int i = 0; i < zombieCount; i++) {
            if (ringOf(zombies[i]) == ring) {
                return true;
            }
        }
        return false;
    }
}
