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
import deadwater.gui.draw.Paragraph;
import deadwater.gui.draw.Pen;
import deadwater.rules.Rules;
import java.util.List;

/** The title: the logo, and the cast under it or beside it. */
final class CastView {
    private record CastMember(Piece piece, Text name, Text habit) {}

    private static final List<CastMember> CAST = List.of(
            new CastMember(Piece.PLAYER, Text.GUI_CAST_YOU, Text.GUI_CAST_YOU_ABOUT),
            new CastMember(Piece.SHARK, Text.GUI_CAST_SHARK, Text.GUI_CAST_SHARK_ABOUT),
            new CastMember(Piece.ZOMBIE, Text.GUI_CAST_ZOMBIE, Text.GUI_CAST_ZOMBIE_ABOUT),
            new CastMember(Piece.EXIT, Text.GUI_CAST_EXIT, Text.GUI_CAST_EXIT_ABOUT));
    private static final Rules USUAL_RULES = new Rules(false, false, false);
    private static final int MARGIN = 14;
    private static final int SHORTEST_ROW = 56;
    private static final int TALLEST_ROW = 88;
    private static final int SMALLEST_MARK = 56;
    private static final int LARGEST_MARK = 132;

    private final Box logo;
    private final Box cast;
    private final double row;

    private CastView(Box room) {
        Box inner = room.grown(-MARGIN);
        boolean beside = inner.height() < 460 && inner.width() > 1.2 * inner.height();
        double share = beside ? 1 : 0.56;
        row = Math.min(TALLEST_ROW, Math.max(SHORTEST_ROW, share * inner.height() / CAST.size()));
        double height = row * CAST.size();
        if (beside) {
            double width = Math.min(inner.width() * 0.6, 440);
            cast = new Box(inner.right() - width, inner.centreY() - height / 2, width, height);
            logo = new Box(inner.left(), inner.top(), inner.width() - width - MARGIN, inner.height());
        } else {
            double above = Math.min(inner.height() - height, 320);
            Box both = inner.resized(Math.min(inner.width(), 440), above + height);
            logo = new Box(both.left(), both.top(), both.width(), above - MARGIN / 2.0);
            cast = new Box(both.left(), both.top() + above, both.width(), height);
        }
    }

    static void draw(PanePainter pane, Backdrop backdrop, double seconds) {
        draw(pane, backdrop, seconds, pane.area());
    }

    /** Fills the pane with water, and fits the rest into the room. */
    static void draw(PanePainter pane, Backdrop backdrop, double seconds, Box room) {
        CastView view = new CastView(room);
        // A text is in the subject, since all must be drawn again when the language changes.
        pane.backdrop(backdrop, List.of(room, Text.GUI_TAGLINE.get()), still -> {
            still.water(Scenery.OPEN_SEA);
            view.drawLogo(still.pen());
            view.drawHabits(still.pen());
        });
        for (int i = 0; i < CAST.size(); i++) {
            Piece piece = CAST.get(i).piece();
            double y = view.middleOf(i) + 1.5 * Math.sin(seconds * 2 + i);
            pane.pen().at(view.portraitX(), y, 0.86 * view.row, at -> PieceArt.draw(at, piece, USUAL_RULES, seconds));
        }
    }

    /** The mark is left out where there is no room for it, and then the tagline. */
    private void drawLogo(Pen pen) {
        double width = Math.min(logo.width() * 0.96, logo.height() / LogoArt.WORDMARK_HEIGHT);
        double wordmark = width * LogoArt.WORDMARK_HEIGHT;
        Paragraph tagline = pen.paragraph(Text.GUI_TAGLINE.get(), textSize(), Colour.FOAM, logo.width());
        double words = wordmark + tagline.height() <= logo.height() ? tagline.height() : 0;
        double spare = Math.min(LARGEST_MARK, logo.height() - wordmark - words - MARGIN);
        double mark = spare < SMALLEST_MARK ? 0 : spare;
        double top = logo.centreY() - (mark + wordmark + words) / 2;
        if (mark > 0) {
            LogoArt.drawMark(pen, new Box(logo.centreX() - mark / 2, top - 4, mark, mark), 0.23);
        }
        LogoArt.drawWordmark(pen, logo.centreX(), top + mark, width);
        if (words > 0) {
            tagline.centred(logo.centreX(), top + mark + wordmark + 2);
        }
    }

    private void drawHabits(Pen pen) {
        double left = cast.left() + row + 8;
        for (int i = 0; i < CAST.size(); i++) {
            boolean linked = i < CAST.size() - 1;
            pen.at(portraitX(), middleOf(i), row, at -> SeaArt.drawBubble(at, false, linked));
            double width = cast.right() - left;
            Paragraph name = pen.paragraph(CAST.get(i).name().get(), textSize() + 2, Colour.GOLD, width);
            Paragraph habit = pen.paragraph(CAST.get(i).habit().get(), textSize(), Colour.TEXT, width);
            double top = middleOf(i) - (name.height() + habit.height()) / 2;
            name.from(left, top);
            habit.from(left, top + name.height());
        }
    }

    private double textSize() {
        return row > 70 && cast.width() > 340 ? 16 : 14;
    }

    private double portraitX() {
        return cast.left() + row / 2;
    }

    private double middleOf(int member) {
        return cast.top() + (member + 0.5) * row;
    }
}
