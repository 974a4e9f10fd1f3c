package deadwater.game.screens.menu;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.game.model.MenuItem;
import deadwater.game.model.MenuModel;
import deadwater.leds.art.Bitmap;
import deadwater.leds.art.Font;
import deadwater.leds.art.Paragraph;
import deadwater.leds.cards.Card;
import deadwater.leds.cards.CardLayout;
import deadwater.leds.cards.Ticker;

/** Draws a menu. A list is whole words on an OLED, and on LEDs one card at a time. Allocates nothing. */
public final class MenuPainter {
    static final int TITLE_HEIGHT = 13;
    private static final int ROW_HEIGHT = 10;
    private static final int ICON_WIDTH = 13;
    private static final int SCROLL_BAR_WIDTH = 4;
    private static final int ROWS_FOR_CAPTION = 2;

    private MenuPainter() {}

    public static void draw(Canvas canvas, MenuModel menu, int beat) {
        if (menu.cross() != null) {
            CrossPainter.draw(canvas, menu, menu.cross(), beat);
        } else if (CardLayout.of(canvas) == CardLayout.SCREEN) {
            list(canvas, menu, beat);
        } else {
            Card.draw(canvas, menu.chosenItem().icon(), menu.chosenItem().word(), beat);
            Card.arrows(canvas);
            Card.position(canvas, menu.chosen(), menu.items().size());
        }
    }

    /** The top of an OLED, which takes {@link #TITLE_HEIGHT} rows. */
    static void title(Canvas canvas, String title, int beat) {
        line(canvas, title, 1, 1, canvas.width() - 1, beat, Ink.TEXT);
        canvas.fill(0, TITLE_HEIGHT - 3, canvas.width(), 1, Ink.TEXT);
    }

    /** A title over a list of whole words, with the chosen item dark on light. */
    private static void list(Canvas canvas, MenuModel menu, int beat) {
        int count = menu.items().size();
        int rows = (canvas.height() - TITLE_HEIGHT) / ROW_HEIGHT;
        int first = Math.max(0, Math.min(count - rows, menu.chosen() - rows / 2));
        title(canvas, menu.title(), beat);
        int right = canvas.width() - (count > rows ? SCROLL_BAR_WIDTH : 0);
        for (int i = first; i < Math.min(count, first + rows); i++) {
            row(canvas, menu.items().get(i), i == menu.chosen(), TITLE_HEIGHT + (i - first) * ROW_HEIGHT, right, beat);
        }
        if (count > rows) {
            scrollBar(canvas, first, rows, count);
        } else if (rows - count >= ROWS_FOR_CAPTION) {
            int top = TITLE_HEIGHT + count * ROW_HEIGHT + 2;
            Paragraph.draw(canvas, menu.chosenItem().caption(), 0, top, canvas.width(), canvas.height() - top);
        }
    }

    private static void row(Canvas canvas, MenuItem item, boolean chosen, int top, int right, int beat) {
        Ink paper = chosen ? Ink.MARK : Ink.DARK;
        Ink pen = chosen ? Ink.DARK : Ink.TEXT;
        canvas.fill(0, top, right, ROW_HEIGHT, paper);
        // Only the chosen label scrolls. Whatever overhangs its place is painted over.
        line(canvas, item.label(), ICON_WIDTH, top + 1, right - 1 - ICON_WIDTH, chosen ? beat : 0, pen);
        canvas.fill(0, top, ICON_WIDTH, ROW_HEIGHT, paper);
        canvas.fill(right - 1, top, 1, ROW_HEIGHT, paper);
        canvas.fill(right, top, canvas.width() - right, ROW_HEIGHT, Ink.DARK);
        Bitmap icon = item.icon().bitmap();
        icon.draw(canvas, (ICON_WIDTH - 1 - icon.width()) / 2, top + (ROW_HEIGHT - icon.height()) / 2, pen);
    }

    private static void line(Canvas canvas, String text, int left, int top, int room, int beat, Ink ink) {
        int overhang = Math.max(0, Font.LARGE.width(text) - room);
        Font.LARGE.draw(canvas, text, left - Ticker.scrolled(overhang, beat), top, 1, ink);
    }

    private static void scrollBar(Canvas canvas, int first, int rows, int count) {
        int track = canvas.height() - TITLE_HEIGHT;
        int length = Math.max(2, track * rows / count);
        canvas.fill(canvas.width() - 2, TITLE_HEIGHT + (track - length) * first / (count - rows), 2, length, Ink.TEXT);
    }
}
