package deadwater.game.model;

import deadwater.leds.art.Font;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A menu, and the item that the cursor is on.
 *
 * @param map every world, in the menus that choose a world or a level; otherwise empty
 */
public record MenuModel(String title, List<MenuItem> items, int chosen, List<MapWorld> map) implements Content {
    /** The same for a panel, where an item whose name the font has no letters for goes by its number among its kind. */
    public MenuModel legible() {
        List<MenuItem> shown = new ArrayList<>();
        Map<Choice, Integer> counts = new HashMap<>();
        for (MenuItem item : items) {
            int place = counts.merge(item.choice(), 1, Integer::sum);
            String number = item.choice() == Choice.STAGE ? item.word() : Integer.toString(place);
            shown.add(item.named(or(item.word(), number), or(item.label(), number))
                    .captioned(or(item.caption(), "")));
        }
        return new MenuModel(or(title, ""), shown, chosen, map);
    }

    private static String or(String text, String otherwise) {
        return Font.canWrite(text) ? text : otherwise;
    }

    public MenuItem chosenItem() {
        return items.get(chosen);
    }
}
