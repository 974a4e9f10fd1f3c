package deadwater.gui.pane;

import static deadwater.gui.pane.PanePainter.SIDE;

import deadwater.base.text.Text;
import deadwater.game.editor.Piece;
import deadwater.gui.art.PieceArt;
import deadwater.gui.art.Scenery;
import deadwater.gui.art.SeaArt;
import deadwater.gui.draw.Backdrop;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.rules.Rules;
import java.util.List;

/** Introduces the cast while the game shows no board. */
final class CastView {
    private record CastMember(Piece piece, Text name, Text habit) {}

    private static final List<CastMember> CAST = List.of(
            new CastMember(Piece.PLAYER, Text.GUI_CAST_YOU, Text.GUI_CAST_YOU_ABOUT),
            new CastMember(Piece.SHARK, Text.GUI_CAST_SHARK, Text.GUI_CAST_SHARK_ABOUT),
            new CastMember(Piece.ZOMBIE, Text.GUI_CAST_ZOMBIE, Text.GUI_CAST_ZOMBIE_ABOUT),
            new CastMember(Piece.EXIT, Text.GUI_CAST_EXIT, Text.GUI_CAST_EXIT_ABOUT));
    private static final Rules USUAL_RULES = new Rules(false, false, false);

    private static final int PORTRAIT_X = 150;
    private static final int FIRST_Y = 222;
    private static final int SPACING = 114;

    private CastView() {}

    static void draw(PanePainter pane, Backdrop backdrop, double seconds) {
        double left = (pane.width() - SIDE) / 2;
        double top = (pane.height() - SIDE) / 2;
        // The texts are the subject, since they must be drawn again when the language changes.
        pane.backdrop(
                backdrop, CAST.stream().map(member -> member.habit().get()).toList(), still -> {
                    still.water(Scenery.OPEN_SEA);
                    still.pen().at(left, top, 1, CastView::drawStill);
                });
        pane.pen().at(left, top, 1, at -> drawCast(at, seconds));
    }

    private static void drawStill(Pen pen) {
        pen.text(Text.GUI_LOGO.get(), 60, Colour.INK.faded(0.5)).centred(SIDE / 2.0, 108);
        pen.text(Text.GUI_LOGO.get(), 60, Colour.GOLD).centred(SIDE / 2.0, 104);
        pen.text(Text.GUI_TAGLINE.get(), 16, Colour.FOAM).centred(SIDE / 2.0, 136);
        for (int i = 0; i < CAST.size(); i++) {
            int y = FIRST_Y + i * SPACING;
            boolean linked = i < CAST.size() - 1;
            pen.at(PORTRAIT_X, y, SPACING, at -> SeaArt.drawBubble(at, false, linked));
            pen.text(CAST.get(i).name().get(), 23, Colour.TEXT).from(PORTRAIT_X + 76, y - 4);
            pen.text(CAST.get(i).habit().get(), 16, Colour.FOAM).from(PORTRAIT_X + 76, y + 22);
        }
    }

    private static void drawCast(Pen pen, double seconds) {
        for (int i = 0; i < CAST.size(); i++) {
            Piece piece = CAST.get(i).piece();
            double y = FIRST_Y + i * SPACING + 2 * Math.sin(seconds * 2 + i);
            pen.at(PORTRAIT_X, y, 0.88 * SPACING, at -> PieceArt.draw(at, piece, USUAL_RULES, seconds));
        }
    }
}
