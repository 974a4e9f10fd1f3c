package deadwater.game.model;

import deadwater.leds.art.Font;
import deadwater.rules.Move;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A menu, and the item that the cursor is on. It is a list, a cross or the map.
 *
 * @param items on the map, the levels of the world that the cursor is in
 * @param map every world if this is the map, and otherwise empty
 * @param nested the items of the groups that it opens, which a pointer or a script may choose from here
 * @param cross null unless it is a cross
 * @param toCopy a result that a large view offers to share, or empty
 */
public record MenuModel(
        String title,
        List<MenuItem> items,
        int chosen,
        List<MapWorld> map,
        List<MenuItem> nested,
        @Nullable Cross cross,
        String toCopy)
        implements Content {
    /** The directions of a cross's items, from the second on. */
    public static final List<Move> ARMS = List.of(Move.RIGHT, Move.LEFT, Move.UP, Move.DOWN);

    /**
     * A menu whose first item is in the middle, for A, and whose others are each chosen by one push of the pad.
     *
     * @param word what the LEDs show above it, such as turns against par
     * @param status the same in whole words, or empty
     */
    public record Cross(String word, String status) {}

    public MenuModel(String title, List<MenuItem> items, int chosen, List<MapWorld> map) {
        this(title, items, chosen, map, List.of(), null);
    }

    public MenuModel(
            String title,
            List<MenuItem> items,
            int chosen,
            List<MapWorld> map,
            List<MenuItem> nested,
            @Nullable Cross cross) {
        this(title, items, chosen, map, nested, cross, "");
    }

    /** The direction that chooses an item at once, or null if none does. */
    public @Nullable Move pushFor(int index) {
        return cross != null && index > 0 && index < items.size() ? ARMS.get(index - 1) : null;
    }

    /** The items and then the nested ones, as {@link Request.ChooseItem} numbers them. */
    public List<MenuItem> choosable() {
        return Stream.concat(items.stream(), nested.stream()).toList();
    }

    /** The first place of a choice among the {@link #choosable} items, or -1. */
    public int indexOf(Choice choice) {
        return choosable().stream().map(MenuItem::choice).toList().indexOf(choice);
    }

    /** The same for a panel, where an item whose name the font has no letters for goes by its number among its kind. */
    public MenuModel legible() {
        List<MenuItem> shown = new ArrayList<>();
        Map<Choice, Integer> counts = new HashMap<>();
        for (MenuItem item : items) {
            String number = Integer.toString(counts.merge(item.choice(), 1, Integer::sum));
            shown.add(item.named(or(item.word(), number), or(item.label(), number))
                    .captioned(or(item.caption(), "")));
        }
        return new MenuModel(or(title, ""), shown, chosen, map, nested, cross, toCopy);
    }

    private static String or(String text, String otherwise) {
        return Font.canWrite(text) ? text : otherwise;
    }

    public MenuItem chosenItem() {
        return items.get(chosen);
    }
}
