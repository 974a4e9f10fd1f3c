package deadwater.gui.pane;

import deadwater.base.text.Text;
import deadwater.game.model.Content;
import deadwater.game.progress.Win;
import deadwater.game.session.Totals;
import deadwater.gui.art.Celebration;
import deadwater.gui.art.DiverArt;
import deadwater.gui.art.SharkArt;
import deadwater.gui.art.Symbol;
import deadwater.gui.art.ZombieArt;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Paint;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Shape;
import deadwater.gui.draw.TextBlock;
import deadwater.rules.Move;
import deadwater.rules.Outcome;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The end of a world: the diver swims for the surface, clear of the enemies, beside the player's totals. */
final class FinishView {
    private static final int MARGIN = 14;
    private static final int ROW = 38;
    private static final int LOWEST_ROW = 26;
    private static final int INDENT = 56;
    private static final int WIDEST_CARD = 400;

    private record Total(Symbol symbol, TextBlock words) {
        double height(double row) {
            return Math.max(row, words.height());
        }
    }

    private final Celebration celebration = new Celebration();
    private Content.@Nullable Finish shown;

    /** Fits the scene and the totals into the room, over water that the caller has drawn. */
    void draw(PanePainter pane, Content.Finish finish, double seconds, Box room) {
        if (!finish.equals(shown)) {
            shown = finish;
            celebration.reset();
        }
        Box inner = room.grown(-MARGIN);
        boolean beside = inner.height() < 420 && inner.width() > 1.2 * inner.height();
        double width = Math.min(WIDEST_CARD, beside ? inner.width() * 0.66 : inner.width());
        TextBlock title =
                pane.pen().paragraph(finish.title(), inner.height() < 300 ? 20 : 24, Colour.GOLD, width - 2 * MARGIN);
        List<Total> totals = totals(pane, finish, width - INDENT - MARGIN);
        double spare = (beside ? inner.height() : 0.65 * inner.height()) - title.height() - 2 * MARGIN;
        double row = Math.max(LOWEST_ROW, Math.min(ROW, spare / totals.size()));
        double height = title.height()
                + totals.stream().mapToDouble(total -> total.height(row)).sum()
                + 2 * MARGIN;
        Box scene;
        Box card;
        if (beside) {
            card = new Box(inner.right() - width, inner.centreY() - height / 2, width, height);
            scene = new Box(inner.left(), inner.top(), inner.width() - width, inner.height());
        } else {
            Box both = inner.resized(width, Math.min(inner.height(), height + width));
            card = new Box(both.left(), both.bottom() - height, width, height);
            scene = new Box(both.left(), both.top(), width, both.height() - height);
        }
        double size = Math.max(1, Math.min(scene.width() / 2.7, scene.height() / 2.4));
        pane.pen()
                .surface()
                .clipped(
                        room,
                        () -> pane.pen()
                                .at(
                                        scene.centreX(),
                                        scene.centreY() - 0.2 * size,
                                        size,
                                        at -> drawScene(at, finish, seconds)));
        pane.card(card);
        title.centred(card.centreX(), card.top() + MARGIN);
        double top = card.top() + MARGIN + title.height() + 4;
        for (Total total : totals) {
            double middle = top + total.height(row) / 2;
            total.symbol().draw(pane.pen(), card.left() + INDENT - 24, middle, 24, Colour.GOLD);
            total.words().from(card.left() + INDENT, middle - total.words().height() / 2);
            top += total.height(row);
        }
    }

    private static List<Total> totals(PanePainter pane, Content.Finish finish, double width) {
        Totals totals = finish.totals();
        List<Symbol> symbols = List.of(Symbol.of(finish.icon()), Symbol.STAR, Symbol.PEARL, Symbol.STEP);
        List<String> words = List.of(
                Text.GUI_FINISH_WON.with(totals.won(), totals.levels()),
                Text.GUI_FINISH_STARS.with(totals.stars(), Win.MOST_STARS * totals.levels()),
                Text.GUI_FINISH_PEARLS.with(totals.pearls()),
                Text.GUI_FINISH_TURNS.with(totals.turns()));
        return IntStream.range(0, words.size())
                .mapToObj(i -> new Total(symbols.get(i), pane.pen().paragraph(words.get(i), 16, Colour.TEXT, width)))
                .toList();
    }

    /** The diver is one unit tall, about the origin. At the very end the sun is behind them. */
    private void drawScene(Pen pen, Content.Finish finish, double seconds) {
        Celebration.drawHalo(pen, seconds);
        if (finish.isTheEnd()) {
            pen.fill(new Paint.Radial(0, 0, 0.75, Colour.WHITE, Colour.GOLD), Shape.circle(0, 0, 0.72));
        }
        pen.at(0, 0.04 * Math.sin(seconds * 2), 1.15, at -> DiverArt.draw(at, Move.WAIT, Outcome.WON, seconds));
        pen.at(-0.9 + 0.08 * Math.sin(seconds), 0.95, 0.75, -0.4, at -> SharkArt.draw(at, false, seconds));
        pen.at(0.92, 0.95, 0.66, at -> ZombieArt.draw(at, false, seconds));
        pen.at(0, 0, 0.6, at -> celebration.draw(at, seconds));
    }
}
