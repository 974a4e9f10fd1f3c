package deadwater.leds.animation;

import deadwater.base.text.Language;
import deadwater.base.text.Text;
import deadwater.rules.Distances;
import deadwater.rules.Grid;
import deadwater.rules.Move;
import deadwater.rules.format.LevelFile;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Says what a stage of the search shows, in a line that fits a terminal.
 *
 * @param distances those that the zombies go by
 */
record SearchWords(Search search, Grid grid, Distances distances) {
    private static final List<Text> WAYS = List.of(Text.LAB_UP, Text.LAB_RIGHT, Text.LAB_DOWN, Text.LAB_LEFT);

    String sentence() {
        return switch (search.phase()) {
            case WHOLE -> whole();
            case SPREADING -> ring(search.stage());
            case RECOUNTING -> search.gatesOpenForZombies() ? Text.LAB_AGAIN_OPEN.get() : Text.LAB_AGAIN_SHUT.get();
            case LOOKING -> look(search.watched(0));
            case CHOOSING -> choice(search.watched(0));
        };
    }

    private String whole() {
        if (search.watchedCount() == 0) {
            return Text.LAB_NUMBERS.with(search.lastRing());
        }
        if (search.watchedCount() == 1 && !search.gatesChange()) {
            return choice(search.watched(0));
        }
        List<String> steps = new ArrayList<>();
        for (int i = 0; i < search.watchedCount(); i++) {
            int zombie = search.watched(i);
            boolean isTie = search.nearestWays(zombie).size() > 1;
            if (search.choice(zombie) != Move.WAIT) {
                String way = name(search.choice(zombie));
                steps.add(isTie ? Text.LAB_WAY_TIED.with(way) : way);
            }
        }
        Text first = search.gatesOpenForZombies() ? Text.LAB_FIRST_OPEN : Text.LAB_FIRST_SHUT;
        return (search.gatesChange() ? first.get() + " " : "") + whoGoes(steps);
    }

    private String whoGoes(List<String> steps) {
        int still = search.watchedCount() - steps.size();
        if (steps.isEmpty()) {
            return Text.LAB_ALL_STAND.with(still);
        }
        return (still == 0 ? Text.LAB_ALL_GO : Text.LAB_SOME_GO).with(steps.size(), Language.list(steps), still);
    }

    private String ring(int ring) {
        String end = ring == search.lastRing() ? " " + Text.LAB_ENDS.get() : "";
        if (ring == 0) {
            return Text.LAB_RING_FIRST.get() + end;
        }
        long cells = IntStream.range(0, grid.cells())
                .filter(cell -> search.ringOf(cell) == ring)
                .count();
        Text sentence = search.hasZombieInRing(ring) ? Text.LAB_RING_ZOMBIE : Text.LAB_RING;
        return sentence.with(ring, cells, ring - 1) + end;
    }

    private String look(int zombie) {
        List<String> seen = new ArrayList<>();
        for (int direction = 0; direction < Move.DIRECTIONS; direction++) {
            int steps = search.seenBy(zombie, Move.of(direction));
            if (steps != Distances.NO_PATH) {
                seen.add(Text.LAB_WAY_STEPS.with(name(Move.of(direction)), steps));
            }
        }
        String cell = LevelFile.formatCell(grid, zombie);
        return seen.isEmpty() ? Text.LAB_SEES_NOTHING.with(cell) : Text.LAB_SEES.with(cell, Language.list(seen));
    }

    private String choice(int zombie) {
        List<Move> ways = search.nearestWays(zombie);
        if (ways.isEmpty()) {
            return whyItStays(zombie);
        }
        String first = name(ways.get(0));
        int steps = search.seenBy(zombie, ways.get(0));
        if (ways.size() == 1) {
            return Text.LAB_LOWEST.with(first, steps);
        }
        return ways.size() == 2
                ? Text.LAB_TIE_TWO.with(first, name(ways.get(1)), steps)
                : Text.LAB_TIE_MORE.with(first, ways.size(), steps);
    }

    private String whyItStays(int zombie) {
        if (search.isDoomed(zombie)) {
            return Text.LAB_EATEN.get();
        }
        return distances.hasArrived(zombie) ? Text.LAB_BESIDE.get() : Text.LAB_UNREACHED.get();
    }

    private static String name(Move way) {
        return WAYS.get(way.ordinal()).get();
    }
}
