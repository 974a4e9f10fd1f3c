package deadwater.game;

import deadwater.base.device.Button;
import deadwater.game.model.MenuItem;
import deadwater.game.model.MenuModel;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A breadth-first search of the real menus by real presses. Each step plays a fresh game from the start. */
final class MenuSearch {
    /** A press in a menu, and the game just after it. The path ends with that press. */
    record Step(List<Button> path, @Nullable MenuModel from, Player player) {}

    private MenuSearch() {}

    /**
     * Shows a visitor every press from the start and from each state of a menu that it comes to, shortest paths first.
     * The visitor may play the game on.
     *
     * @param enters whether to search on in a menu
     */
    static void run(Supplier<Player> start, Predicate<MenuModel> enters, Consumer<Step> visitor) {
        Set<Object> seen = new HashSet<>();
        Deque<List<Button>> waiting = new ArrayDeque<>(List.of(List.of(Button.MENU)));
        while (!waiting.isEmpty()) {
            List<Button> path = waiting.remove();
            Player player = start.get();
            path.subList(0, path.size() - 1).forEach(player::flick);
            MenuModel from = menuOf(player);
            MenuModel menu = menuOf(player.flick(path.get(path.size() - 1)));
            visitor.accept(new Step(path, from, player));
            if (menu != null && enters.test(menu) && seen.add(stateOf(menu))) {
                for (Button next : Button.values()) {
                    waiting.add(Stream.concat(path.stream(), Stream.of(next)).toList());
                }
            }
        }
    }

    private static Object stateOf(MenuModel menu) {
        return List.of(menu.title(), menu.items().stream().map(MenuItem::word).toList(), menu.chosen());
    }

    private static @Nullable MenuModel menuOf(Player player) {
        return player.screen().content() instanceof MenuModel menu ? menu : null;
    }
}
