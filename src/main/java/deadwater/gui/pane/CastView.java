package deadwater.gui.pane;

import deadwater.base.text.Text;
import deadwater.gui.art.DiverArt;
import deadwater.gui.art.ExitArt;
import deadwater.gui.art.SeaArt;
import deadwater.gui.art.SharkArt;
import deadwater.gui.art.ZombieArt;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.rules.Move;
import deadwater.rules.Outcome;
import java.util.List;
import java.util.function.ObjDoubleConsumer;

/** Introduces the cast while the game shows no board. */
final class CastView {
    private record CastMember(Text name, Text habit, ObjDoubleConsumer<Pen> portrait) {}

    private static final List<CastMember> CAST = List.of(
            new CastMember(
                    Text.GUI_CAST_YOU,
                    Text.GUI_CAST_YOU_ABOUT,
                    (pen, seconds) -> DiverArt.draw(pen, Move.WAIT, Outcome.PLAYING, seconds)),
            new CastMember(
                    Text.GUI_CAST_SHARK,
                    Text.GUI_CAST_SHARK_ABOUT,
                    (pen, seconds) -> SharkArt.draw(pen, false, seconds)),
            new CastMember(
                    Text.GUI_CAST_ZOMBIE,
                    Text.GUI_CAST_ZOMBIE_ABOUT,
                    (pen, seconds) -> ZombieArt.draw(pen, false, seconds)),
            new CastMember(Text.GUI_CAST_EXIT, Text.GUI_CAST_EXIT_ABOUT, ExitArt::draw));

    static final int SIDE = 640;

    private static final int PORTRAIT_X = 150;
    private static final int FIRST_Y = 222;
    private static final int SPACING = 114;

    private CastView() {}

    /** The texts of {@link #drawStill}, which must be drawn again when the language changes. */
    static List<String> texts() {
        return CAST.stream().map(member -> member.habit().get()).toList();
    }

    static void drawStill(Pen pen) {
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

    static void drawCast(Pen pen, double seconds) {
        for (int i = 0; i < CAST.size(); i++) {
            CastMember member = CAST.get(i);
            double y = FIRST_Y + i * SPACING + 2 * Math.sin(seconds * 2 + i);
            pen.at(PORTRAIT_X, y, 0.88 * SPACING, at -> member.portrait().accept(at, seconds));
        }
    }
}
