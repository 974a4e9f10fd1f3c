package deadwater.gui.pane;

import deadwater.base.text.Text;
import deadwater.game.model.MapWorld;
import deadwater.game.model.MapWorld.MapLevel;
import deadwater.game.model.MenuModel;
import deadwater.game.model.Request;
import deadwater.game.progress.Win;
import deadwater.gui.art.Scenery;
import deadwater.gui.art.Thumbnail;
import deadwater.gui.draw.Backdrop;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.keys.KeyAction;
import deadwater.gui.pane.Targets.Click;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** Every level of every world, each with a thumbnail and its stars. It scrolls if there are more rows than fit. */
final class LevelMap {
    private static final int COLUMNS = 9;
    private static final int NARROW_COLUMNS = 5;
    private static final int TOP = 56;
    private static final int BOTTOM_MARGIN = 12;
    private static final int SIDE_MARGIN = 22;
    private static final int NAME_WIDTH = 92;
    // Ten rows fit the smallest pane, which is all of the campaign.
    private static final int SHORTEST_ROW = 57;
    private static final int SHORTEST_NARROW_ROW = 72;
    private static final int TALLEST_ROW = 88;
    private static final int STARS_HEIGHT = 14;
    private static final int NARROW_SCORE_WIDTH = 84;

    private final Backdrop backdrop = new Backdrop();
    private final LevelPreview preview = new LevelPreview();

    // By the id of each level. They are made with the backdrop, which is far less often than a frame.
    private final Map<String, String> labels = new HashMap<>();
    private List<MapRow> rows = List.of();
    private String chosenId = "";
    private int firstRow;
    private double width;
    private double height;

    void scroll(int byRows) {
        firstRow = Math.max(0, Math.min(firstRow + byRows, rows.size() - rowsInView()));
    }

    void draw(PanePainter pane, MenuModel menu) {
        width = pane.width();
        height = pane.height();
        rows = MapRow.allOf(menu.map(), isNarrow() ? NARROW_COLUMNS - 1 : COLUMNS, columns());
        follow(menu.chosenItem().id());
        List<MapRow> inView = rows.subList(firstRow, firstRow + rowsInView());
        // The title changes with the language, and the labels must then be made again.
        List<Object> subject = List.of(rows.size(), firstRow, inView, menu.title());
        pane.backdrop(backdrop, subject, still -> drawStill(still, inView));
        pane.heading(menu.title(), KeyAction.B);
        List<MapLevel> all =
                menu.map().stream().flatMap(world -> world.levels().stream()).toList();
        pane.text(score(all), 16, Colour.GOLD)
                .within(isNarrow() ? NARROW_SCORE_WIDTH : width)
                .upTo(width - SIDE_MARGIN, 37);
        ringChosenWorld(pane.pen(), inView);
        drawCursors(pane, inView);
    }

    /** Brings the game's cursor into view when it moves, and otherwise leaves the scrolling to the wheel. */
    private void follow(String id) {
        if (!id.equals(chosenId)) {
            chosenId = id;
            IntStream.range(0, rows.size())
                    .filter(row -> rows.get(row).holds(id))
                    .findFirst()
                    .ifPresent(row -> firstRow = Math.max(row + 1 - rowsInView(), Math.min(firstRow, row)));
        }
        scroll(0);
    }

    private void drawStill(PanePainter pane, List<MapRow> inView) {
        Pen pen = pane.pen();
        pane.water(Scenery.OPEN_SEA);
        pane.dim();
        for (int row = 0; row < inView.size(); row++) {
            MapRow mapRow = inView.get(row);
            if (mapRow.opensWorld() || (row == 0 && !isNarrow())) {
                double middle = band(row).centreY();
                pen.text(mapRow.world().name(), 14, Colour.TEXT)
                        .cutTo(nameWidth() - 8)
                        .from(left(), middle - 5);
                pen.text(score(mapRow.world().levels()), 11, Colour.QUIET_TEXT)
                        .within(nameWidth() - 8)
                        .from(left(), middle + 12);
            }
            for (int column = 0; column < mapRow.levels().size(); column++) {
                drawTile(pane, mapRow.levels().get(column), tile(mapRow, row, column));
            }
        }
        if (inView.size() < rows.size()) {
            double perRow = (height - TOP - 2 * BOTTOM_MARGIN) / rows.size();
            Box thumb = new Box(width - 14, TOP + firstRow * perRow, 6, inView.size() * perRow);
            pen.fill(Colour.QUIET_TEXT, thumb.rounded(3));
        }
    }

    private void drawTile(PanePainter pane, MapLevel level, Box tile) {
        labels.put(level.stage().id(), label(level));
        double side = Math.min(tile.width() - 10, tile.height() - STARS_HEIGHT - 4);
        double top = tile.centreY() - (side + STARS_HEIGHT) / 2 + 2;
        Thumbnail.draw(pane.pen(), level.stage().level(), new Box(tile.centreX() - side / 2, top, side, side));
        pane.stars(level.stars(), tile.centreX(), top + side + 7, 11);
        if (level.pearl()) {
            pane.pearl(tile.centreX() + side / 2 - 1, top + 2, 12);
        }
    }

