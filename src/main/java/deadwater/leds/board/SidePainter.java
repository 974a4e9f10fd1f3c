package deadwater.leds.board;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.base.text.Text;
import deadwater.leds.art.Font;
import deadwater.leds.art.Paragraph;

/** Fills the part of a long panel that the board leaves free: with a note if there is one that fits, or the score. */
final class SidePainter {
    private static final int ROOM_FOR_WORDS = 60;
    private static final int INDENT = 2;
    private static final int SLASH_PIXELS = 5;
    private static final int FRACTION_BAR = 7;

    private final String name;
    private final int left;
    private final int top;
    private final int width;
    private final int height;

    SidePainter(String name, BoardLayout layout, int panelWidth, int panelHeight) {
        this.name = Font.canWrite(name) ? name : "";
        left = layout.across().view() < panelWidth ? layout.across().view() : 0;
        top = layout.down().view() < panelHeight ? layout.down().view() : 0;
        width = panelWidth - left;
        height = panelHeight - top;
    }

    boolean hasRoomFor(String note) {
        return exists() && Paragraph.fits(note, width - INDENT, height);
    }

    private boolean exists() {
        return left > 0 || top > 0;
    }

    /** @param par 0 if it is not known */
    void paint(Canvas canvas, String note, int turns, int par) {
        if (!exists()) {
            return;
        }
        // A ring or a board that scrolls may have reached into the side.
        canvas.fill(left, top, width, height, Ink.DARK);
        if (!note.isEmpty() && hasRoomFor(note)) {
            Paragraph.draw(canvas, note, left + INDENT, top, width - INDENT, height);
        } else if (Math.min(width, height) >= ROOM_FOR_WORDS) {
            int line = Font.LARGE.lineHeight();
            Paragraph.draw(canvas, name, left + INDENT, top, width - INDENT, height - 3 * line);
            canvas.fill(left + 4, top + height - 3 * line, width - 6, 1, Ink.TEXT);
            labelled(canvas, Text.PLAY_TURN.get(), turns, top + height - 2 * line - 4);
            if (par > 0) {
                labelled(canvas, Text.PLAY_PAR.get(), par, top + height - line - 2);
            }
        } else {
            score(canvas, turns, par);
        }
    }

    private void labelled(Canvas canvas, String label, int number, int y) {
        Font.LARGE.draw(canvas, label, left + 4, y);
        int shown = Math.min(number, 9_999);
        Font.LARGE.draw(canvas, shown, left + width - 2 - Font.LARGE.width(shown), y);
    }

    private void score(Canvas canvas, int turns, int par) {
        Font font = Font.SMALL;
        int most = width > font.width(100) ? 999 : 99;
        int shown = Math.min(turns, most);
        int middle = top + (height - font.height()) / 2;
        int inOneLine = font.width(shown) + SLASH_PIXELS + font.width(par);
        boolean hasPar = par > 0 && par <= most;
        if (hasPar && height >= 2 * font.height() + 3) {
            centre(canvas, shown, middle - 4);
            canvas.fill(left + (width - FRACTION_BAR + 1) / 2, middle + 2, FRACTION_BAR, 1, Ink.TEXT);
            centre(canvas, par, middle + 4);
        } else if (hasPar && inOneLine < width) {
            int x = left + (width - inOneLine + 1) / 2;
            font.draw(canvas, shown, x, middle);
            font.draw(canvas, "/", x + font.width(shown) + 1, middle);
            font.draw(canvas, par, x + font.width(shown) + SLASH_PIXELS, middle);
        } else {
            centre(canvas, shown, middle);
        }
    }

    private void centre(Canvas canvas, int number, int y) {
        Font.SMALL.draw(canvas, number, left + (width - Font.SMALL.width(number) + 1) / 2, y);
    }
}
