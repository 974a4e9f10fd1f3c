package deadwater.gui.pane;

import deadwater.base.text.Text;
import deadwater.game.model.MapWorld.MapLevel;
import deadwater.gui.art.BoardArt;
import deadwater.gui.art.BoardPlace;
import deadwater.gui.art.Byline;
import deadwater.gui.art.Scenery;
import deadwater.gui.draw.Backdrop;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.rules.Level;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A card beside a tile of the map, with the tile's level drawn in full, its name and the best win. */
final class LevelPreview {
    private static final int WIDTH = 220;
    private static final int HEIGHT = 270;
    private static final int INSET = 10;
    private static final Box CARD = new Box(0, 0, WIDTH, HEIGHT);

    private final Backdrop backdrop = new Backdrop();

    /** The card goes under the level or over it, so that the rest of its row stays in view, or else beside it. */
    void draw(PanePainter pane, MapLevel entry, Box tile) {
        double left = Math.max(INSET, Math.min(tile.centreX() - WIDTH / 2.0, pane.width() - WIDTH - INSET));
        double aside = tile.centreX() < pane.width() / 2 ? tile.right() + INSET : tile.left() - WIDTH - INSET;
        String summary = summary(entry);
        Consumer<Pen> drawing = still -> drawCard(pane.still(still), entry, summary);
        Stream.of(
                        CARD.moved(left, tile.bottom() + 5),
                        CARD.moved(left, tile.top() - HEIGHT - 5),
                        CARD.moved(aside, tile.centreY() - HEIGHT / 2.0))
                .filter(card -> isInView(pane, card.top()) && isInView(pane, card.bottom()))
                .findFirst()
                .ifPresent(card -> pane.pen()
                        .at(
                                card.left(),
                                card.top(),
                                1,
                                at -> backdrop.paint(at, CARD.grown(2), List.of(entry, summary), drawing)));
    }

    private static boolean isInView(PanePainter pane, double y) {
        return pane.targets().isInView(new Box(0, y, pane.width(), 1));
    }

    private static void drawCard(PanePainter pane, MapLevel entry, String summary) {
        Pen pen = pane.pen();
        pane.card(CARD);
        Level level = entry.stage().level();
        double side = WIDTH - 2 * INSET;
        Scenery scenery = Scenery.of(level);
        pen.fill(scenery.shallows().darker(), new Box(INSET, INSET, side, side).rounded(10));
        BoardPlace.fit(level.grid(), new Box(2 * INSET, 2 * INSET, side - 2 * INSET, side - 2 * INSET))
                .draw(pen, cells -> BoardArt.drawStart(cells, level, scenery));
        pen.text(level.name(), 14, Colour.TEXT).cutTo(side).centred(WIDTH / 2.0, HEIGHT - 36);
        pen.text(summary, 14, Colour.FOAM).cutTo(side).centred(WIDTH / 2.0, HEIGHT - 16);
    }

    static String best(MapLevel entry) {
        return entry.bestTurns() == 0 ? Text.GUI_MAP_NOT_WON.get() : Text.GUI_MAP_BEST.with(entry.bestTurns());
    }

    private static String summary(MapLevel entry) {
        String best = best(entry);
        String byline = Byline.of(entry.stage().level());
        return byline.isEmpty() ? best : best + "  ·" + byline;
    }
}
