package deadwater.gui.pane;

import deadwater.view.model.MapWorld;
import java.util.ArrayList;
import java.util.List;

/**
 * One row of the map. A world of the campaign fills one, and a larger pack goes on over several.
 *
 * @param opensWorld whether this is its world's first row
 */
record MapRow(MapWorld world, boolean opensWorld, List<MapWorld.Entry> levels) {
    static final int LENGTH = 9;

    static List<MapRow> allOf(List<MapWorld> worlds) {
        List<MapRow> rows = new ArrayList<>();
        for (MapWorld world : worlds) {
            List<MapWorld.Entry> levels = world.levels();
            for (int first = 0; first < levels.size(); first += LENGTH) {
                rows.add(new MapRow(world, first == 0, levels.subList(first, Math.min(first + LENGTH, levels.size()))));
            }
        }
        return rows;
    }

    /** Whether this is where the world or the level with this id is found. */
    boolean holds(String id) {
        return (opensWorld && world.id().equals(id))
                || levels.stream().anyMatch(level -> level.stage().id().equals(id));
    }
}
