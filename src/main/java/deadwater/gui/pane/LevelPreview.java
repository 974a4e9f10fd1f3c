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

/** A card beside a tile of the map, with the tile's level drawn in full, its name and the best win. */
final class LevelPreview {
    private static final int WIDTH = 220;
    private static final int HEIGHT = 270;
    private static final int INSET = 10;
    private static final Box CARD = new Box(0, 0, WIDTH, HEIGHT);

    private final Backdrop backdrop = new Backdrop();

    /** The card goes under the tile or over it, so that the rest of the tile's row stays in view. */
    void draw(PanePainter pane, MapLevel entry, Box tile) {
        double left = Math.max(INSET, Math.min(tile.centreX() - WIDTH / 2.0, pane.width() - WIDTH - INSET));
        boolean fitsUnder = pane.targets().isInView(new Box(left, tile.bottom() + HEIGHT + INSET, WIDTH, 1));
        boolean fitsOver = pane.targets().isInView(new Box(left, tile.top() - HEIGHT - INSET, WIDTH, 1));
        if (!fitsUnder && !fitsOver) {
            return;
        }
        double top = fitsUnder ? tile.bottom() + 5 : tile.top() - HEIGHT - 5;
        String summary = summary(entry);
        Consumer<Pen> card = still -> drawCard(pane.still(still), entry, summary);
        pane.pen().at(left, top, 1, at -> backdrop.paint(at, CARD.grown(2), List.of(entry, summary), card));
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

    private static String summary(MapLevel entry) {
        String best = entry.bestTurns() == 0 ? Text.GUI_MAP_NOT_WON.get() : Text.GUI_MAP_BEST.with(entry.bestTurns());
        String byline = Byline.of(entry.stage().level());
        return byline.isEmpty() ? best : best + "  ·" + byline;
    }
}
