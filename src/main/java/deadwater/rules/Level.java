package deadwater.rules;

import java.util.ArrayList;
import java.util.List;

/** A puzzle as it starts. Immutable; {@code start}, {@code exit} and {@code zombies} are cells of the grid. */
public record Level(
        String name,
        String author,
        Grid grid,
        Rules rules,
        int start,
        int exit,
        List<Patrol> sharks,
        List<Integer> zombies) {
    public static final int MAX_SHARKS = 4;
    public static final int MAX_ZOMBIES = 4;

    public Level {
        if (sharks.size() > MAX_SHARKS || zombies.size() > MAX_ZOMBIES) {
            throw new IllegalArgumentException("too many enemies");
        }
        sharks = List.copyOf(sharks);
        zombies = List.copyOf(zombies);
    }

    public Level signed(String newAuthor) {
        return new Level(name, newAuthor, grid, rules, start, exit, sharks, zombies);
    }

    public Level named(String newName) {
        return new Level(newName, author, grid, rules, start, exit, sharks, zombies);
    }

    /** The same actors on another board of the same size. */
    public Level withGrid(Grid newGrid) {
        return new Level(name, author, newGrid, rules, start, exit, sharks, zombies);
    }

    public Level withRules(Rules newRules) {
        return new Level(name, author, grid, newRules, start, exit, sharks, zombies);
    }

    public Level withoutShark(int index) {
        return new Level(name, author, grid, rules, start, exit, without(sharks, index), zombies);
    }

    public Level withoutZombie(int index) {
        return new Level(name, author, grid, rules, start, exit, sharks, without(zombies, index));
    }

    public Level withoutSharks() {
        return new Level(name, author, grid, rules, start, exit, List.of(), zombies);
    }

    public Level withoutZombies() {
        return new Level(name, author, grid, rules, start, exit, sharks, List.of());
    }

    private static <T> List<T> without(List<T> enemies, int index) {
        List<T> rest = new ArrayList<>(enemies);
        rest.remove(index);
        return rest;
    }
}
