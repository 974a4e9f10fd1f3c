package deadwater.gui.pane;

import deadwater.base.text.Text;
import deadwater.game.editor.Piece;
import deadwater.gui.art.LogoArt;
import deadwater.gui.art.PieceArt;
import deadwater.gui.art.Scenery;
import deadwater.gui.art.SeaArt;
import deadwater.gui.draw.Backdrop;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Point;
import deadwater.gui.draw.TextBlock;
import deadwater.rules.Rules;
import java.util.List;

/** The title: the logo, and the cast under it or beside it. */
final class CastView {
    private record CastMember(Piece piece, Text name, Text habit) {
        /** The name and the habit, beside a portrait in a row of this size. */
        List<TextBlock> words(Pen pen, double width, double row) {
            double size = row > 80 && width > 400 ? 16 : 14;
            return List.of(
                    pen.paragraph(name.get(), size + 2, Colour.GOLD, width - row - GAP),
                    pen.paragraph(habit.get(), size, Colour.TEXT, width - row - GAP));
        }

        double height(Pen pen, double width, double row) {
            return words(pen, width, row).stream()
                    .mapToDouble(TextBlock::height)
                    .sum();
        }
    }

    private static final List<CastMember> CAST = List.of(
            new CastMember(Piece.PLAYER, Text.GUI_CAST_YOU, Text.GUI_CAST_YOU_ABOUT),
            new CastMember(Piece.SHARK, Text.GUI_CAST_SHARK, Text.GUI_CAST_SHARK_ABOUT),
            new CastMember(Piece.ZOMBIE, Text.GUI_CAST_ZOMBIE, Text.GUI_CAST_ZOMBIE_ABOUT),
            new CastMember(Piece.EXIT, Text.GUI_CAST_EXIT, Text.GUI_CAST_EXIT_ABOUT));
    private static final Rules USUAL_RULES = new Rules(false, false, false);
    private static final int MARGIN = 14;
    private static final int GAP = 6;
    private static final int WIDEST = 440;
    private static final int TALLEST_LOGO = 310;
    private static final int TALLEST_ROW = 88;
    private static final int SMALLEST_MARK = 56;
    private static final double MARK_SHARE = 0.3;
    private static final int LARGEST_HEADLINE = 64;
    private static final int SMALLEST_HEADLINE = 20;
    private static final double HEADLINE_SHARE = 0.3;
    // The width of the logo under a headline, against the size of the headline's letters.
    private static final double SMALL_LOGO = 3.8;
    private static final int NARROWEST_LOGO = 190;

    private final Box logo;
    private final Box cast;
    private final double cell;
    private final double widestLogo;
    // Without room for their habits, the cast stand in a line under the logo.
    private final boolean described;

    private CastView(Pen pen, Box room, double widestLogo) {
        this.widestLogo = widestLogo;
        Box inner = room.grown(-MARGIN);
        boolean beside = inner.height() < 460 && inner.width() > 1.2 * inner.height();
        double width = Math.min(WIDEST, beside ? inner.width() * 0.6 : inner.width());
        double row = Math.min(TALLEST_ROW, (beside ? 1 : 0.58) * inner.height() / CAST.size());
        described = CAST.stream().allMatch(member -> member.height(pen, width, row) <= row);
        if (!described) {
            cell = Math.min(Math.min(TALLEST_ROW, inner.height() / 3), inner.width() / CAST.size());
            Box both = inner.resized(Math.min(WIDEST, inner.width()), Math.min(inner.height(), TALLEST_LOGO + cell));
            logo = new Box(both.left(), both.top(), both.width(), both.height() - cell - MARGIN / 2.0);
            cast = new Box(both.centreX() - cell * CAST.size() / 2, both.bottom() - cell, cell * CAST.size(), cell);
            return;
        }
        cell = row;
        double height = row * CAST.size();
        if (beside) {
            cast = new Box(inner.right() - width, inner.centreY() - height / 2, width, height);
            logo = new Box(inner.left(), inner.top(), inner.width() - width - MARGIN, inner.height());
        } else {
            double above = Math.min(inner.height() - height, TALLEST_LOGO);
            Box both = inner.resized(width, above + height);
            logo = new Box(both.left(), both.top(), width, above - MARGIN / 2.0);
            cast = new Box(both.left(), both.top() + above, width, height);
        }
    }

