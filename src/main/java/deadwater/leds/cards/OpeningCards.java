package deadwater.leds.cards;

import static deadwater.leds.cards.CardLayout.MODULE;

import deadwater.base.device.Canvas;
import deadwater.base.text.Text;
import deadwater.leds.art.Bitmap;
import deadwater.leds.art.Icon;
import deadwater.rules.Rules;
import java.util.ArrayList;
import java.util.List;

/** The two cards with which a level opens: its rules, and its par. */
public final class OpeningCards {
    private final List<Icon> icons = new ArrayList<>();
    private int par;
    private String parWord = "?";

    public OpeningCards(Rules rules) {
        if (rules.slide()) {
            icons.add(Icon.SLIDE);
        }
        if (rules.grab()) {
            icons.add(Icon.GRAB);
        }
        if (rules.hungry()) {
            icons.add(Icon.HUNGRY);
        }
    }

    public boolean hasRules() {
        return !icons.isEmpty();
    }

    /**
     * The rules' pictures, as large as they fit together. A single module shows them in turn.
     *
     * @param share how much of the card's time has passed, from 0 up to 1
     */
    public void drawRules(Canvas canvas, double share) {
        if (CardLayout.of(canvas) == CardLayout.TINY) {
            Card.draw(canvas, icons.get(Math.floorMod((int) (share * icons.size()), icons.size())), "", 0);
            return;
        }
        int scale = Math.min(canvas.width(), canvas.height()) / MODULE;
        while (scale > 1 && canvas.width() / (scale * MODULE) * (canvas.height() / (scale * MODULE)) < icons.size()) {
            scale--;
        }
        int side = scale * MODULE;
        int columns = Math.min(icons.size(), canvas.width() / side);
        int rows = (icons.size() + columns - 1) / columns;
        for (int i = 0; i < icons.size(); i++) {
            Bitmap picture = icons.get(i).bitmap();
            int left = i % columns * (canvas.width() / columns) + (canvas.width() / columns - side) / 2;
            int top = i / columns * (canvas.height() / rows) + (canvas.height() / rows - side + scale) / 2;
            // Two pictures side by side would touch, so where there is room they stand on a diagonal.
            boolean staggers = rows == 1 && columns == 2 && canvas.height() >= 2 * side;
            picture.draw(
                    canvas,
                    left,
                    staggers ? i * (canvas.height() - side + scale) : top,
                    scale,
                    Card.inkOf(icons.get(i)));
        }
    }

    /** Allocates only when par has changed. It is 0 until its search ends. */
    public void drawPar(Canvas canvas, int known) {
        if (known != par) {
            par = known;
            parWord = Integer.toString(par);
        }
        if (CardLayout.of(canvas) == CardLayout.TINY) {
            Card.line(canvas, parWord, 0);
        } else {
            Card.draw(canvas, Text.PLAY_PAR_LED.get(), parWord, 0);
        }
    }
}
