package deadwater.game.screens.menu;

import static deadwater.leds.cards.CardLayout.MODULE;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.game.model.MenuItem;
import deadwater.game.model.MenuModel;
import deadwater.leds.art.Bitmap;
import deadwater.leds.art.Font;
import deadwater.leds.art.Icon;
import deadwater.leds.art.Paragraph;
import deadwater.leds.art.SmallIcons;
import deadwater.leds.cards.Card;
import deadwater.leds.cards.CardLayout;
import deadwater.leds.cards.Ticker;
import deadwater.rules.Move;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Draws a cross. LEDs have no room for its words, so its picture is followed by a card for each item, with the button
 * that chooses it. Allocates nothing.
 */
final class CrossPainter {
    private static final int SIDE = 2 * MODULE;
    private static final int PICTURE_BEATS = 14;
    private static final int BUTTON_BEATS = 4;
    private static final int LEAST_CARD_BEATS = 8;
    private static final Bitmap PAD = Bitmap.of(".#. ### .#.");
    private static final Bitmap LETTER_A = Bitmap.of("..###.. .#...#. .#...#. .#####. .#...#. .#...#. .#...#.");
    // On an OLED: the height of a label's box, and the width of the arrows between the left one and the right.
    private static final int LABEL_HEIGHT = 17;
    private static final int HUB_WIDTH = 26;

    private CrossPainter() {}

    static void draw(Canvas canvas, MenuModel menu, MenuModel.Cross cross, int beat) {
        if (CardLayout.of(canvas) == CardLayout.SCREEN) {
            labelled(canvas, menu, cross, beat);
            return;
        }
        int count = menu.items().size();
        int first = hasRoom(canvas) ? PICTURE_BEATS : cardBeats(canvas, cross.word());
        int round = first;
        for (int i = 0; i < count; i++) {
            round += cardBeats(canvas, menu.items().get(i).word());
        }
        int left = beat % round;
        if (left < first) {
            picture(canvas, menu, cross.word(), left);
            return;
        }
        left -= first;
        // The middle comes last, as A needs the least explaining.
        for (int turn = 1; left >= 0; turn++) {
            MenuItem item = menu.items().get(turn % count);
            int beats = cardBeats(canvas, item.word());
            if (left < beats) {
                card(canvas, item, menu.pushFor(turn % count), left);
            }
            left -= beats;
        }
    }

    private static boolean hasRoom(Canvas canvas) {
        return Math.min(canvas.width(), canvas.height()) >= SIDE;
    }

    private static boolean isStrip(Canvas canvas) {
        return CardLayout.of(canvas) == CardLayout.STRIP && canvas.width() > SIDE;
    }

    private static int cardBeats(Canvas canvas, String word) {
        int reading = Ticker.beatsToShow(word, canvas.width() - (isStrip(canvas) ? CardLayout.STRIP.wordLeft() : 0));
        return hasRoom(canvas) || isStrip(canvas) ? Math.max(LEAST_CARD_BEATS, reading) : BUTTON_BEATS + reading;
    }

    private static void picture(Canvas canvas, MenuModel menu, String word, int beat) {
        if (!hasRoom(canvas)) {
            Card.line(canvas, word, beat);
            return;
        }
        int scale = CardLayout.STACKED.scale(canvas);
        Ticker.draw(canvas, word, 0, (canvas.height() - SIDE * scale) / 2 + 2 * (scale - 1), beat);
        centre(canvas, PAD, 7, 12, Ink.FAINT);
        for (int i = 1; i < menu.items().size(); i++) {
            Icon icon = menu.items().get(i).icon();
            Move push = Objects.requireNonNull(menu.pushFor(i));
            int y = push == Move.UP ? 7 : push == Move.DOWN ? 15 : 12;
            centre(canvas, SmallIcons.of(icon), 7 + 5 * push.columnStep(), y, Card.inkOf(icon));
        }
    }

    /** Centres a picture on a point of the 16x16 square in the middle of the panel. */
    private static void centre(Canvas canvas, Bitmap picture, int x, int y, Ink ink) {
        int scale = CardLayout.STACKED.scale(canvas);
        picture.draw(
                canvas,
                (canvas.width() - SIDE * scale) / 2 + (x - (picture.width() - 1) / 2) * scale,
                (canvas.height() - SIDE * scale) / 2 + (y - (picture.height() - 1) / 2) * scale,
                scale,
                ink);
    }

    private static void card(Canvas canvas, MenuItem item, @Nullable Move push, int beat) {
        Bitmap button = push == null ? LETTER_A : Icon.of(push).bitmap();

        if (hasRoom(canvas)) {
            CardLayout.STACKED.word(canvas, item.word(), beat);
            centre(canvas, button, 3, 3, Ink.MARK);
            centre(canvas, item.icon().bitmap(), 11, 3, Card.inkOf(item.icon()));
        } else if (isStrip(canvas)) {
            CardLayout.STRIP.word(canvas, item.word(), beat);
            button.draw(canvas, 0, 0, Ink.MARK);
        } else if (beat < BUTTON_BEATS) {
            button.draw(canvas, (canvas.width() - button.width()) / 2, (canvas.height() - MODULE) / 2, Ink.MARK);
        } else {
            Card.line(canvas, item.word(), beat - BUTTON_BEATS);
        }
    }

    /** Each label lies beyond its arrow. The status is in the top left corner, and the item for A in the bottom right. */
    private static void labelled(Canvas canvas, MenuModel menu, MenuModel.Cross cross, int beat) {
        MenuPainter.title(canvas, menu.title(), beat);
        int x = canvas.width() / 2;
        int y = (MenuPainter.TITLE_HEIGHT + canvas.height()) / 2;
        int width = (canvas.width() - HUB_WIDTH) / 2;
        int corner = x - width / 2 - 1;
        Paragraph.draw(canvas, cross.status(), 0, MenuPainter.TITLE_HEIGHT, corner, LABEL_HEIGHT);
        int bottom = canvas.height() - LABEL_HEIGHT;
        int middleLeft = canvas.width() - corner;
        Font.SMALL.draw(canvas, "A", middleLeft + corner / 2 - 1, bottom + 3);
        Paragraph.draw(canvas, menu.items().get(0).label(), middleLeft, bottom + 9, corner, MODULE);
        for (int i = 1; i < menu.items().size(); i++) {
            Move push = Objects.requireNonNull(menu.pushFor(i));
            Icon.of(push)
                    .bitmap()
                    .draw(canvas, x - 3 + MODULE * push.columnStep(), y - 3 + 7 * push.rowStep(), Ink.MARK);
            Paragraph.draw(
                    canvas,
                    menu.items().get(i).label(),
                    x - width / 2 + push.columnStep() * (width + HUB_WIDTH) / 2,
                    y - LABEL_HEIGHT / 2 + push.rowStep() * (LABEL_HEIGHT + 1),
                    width,
                    LABEL_HEIGHT);
        }
    }
}