    private void ringChosenWorld(Pen pen, List<MapRow> inView) {
        List<String> worlds = inView.stream().map(row -> row.world().id()).toList();
        if (worlds.contains(chosenId)) {
            Box first = band(worlds.indexOf(chosenId));
            double bottom = band(worlds.lastIndexOf(chosenId)).bottom();
            Box whole = new Box(first.left() - 8, first.top(), first.width() + 8, bottom - first.top());
            pen.stroke(Colour.GOLD, 2.5, whole.rounded(8));
        }
    }

    /** Rings what the game's cursor and the mouse are on, and shows the level under either of them large. */
    private void drawCursors(PanePainter pane, List<MapRow> inView) {
        Spot chosen = null;
        Spot pointedAt = null;
        for (int row = 0; row < inView.size(); row++) {
            List<MapLevel> levels = inView.get(row).levels();
            for (int column = 0; column < levels.size(); column++) {
                Spot spot = new Spot(levels.get(column), tile(inView.get(row), row, column));
                String id = spot.level().stage().id();
                Click open = new Click.Ask(new Request.OpenStage(id));
                String label = Objects.requireNonNull(labels.get(id));
                if (pane.targets().add(Control.button(label, id.equals(chosenId), spot.tile(), open))) {
                    pointedAt = spot;
                    pane.pen().stroke(Colour.FOAM.faded(0.9), 2, spot.tile().rounded(8));
                }
                if (id.equals(chosenId)) {
                    chosen = spot;
                    pane.pen().stroke(Colour.GOLD, 2.5, spot.tile().rounded(8));
                }
            }
        }
        Spot spot = pointedAt == null ? chosen : pointedAt;
        // In a narrow pane the card would hide most of the map.
        if (spot != null && !isNarrow()) {
            preview.draw(pane, spot.level(), spot.tile());
        }
    }

    private static String label(MapLevel level) {
        Text label = level.pearl() ? Text.GUI_MAP_LEVEL_PEARL : Text.GUI_MAP_LEVEL;
        return label.with(level.number(), level.stage().level().name(), level.stars());
    }

    private static String score(List<MapLevel> levels) {
        return "★ " + levels.stream().mapToInt(MapLevel::stars).sum() + " / " + Win.MOST_STARS * levels.size();
    }

    private Box tile(MapRow mapRow, int row, int column) {
        Box band = band(row);
        double indent = isNarrow() && !mapRow.opensWorld() ? 0 : nameWidth();
        return new Box(band.left() + indent + column * tileWidth(), band.top(), tileWidth(), band.height());
    }

    /** All of a row that is in view. */
    private Box band(int row) {
        double rowHeight = Math.min(TALLEST_ROW, (height - TOP - BOTTOM_MARGIN) / rowsInView());
        return new Box(left(), TOP + row * rowHeight, width - 2 * left(), rowHeight);
    }

    /** A narrow pane has fewer and larger tiles in a row, and a world's name takes the place of one. */
    private boolean isNarrow() {
        return Math.rint(width) < PanePainter.SIDE;
    }

    private int columns() {
        return isNarrow() ? NARROW_COLUMNS : COLUMNS;
    }

    private double gutter() {
        return isNarrow() ? 0 : NAME_WIDTH;
    }

    private double nameWidth() {
        return isNarrow() ? tileWidth() : NAME_WIDTH;
    }

    private double tileWidth() {
        return Math.min(TALLEST_ROW, (width - 2 * SIDE_MARGIN - gutter()) / columns());
    }

    private double left() {
        return (width - gutter() - columns() * tileWidth()) / 2;
    }

    private int rowsInView() {
        int shortest = isNarrow() ? SHORTEST_NARROW_ROW : SHORTEST_ROW;
        return Math.min(rows.size(), (int) ((height - TOP - BOTTOM_MARGIN) / shortest));
    }

    /**
     * One row of the map. A world that does not fit goes on over several.
     *
     * @param opensWorld whether this is its world's first row
     */
    private record MapRow(MapWorld world, boolean opensWorld, List<MapLevel> levels) {
        static List<MapRow> allOf(List<MapWorld> worlds, int inFirstRow, int inOtherRows) {
            List<MapRow> rows = new ArrayList<>();
            for (MapWorld world : worlds) {
                List<MapLevel> levels = world.levels();
                int first = 0;
                while (first < levels.size()) {
                    int end = Math.min(first + (first == 0 ? inFirstRow : inOtherRows), levels.size());
                    rows.add(new MapRow(world, first == 0, levels.subList(first, end)));
                    first = end;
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

    private record Spot(MapLevel level, Box tile) {}
}
