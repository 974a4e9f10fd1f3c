package deadwater.gui.pane;

import deadwater.base.text.Text;
import deadwater.game.model.MapWorld;
import deadwater.game.model.MapWorld.MapLevel;
import deadwater.game.model.MenuModel;
import deadwater.game.model.Request;
import deadwater.game.progress.Win;
import deadwater.gui.art.PlaceArt;
import deadwater.gui.draw.Backdrop;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen.TextRun;
import deadwater.gui.draw.TextBlock;
import deadwater.gui.keys.KeyAction;
import deadwater.gui.pane.Targets.Click;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The map: a dive from the surface through every world, and then own levels and packs. It scrolls. */
final class LevelMap {
    private static final int SURFACE = 70;
    private static final int WIDTH_FOR_PREVIEWS = 540;

    private final LevelPreview preview = new LevelPreview();
    private final Backdrop surface = new Backdrop();
    // Only the rows in view keep their pictures, so scrolling draws one row at a time and a long map takes no more
    // memory.
    private final IdentityHashMap<MapRow, Backdrop> pictures = new IdentityHashMap<>();
    private List<Object> laidOutFor = List.of();
    private List<MapRow> rows = List.of();
    private List<List<Control>> controls = List.of();
    private @Nullable Spot pointedAt;

    void draw(PanePainter pane, MenuModel menu) {
        layOut(pane, menu);

        pane.pen().fill(Colour.INK, pane.area());
        double top = pane.heading(Text.MENU_MAP.get(), KeyAction.B);
        String chosen = menu.chosenItem().id();
        Box view = new Box(0, top, pane.width(), pane.height() - top - drawName(pane, chosen));
        pointedAt = null;
        pane.scrolled(view, rows.get(rows.size() - 1).area().bottom(), cursor(chosen, view.height()), map -> {
            Box sky = new Box(0, 0, map.width(), SURFACE);
            if (map.shows(sky)) {
                map.part(sky, part -> part.backdrop(surface, laidOutFor, still -> drawSurface(still, menu)));
            }
            for (int i = 0; i < rows.size(); i++) {
                drawRow(map, rows.get(i), controls.get(i), chosen);
            }
            Spot spot = pointedAt;
            if (spot != null) {
                map.pen().stroke(Colour.WHITE, 2, spot.box().rounded(14));
                // In a narrow pane the card would hide most of the map.
                if (map.width() >= WIDTH_FOR_PREVIEWS) {
                    preview.draw(map, spot.level(), spot.box());
                }
            }
        });
    }

    /** Names the cursor's level along the bottom, and returns the height that this takes. */
    private double drawName(PanePainter pane, String chosen) {
        for (MapRow row : rows) {
            int index = indexOf(row, chosen);
            if (index >= 0) {
                MapLevel level = row.levels().get(index);
                TextRun best = pane.text(LevelPreview.best(level), 14, Colour.FOAM);
                double left = row.left() - MapRow.DISC / 2;
                double width = pane.width() - 2 * left - best.width() - 12;
                String words = pane.text(level.stage().level().name(), 16, Colour.GOLD)
                        .cutTo(2 * width)
                        .words();
                TextBlock name = pane.pen().paragraph(words, 16, Colour.GOLD, width);
                double height = name.height() + 16;
                name.from(left, pane.height() - height + 8);
                best.upTo(pane.width() - left, pane.height() - height / 2 + 5);
                return height;
            }
        }
        return 0;
    }

    private void layOut(PanePainter pane, MenuModel menu) {
        // The text is there because the labels change with the language.
        List<Object> subject = List.of(menu.map(), pane.width(), Text.GUI_MAP_NOT_WON.get());
        if (subject.equals(laidOutFor)) {
            return;
        }
        laidOutFor = subject;
        pictures.clear();
        rows = new ArrayList<>();
        double top = SURFACE;
        for (MapWorld world : menu.map()) {
            for (int first = 0; first < world.levels().size(); ) {
                MapRow bare = new MapRow(world, first, top, pane.width(), 0);
                double heading = first == 0 ? MapRowPainter.headingHeight(pane.pen(), bare) : 0;
                MapRow row = new MapRow(world, first, top, pane.width(), heading);
                rows.add(row);
                top = row.area().bottom();
                first += row.levels().size();
            }
        }
        controls = rows.stream().map(LevelMap::controlsOf).toList();
    }

    private static List<Control> controlsOf(MapRow row) {
        List<Control> controls = new ArrayList<>();
        for (MapLevel level : row.levels()) {
            Click open = new Click.Ask(new Request.OpenStage(level.stage().id()));
            controls.add(Control.button(label(level), row.box(controls.size()).moved(0, row.top()), open));
        }
        return controls;
    }

    private static String label(MapLevel level) {
        Text plain = level.pearl() ? Text.GUI_MAP_LEVEL_PEARL : Text.GUI_MAP_LEVEL;
        Text begun = level.pearl() ? Text.GUI_MAP_LEVEL_PEARL_BEGUN : Text.GUI_MAP_LEVEL_BEGUN;
        return (level.halfPlayed() ? begun : plain)
                .with(level.number(), level.stage().level().name(), level.stars());
    }

    /** What must be in view: the cursor's whole row where that fits, and at least its level. */
    private @Nullable Box cursor(String chosen, double viewHeight) {
        for (MapRow row : rows) {
            int index = indexOf(row, chosen);
            if (index >= 0) {
                Box level = row.box(index).moved(0, row.top());
                Box whole = new Box(
                        level.left(), row.top(), level.width(), row.area().height());
                return whole.height() <= viewHeight ? whole : level;
            }
        }
        return null;
    }

    private static int indexOf(MapRow row, String id) {
        return row.levels().stream().map(level -> level.stage().id()).toList().indexOf(id);
    }

    private void drawRow(PanePainter map, MapRow row, List<Control> buttons, String chosenId) {
        int chosen = indexOf(row, chosenId);
        if (map.targets().isInView(row.area())) {
            Backdrop picture = pictures.computeIfAbsent(row, unused -> new Backdrop());
            map.part(
                    row.area(),
                    part -> part.backdrop(picture, chosen, still -> new MapRowPainter(still, row, chosen).draw()));
        } else {
            pictures.remove(row);
        }
        for (int i = 0; i < buttons.size(); i++) {
            Control button = buttons.get(i);
            if (map.targets().add(Control.button(button.label(), i == chosen, button.box(), button.click()))) {
                pointedAt = new Spot(row.levels().get(i), button.box());
            }
        }
    }

    private void drawSurface(PanePainter pane, MenuModel menu) {
        MapRow row = rows.get(0);
        PlaceArt.drawSurface(pane.pen(), pane.width() + 1, SURFACE + 1, row.left());
        List<MapLevel> all =
                menu.map().stream().flatMap(world -> world.levels().stream()).toList();
        int stars = all.stream().mapToInt(MapLevel::stars).sum();
        double right = row.right() + MapRow.DISC / 2 - 4;
        pane.text(Text.GUI_FINISH_STARS.with(stars, Win.MOST_STARS * all.size()), 16, Colour.INK)
                .upTo(right, 26);
        int pearls = (int) all.stream().filter(MapLevel::pearl).count();
        pane.text(Text.GUI_FINISH_PEARLS.with(pearls), 14, Colour.INK).upTo(right, 45);
    }

    private record Spot(MapLevel level, Box box) {}
}
