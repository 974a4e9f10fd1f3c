package deadwater.leds.animation;

import deadwater.rules.Distances;
import deadwater.rules.Grid;
import deadwater.rules.Move;
import deadwater.rules.format.LevelFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * Says what a stage of the search shows, in a line that fits a terminal.
 *
 * @param distances those that the zombies go by
 */
record SearchWords(Search search, Grid grid, Distances distances) {
    String sentence() {
        return switch (search.phase()) {
            case WHOLE -> whole();
            case SPREADING -> ring(search.stage());
            case RECOUNTING -> "If you wait, " + gateChange() + " first, so the search is made again.";
            case LOOKING -> look(search.watched(0));
            case CHOOSING -> choice(search.watched(0));
        };
    }

    private String whole() {
        if (search.watchedCount() == 0) {
            return "Each number is a cell's steps from you. The farthest is " + search.lastRing() + ".";
        }
        if (search.watchedCount() == 1 && !search.gatesChange()) {
            return choice(search.watched(0));
        }
        List<String> steps = new ArrayList<>();
        for (int i = 0; i < search.watchedCount(); i++) {
            int zombie = search.watched(i);
            boolean isTie = search.nearestWays(zombie).size() > 1;
            if (search.choice(zombie) != Move.WAIT) {
                steps.add(name(search.choice(zombie)) + (isTie ? " (a tie)" : ""));
            }
        }
        return (search.gatesChange() ? "First " + gateChange() + ". " : "") + whoGoes(steps);
    }

    private String whoGoes(List<String> steps) {
        int still = search.watchedCount() - steps.size();
        if (steps.isEmpty()) {
            return still == 1 ? "The zombie stands still." : "The zombies stand still.";
        }
        if (still == 0) {
            return (steps.size() == 1 ? "The zombie goes " : "The zombies go ") + listed(steps) + ".";
        }
        return (steps.size() == 1 ? "One zombie goes " : "Some zombies go ")
                + listed(steps)
                + (still == 1 ? ". The other stands still." : ". The others stand still.");
    }

    private String ring(int ring) {
        String end = ring == search.lastRing() ? " The search ends." : "";
        if (ring == 0) {
            return "Ring 0 is your own cell, where the search starts." + end;
        }
        long cells = IntStream.range(0, grid.cells())
                .filter(cell -> search.ringOf(cell) == ring)
                .count();
        return "Ring " + ring + " is " + cells + (cells == 1 ? " new cell" : " new cells") + " beside ring "
                + (ring - 1) + (search.hasZombieInRing(ring) ? ", and finds a zombie." : ".") + end;
    }

    private String look(int zombie) {
        List<String> seen = new ArrayList<>();
        for (int direction = 0; direction < Move.DIRECTIONS; direction++) {
            int steps = distances.beside(zombie, Move.of(direction));
            if (steps != Distances.NO_PATH) {
                seen.add(name(Move.of(direction)) + " " + steps);
            }
        }
        return "The zombie at " + LevelFile.formatCell(grid, zombie) + " sees "
                + (seen.isEmpty() ? "no number beside it" : listed(seen)) + ".";
    }

    private String choice(int zombie) {
        List<Move> ways = search.nearestWays(zombie);
        if (ways.isEmpty()) {
            return whyItStays(zombie);
        }
        String first = name(ways.get(0));
        int steps = distances.beside(zombie, ways.get(0));
        if (ways.size() == 1) {
            return "The zombie goes " + first + ", where the number is lowest: " + steps + ".";
        }
        String tied = ways.size() == 2 ? first + " and " + name(ways.get(1)) : ways.size() + " ways";
        return "A tie of " + tied + " at " + steps + ". The order is up, right, down, left: so " + first + ".";
    }

    private String whyItStays(int zombie) {
        if (search.isDoomed(zombie)) {
            return "If you wait, a shark eats the zombie before it can step.";
        }
        return distances.hasArrived(zombie)
                ? "The zombie is beside you already, so it stands still."
                : "The search never reaches the zombie, so it stands still.";
    }

    private String gateChange() {
        return search.gatesOpenForZombies() ? "a shark opens the gates" : "a shark lets the gates shut";
    }

    private static String name(Move way) {
        return way.name().toLowerCase(Locale.ROOT);
    }

    private static String listed(List<String> items) {
        int last = items.size() - 1;
        return (last == 0 ? "" : String.join(", ", items.subList(0, last)) + " and ") + items.get(last);
    }
}