    /**
     * Fills the pane with water, and fits the rest into the room.
     *
     * @param headline what a visitor should read first, above a smaller logo, or empty
     */
    static void draw(PanePainter pane, Backdrop backdrop, String headline, double seconds, Box room) {
        TextBlock words = headline(pane.pen(), headline, room.grown(-MARGIN));
        double above = headline.isEmpty() ? 0 : Math.max(words.height() + MARGIN, HEADLINE_SHARE * room.height());
        Box rest = new Box(room.left(), room.top() + above, room.width(), room.height() - above);
        CastView view = new CastView(
                pane.pen(), rest, headline.isEmpty() ? WIDEST : Math.max(NARROWEST_LOGO, SMALL_LOGO * words.size()));
        // A text is in the subject, since all must be drawn again when the language changes.
        pane.backdrop(backdrop, List.of(room, headline, Text.GUI_TAGLINE.get()), still -> {
            still.water(Scenery.OPEN_SEA);
            still.pen()
                    .balanced(headline, words.size(), Colour.GOLD, room.width() - 2 * MARGIN)
                    .centredIn(new Box(room.left(), room.top() + MARGIN, room.width(), above - MARGIN));
            view.drawLogo(still.pen());
            view.drawBubbles(still.pen());
        });
        for (int i = 0; i < CAST.size(); i++) {
            Piece piece = CAST.get(i).piece();
            Point middle = view.middleOf(i);
            double y = middle.y() + 1.5 * Math.sin(seconds * 2 + i);
            pane.pen().at(middle.x(), y, 0.86 * view.cell, at -> PieceArt.draw(at, piece, USUAL_RULES, seconds));
        }
    }

    /** As large as leaves every word whole, and most of the room to the rest. */
    private static TextBlock headline(Pen pen, String words, Box room) {
        for (int size = LARGEST_HEADLINE; ; size -= 2) {
            TextBlock block = pen.paragraph(words, size, Colour.GOLD, room.width());
            boolean fits = block.height() <= HEADLINE_SHARE * room.height()
                    && block.joined().equals(words);
            if (fits || size <= SMALLEST_HEADLINE) {
                return block;
            }
        }
    }

    /** The mark is left out where there is no room for it, and then the tagline. */
    private void drawLogo(Pen pen) {
        double width = Math.min(Math.min(widestLogo, logo.width() * 0.96), logo.height() / LogoArt.WORDMARK_HEIGHT);
        double wordmark = width * LogoArt.WORDMARK_HEIGHT;
        TextBlock tagline =
                pen.paragraph(Text.GUI_TAGLINE.get(), logo.width() > 350 ? 16 : 14, Colour.FOAM, logo.width());
        double words = wordmark + tagline.height() <= logo.height() ? tagline.height() : 0;
        double spare = Math.min(MARK_SHARE * widestLogo, logo.height() - wordmark - words - 2 * MARGIN);
        double mark = spare < SMALLEST_MARK ? 0 : spare;
        double top = logo.centreY() - (mark + wordmark + words) / 2 + (mark > 0 ? MARGIN / 2.0 : 0);
        if (mark > 0) {
            LogoArt.drawMark(pen, new Box(logo.centreX() - mark / 2, top - MARGIN / 2.0, mark, mark), 0.23);
        }
        LogoArt.drawWordmark(pen, logo.centreX(), top + mark, width);
        if (words > 0) {
            tagline.centred(logo.centreX(), top + mark + wordmark + 2);
        }
    }

    private void drawBubbles(Pen pen) {
        for (int i = 0; i < CAST.size(); i++) {
            boolean linked = i < CAST.size() - 1;
            Point middle = middleOf(i);
            pen.at(
                    middle.x(),
                    middle.y(),
                    cell,
                    at -> SeaArt.drawBubble(at, linked && !described, linked && described));
            if (described) {
                List<TextBlock> words = CAST.get(i).words(pen, cast.width(), cell);
                double top = middle.y() - CAST.get(i).height(pen, cast.width(), cell) / 2;
                words.get(0).from(cast.left() + cell + GAP, top);
                words.get(1).from(cast.left() + cell + GAP, top + words.get(0).height());
            }
        }
    }

    private Point middleOf(int member) {
        double along = member * cell;
        return new Point(
                cast.left() + cell / 2 + (described ? 0 : along), cast.top() + cell / 2 + (described ? along : 0));
    }
}
