package deadwater.game.screens;

import static deadwater.leds.cards.CardLayout.MODULE;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.game.progress.Win;
import deadwater.leds.art.Bitmap;
import deadwater.leds.cards.CardLayout;

/** Draws three stars, with a dot in place of each one that is not earned. */
public final class StarPainter {
    private static final Bitmap STAR = Bitmap.of("..#.. ..#.. ##### .###. .#.#.");
    private static final Bitmap SMALL_STAR = Bitmap.of(".#. ### .#.");

    private StarPainter() {}

    /** An arch of stars in a card's picture's place, and its word. */
    public static void card(Canvas canvas, int earned, String word, int beat) {
        CardLayout layout = CardLayout.of(canvas);
        layout.word(canvas, word, beat);
        boolean small = layout.pictureWidth(canvas) == MODULE;
        Bitmap star = small ? SMALL_STAR : STAR;
        int scale = layout.scale(canvas);
        int span = small ? MODULE : 2 * MODULE * scale;
        for (int i = 0; i < Win.MOST_STARS; i++) {
            int left = (layout.pictureWidth(canvas) - span) / 2 + (i * (span - star.width() * scale) + 1) / 2;
            int top = layout.pictureTop(canvas) + (i == 1 ? 0 : small ? 4 : 3 * scale);
            star(canvas, star, i < earned, left, top, scale, Ink.STAR);
        }
    }

    /** The pearl, which lies under the arch of {@link #card}. */
    public static void pearl(Canvas canvas) {
        CardLayout layout = CardLayout.of(canvas);
        int side = 2 * layout.scale(canvas);
        canvas.fill(
                (layout.pictureWidth(canvas) - side) / 2, layout.pictureTop(canvas) + 3 * side, side, side, Ink.MARK);
    }

    /** A level row of stars, which is {@link #rowWidth} wide. */
    public static void row(Canvas canvas, int earned, int left, int top, Ink ink) {
        for (int i = 0; i < Win.MOST_STARS; i++) {
            star(canvas, STAR, i < earned, left + i * (STAR.width() + 1), top, 1, ink);
        }
    }

    public static int rowWidth() {
        return Win.MOST_STARS * (STAR.width() + 1) - 1;
    }

    private static void star(Canvas canvas, Bitmap star, boolean earned, int left, int top, int scale, Ink ink) {
        if (earned) {
            star.draw(canvas, left, top, scale, ink);
        } else {
            int middle = star.width() / 2 * scale;
            canvas.fill(left + middle, top + middle, scale, scale, ink);
        }
    }
}
