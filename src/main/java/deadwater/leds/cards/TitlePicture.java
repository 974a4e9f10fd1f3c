package deadwater.leds.cards;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.leds.art.Bitmap;
import deadwater.leds.art.Font;

/** A fin crossing the waves, with the game's name under it or, on a long strip, beside it. Allocates nothing. */
public final class TitlePicture {
    private static final String NAME = "DEADWATER";
    private static final Bitmap FIN = Bitmap.of("##..... .###... .####.. .#####. #######");
    private static final int SEA_DEPTH = 8;
    private static final int LEAST_SEA_WIDTH = 16;

    private TitlePicture() {}

    /** An exhibit's title takes the place of the game's name, unless it is empty. */
    public static void draw(Canvas canvas, String exhibit, int beat) {
        String name = exhibit.isEmpty() ? NAME : exhibit;
        int width = canvas.width();
        int line = Font.SMALL.height() + 2;
        switch (CardLayout.of(canvas)) {
            case TINY, STRIP -> {
                int besideName = width - Font.SMALL.width(name) - 3;
                if (besideName < LEAST_SEA_WIDTH && !exhibit.isEmpty()) {
                    Card.line(canvas, name, beat);
                    return;
                }
                sea(canvas, besideName >= LEAST_SEA_WIDTH ? besideName : width, 0, 1, beat);
                if (besideName >= LEAST_SEA_WIDTH) {
                    Font.SMALL.draw(canvas, name, besideName + 2, 1);
                }
            }
            case STACKED -> {
                boolean twoLines =
                        exhibit.isEmpty() && canvas.height() >= 4 * SEA_DEPTH && width > Font.SMALL.width("WATER");
                int top = Math.max(0, (canvas.height() - SEA_DEPTH - (twoLines ? 2 : 1) * line) / 2);
                sea(canvas, width, top, 1, beat);
                Ticker.draw(canvas, twoLines ? "DEAD" : name, 0, top + SEA_DEPTH + 2, beat);
                Ticker.draw(canvas, twoLines ? "WATER" : "", 0, top + SEA_DEPTH + 2 + line, beat);
            }
            case SCREEN -> {
                int scale = 3;
                int top = canvas.height() / 2 - (SEA_DEPTH + 1) * scale;
                sea(canvas, width, top, scale, beat);
                CardLayout.headline(canvas, name, 0, canvas.height() / 2 + scale, 2 * Font.LARGE.lineHeight());
            }
        }
    }

    private static void sea(Canvas canvas, int width, int top, int scale, int beat) {
        int columns = width / scale + (scale > 1 ? 1 : 0);
        // The fin starts in view, as this is the first thing that the panel shows.
        int finAt = (beat + FIN.width() + 1) % (columns + FIN.width()) - FIN.width();
        FIN.draw(canvas, finAt * scale, top, scale, Ink.SHARK);
        FinishPicture.waves(canvas, top + (FIN.height() + 1) * scale, scale, beat);
        canvas.fill(width, top, canvas.width() - width, SEA_DEPTH * scale, Ink.DARK);
    }
}
