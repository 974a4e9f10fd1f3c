package deadwater.gui.pane;

import deadwater.base.text.Text;
import deadwater.game.model.Content;
import deadwater.game.progress.Win;
import deadwater.game.session.Totals;
import deadwater.gui.art.DiverArt;
import deadwater.gui.art.SharkArt;
import deadwater.gui.art.ZombieArt;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Shape;
import deadwater.leds.art.Icon;
import deadwater.rules.Move;
import deadwater.rules.Outcome;

/** The end of a world: the diver swims for the surface, clear of the enemies, beside the player's totals. */
final class FinishView {
    private static final int BUBBLES = 7;
    private static final int RAYS = 12;
    private static final int ROW = 54;

    private FinishView() {}

    static void draw(PanePainter pane, Content.Finish finish, double seconds) {
        Box card = pane.centred(pane.height() / 2 + 10, 440, 76 + 4 * ROW);
        pane.pen().at(card.centreX(), card.top() - 190, 1, at -> drawScene(at, finish.isTheEnd(), seconds));
        pane.card(card);
        pane.text(finish.title(), 30, Colour.GOLD).within(card.width() - 32).centred(card.centreX(), card.top() + 46);
        Totals totals = finish.totals();
        drawTotal(pane, card, 0, finish.icon(), Text.GUI_FINISH_WON.with(totals.won(), totals.levels()));
        int mostStars = Win.MOST_STARS * totals.levels();
        drawTotal(pane, card, 1, Icon.TROPHY, Text.GUI_FINISH_STARS.with(totals.stars(), mostStars));
        drawTotal(pane, card, 2, Icon.PEARL, Text.GUI_FINISH_PEARLS.with(totals.pearls()));
        drawTotal(pane, card, 3, Icon.STEP, Text.GUI_FINISH_TURNS.with(totals.turns()));
    }

    private static void drawScene(Pen pen, boolean withSun, double seconds) {
        if (withSun) {
            pen.fill(Colour.GOLD.faded(0.35), Shape.circle(0, -10, 84));
            for (int ray = 0; ray < RAYS; ray++) {
                double angle = 2 * Math.PI * ray / RAYS + seconds / 8;
                pen.turned(angle, at -> at.stroke(Colour.GOLD.faded(0.6), 6, Shape.line(0, 104, 0, 122)));
            }
        }
        for (int bubble = 0; bubble < BUBBLES; bubble++) {
            double risen = (seconds / 3 + (double) bubble / BUBBLES) % 1;
            Shape outline = Shape.circle(70 * Math.sin(bubble * 2.4), 170 - 280 * risen, 4 + bubble % 3 * 3);
            pen.stroke(Colour.FOAM.faded(1 - risen), 2, outline);
        }
        pen.at(0, 8 * Math.sin(seconds * 2), 130, at -> DiverArt.draw(at, Move.WAIT, Outcome.WON, seconds));
        pen.at(-180 + 24 * Math.sin(seconds), 130, 96, at -> SharkArt.draw(at, false, seconds));
        pen.at(180, 130, 84, at -> ZombieArt.draw(at, false, seconds));
    }

    private static void drawTotal(PanePainter pane, Box card, int row, Icon icon, String words) {
        double middle = card.top() + 92 + row * ROW;
        pane.icon(icon, card.left() + 84, middle, 34, Colour.GOLD);
        pane.text(words, 22, Colour.TEXT).within(card.width() - 140).from(card.left() + 124, middle + 8);
    }
}
