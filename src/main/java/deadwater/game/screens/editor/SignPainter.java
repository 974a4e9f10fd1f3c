package deadwater.game.screens.editor;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.leds.art.Bitmap;
import deadwater.leds.art.Font;
import org.jspecify.annotations.Nullable;

/** Draws a sign on a dark band that runs to the panel's right edge. Allocates nothing. */
final class SignPainter {
    private static final int PAUSE_BEATS = 3;
    private static final int GAP = 2;

    private final Font font = Font.SMALL;
    // A word is drawn here first, so that one which scrolls does not run over the board on its left.
    private final Canvas band;

    SignPainter(int panelWidth) {
        band = new Canvas(panelWidth, font.height() + 2);
    }

    int height() {
        return band.height();
    }

    void paint(Canvas canvas, Sign sign, int left, int top, int beat) {
        int room = canvas.width() - left;
        int choice = 0;
        while (choice < sign.words().size() - 1
                && width(sign.mark(), sign.words().get(choice)) > room) {
            choice++;
        }
        String word = sign.words().get(choice);
        Bitmap mark = width(sign.mark(), word) <= room ? sign.mark() : null;
        int spare = room - width(mark, word);
        int start = spare >= 0 ? (spare + 1) / 2 : -scrolled(-spare, beat);
        band.clear();
        if (mark != null) {
            mark.draw(band, start, (band.height() - mark.height()) / 2, Ink.MARK);
        }
        font.draw(band, word, start + width(mark, word) - font.width(word), 1);
        for (int y = 0; y < band.height(); y++) {
            for (int x = 0; x < room; x++) {
                canvas.set(left + x, top + y, band.ink(x, y));
            }
        }
    }

    private static int scrolled(int hidden, int beat) {
        return Math.max(0, Math.min(hidden, beat % (2 * PAUSE_BEATS + hidden) - PAUSE_BEATS));
    }

    private int width(@Nullable Bitmap mark, String word) {
        return font.width(word) + (mark == null ? 0 : mark.width() + (word.isEmpty() ? 0 : GAP));
    }
}
