package deadwater.leds.cards;

import static deadwater.leds.cards.CardLayout.MODULE;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.leds.art.Bitmap;
import deadwater.leds.art.Icon;

/** The short scenes at the end of a world and of the campaign. They move only on the beat, and allocate nothing. */
public final class FinishPicture {
    public static final int BEATS = 18;

    private static final Bitmap WAVE = Bitmap.of("##.. ..##");
    private static final Bitmap SUN =
            Bitmap.of("#...#...# .#.....#. ...###... ..#####.. #.#####.# ..#####.. ...###...");
    private static final int REST_BEATS = 4;
    private static final int BUBBLE_SPACING = 3;

    private FinishPicture() {}

    /** The diver rises to the surface, and the world's own picture sinks out of sight. */
    public static void surfacing(Canvas canvas, Icon world, int beat) {
        int scale = scale(canvas);
        int height = canvas.height() / scale;
        int middle = canvas.width() / scale / 2;
        Bitmap diver = Icon.DIVER.bitmap();
        boolean hasRoomForBoth = middle >= MODULE;
        int left = hasRoomForBoth ? middle - MODULE : middle - diver.width() / 2;
        int surface = height > MODULE ? WAVE.height() + 1 : 0;
        int top = travel(height - 1, surface, beat);
        diver.draw(canvas, left * scale, top * scale, scale, Ink.PLAYER);
        for (int y = height - 1; y > top + diver.height(); y -= BUBBLE_SPACING) {
            canvas.fill((left + 2 + y % 2 * 2) * scale, y * scale, scale, scale, Ink.TRAIL);
        }
        if (hasRoomForBoth) {
            world.bitmap()
                    .draw(canvas, middle * scale, travel(surface + 1, height, beat) * scale, scale, Card.inkOf(world));
        }
        if (surface > 0) {
            waves(canvas, 0, scale, beat);
        }
    }

    /** The sun comes up over the sea. */
    public static void sunrise(Canvas canvas, int beat) {
        int scale = scale(canvas);
        int horizon = canvas.height() / scale * 3 / 4;
        int top = travel(horizon, Math.max(0, (horizon - SUN.height()) / 2), beat);
        SUN.draw(canvas, (canvas.width() - SUN.width() * scale) / 2, top * scale, scale, Ink.STAR);
        canvas.fill(0, horizon * scale, canvas.width(), canvas.height(), Ink.DARK);
        waves(canvas, horizon * scale, scale, beat);
    }

    /** A line of waves across the whole canvas. */
    static void waves(Canvas canvas, int top, int scale, int beat) {
        for (int x = -(beat / 2 % WAVE.width()); x * scale < canvas.width(); x += WAVE.width()) {
            WAVE.draw(canvas, x * scale, top, scale, Ink.TRAIL);
        }
    }

    private static int travel(int from, int to, int beat) {
        return from + (to - from) * Math.min(beat, BEATS - REST_BEATS) / (BEATS - REST_BEATS);
    }

    private static int scale(Canvas canvas) {
        return Math.max(1, Math.min(canvas.width(), canvas.height()) / (2 * MODULE));
    }
}
