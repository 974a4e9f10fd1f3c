package deadwater.game.screens.menu;

import static deadwater.leds.cards.CardLayout.MODULE;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.base.device.Shades;
import deadwater.game.model.MapWorld;
import deadwater.game.model.MapWorld.MapLevel;
import deadwater.game.model.MenuModel;
import deadwater.game.screens.StarPainter;
import deadwater.leds.art.Bitmap;
import deadwater.leds.art.Font;
import deadwater.leds.art.Paragraph;
import deadwater.leds.cards.CardLayout;
import deadwater.leds.cards.Ticker;
import java.util.List;

/**
 * Draws the map as ten rows of nine levels, which is the whole campaign, with the chosen level's number and stars. Other
 * worlds follow on further pages. Allocates nothing.
 */
public final class MapPainter {
    private static final int COLUMNS = 9;
    private static final int ROWS = 10;
    private static final int SIDE = 2 * MODULE;
    // On LEDs a rail stands on each side of the levels, since a panel with one tone shows nothing of those not yet won.
    private static final int GRID_LEFT = 2;
    private static final int RIGHT_RAIL = GRID_LEFT + COLUMNS + 1;
    private static final int OLED_PITCH = 6;
    private static final int CURSOR_BEATS = 2;
    private static final int HALF_PLAYED_BEATS = 5;
    private static final Bitmap HALF_PLAYED = Bitmap.of("#. ## #.");

    private MapPainter() {}

    /** The cursor is on the chosen level of the world with this index. */
    public static void draw(Canvas canvas, Shades shades, MenuModel menu, int world, String word, int beat) {
        MapLevel level = menu.map().get(world).levels().get(menu.chosen());
        if (CardLayout.of(canvas) == CardLayout.SCREEN) {
            levels(canvas, shades, menu, world, 1, 2, OLED_PITCH, ROWS, beat);
            details(canvas, menu, level);
        } else if (Math.min(canvas.width(), canvas.height()) >= SIDE) {
            int scale = CardLayout.STACKED.scale(canvas);
            int left = (canvas.width() - SIDE * scale) / 2;
            int top = (canvas.height() - SIDE * scale) / 2;
            Ticker.draw(canvas, word, 0, top + (ROWS + 1) * scale + 2 * (scale - 1), beat);
            railed(canvas, shades, menu, world, left, top, scale, ROWS, beat);
            int x = left + (RIGHT_RAIL + 2) * scale;
            for (int star = 0; star < level.stars(); star++) {
                // A pearl joins the stars into one bar.
                int height = level.pearl() && star > 0 ? 2 : 1;
                canvas.fill(x, top + (2 * star + 1 - height) * scale, 2 * scale, height * scale, Ink.STAR);
            }
            if (level.halfPlayed()) {
                HALF_PLAYED.draw(canvas, x, top + (ROWS - HALF_PLAYED.height()) * scale, scale, Ink.PLAYER);
            }
        } else {
            int left = canvas.width() >= 2 * SIDE ? RIGHT_RAIL + 2 : 0;
            Ticker.draw(canvas, word, left, 0, beat);
            dashes(canvas, level, (left + canvas.width() - MODULE) / 2);
            if (left > 0) {
                canvas.fill(0, 0, left, canvas.height(), Ink.DARK);
                railed(canvas, shades, menu, world, 0, 0, 1, MODULE, beat);
            }
        }
    }

    /** Under the number: a dash for each star, which a pearl joins, and half a line for a level that is half played. */
    private static void dashes(Canvas canvas, MapLevel level, int left) {
        for (int star = 0; star < level.stars(); star++) {
            canvas.fill(left + 3 * star, MODULE - 2, level.pearl() && star < 2 ? 3 : 2, 1, Ink.STAR);
        }
        canvas.fill(left, MODULE - 1, level.halfPlayed() ? MODULE / 2 : 0, 1, Ink.PLAYER);
    }

    private static void railed(
            Canvas canvas, Shades shades, MenuModel menu, int world, int left, int top, int scale, int rows, int beat) {
        int y = levels(canvas, shades, menu, world, left + GRID_LEFT * scale, top, scale, rows, beat);
        // The cursor's row is a gap in the rails, or two bright marks where the levels can be dim and need no rails.
        boolean hasRails = shades == Shades.ONE_BIT;
        for (int x = left; x <= left + RIGHT_RAIL * scale; x += RIGHT_RAIL * scale) {
            canvas.fill(x, top, scale, rows * scale, hasRails ? Ink.FAINT : Ink.DARK);
            canvas.fill(x, y, scale, scale, hasRails ? Ink.DARK : Ink.MARK);
        }
    }

    /** Draws the page that has the cursor, and returns the top of the cursor's row. */
    private static int levels(
            Canvas canvas, Shades shades, MenuModel menu, int world, int left, int top, int pitch, int rows, int beat) {
        int cursorRow = menu.chosen() / COLUMNS;
        for (int each = 0; each < world; each++) {
            cursorRow += rowsOf(menu.map().get(each));
        }
        // A panel with fewer rows than a page scrolls within it.
        int row = -(cursorRow / ROWS * ROWS + Math.max(0, Math.min(ROWS - rows, cursorRow % ROWS - rows / 2)));
        int cursorTop = top + (row + cursorRow) * pitch;
        for (int each = 0; each < menu.map().size() && row < rows; each++) {
            List<MapLevel> levels = menu.map().get(each).levels();
            for (int i = Math.max(0, -row * COLUMNS); i < Math.min(levels.size(), (rows - row) * COLUMNS); i++) {
                int x = left + i % COLUMNS * pitch;
                int y = top + (row + i / COLUMNS) * pitch;
                boolean isChosen = each == world && i == menu.chosen();
                if (pitch == OLED_PITCH) {
                    tile(canvas, levels.get(i), isChosen, x, y);
                } else {
                    canvas.fill(x, y, pitch, pitch, ink(levels.get(i), isChosen, shades, beat));
                }
            }
            row += rowsOf(menu.map().get(each));
        }
        return cursorTop;
    }

    private static int rowsOf(MapWorld world) {
        return (world.levels().size() + COLUMNS - 1) / COLUMNS;
    }

    private static Ink ink(MapLevel level, boolean isChosen, Shades shades, int beat) {
        if (isChosen) {
            // It begins unlike the level under it, so that every step shows at once.
            return (beat / CURSOR_BEATS % 2 == 0) == (level.bestTurns() == 0) ? Ink.MARK : Ink.DARK;
        }
        if (level.halfPlayed()) {
            return beat / HALF_PLAYED_BEATS % 2 == 0 ? Ink.PLAYER : Ink.DARK;
        }
        return level.bestTurns() > 0 ? Ink.STAR : shades == Shades.ONE_BIT ? Ink.DARK : Ink.FAINT;
    }

    /** On an OLED a level is a dot, a square once it is won, or a triangle while it is half played. */
    private static void tile(Canvas canvas, MapLevel level, boolean isChosen, int x, int y) {
        if (isChosen) {
            canvas.fill(x - 1, y - 1, OLED_PITCH + 1, OLED_PITCH + 1, Ink.MARK);
            canvas.fill(x, y, OLED_PITCH - 1, OLED_PITCH - 1, Ink.DARK);
        }
        if (level.halfPlayed()) {
            HALF_PLAYED.draw(canvas, x + 2, y + 1, Ink.PLAYER);
        } else if (level.bestTurns() > 0) {
            canvas.fill(x + 1, y + 1, 3, 3, Ink.STAR);
        } else {
            canvas.set(x + 2, y + 2, Ink.FAINT);
        }
    }

    private static void details(Canvas canvas, MenuModel menu, MapLevel level) {
        int left = COLUMNS * OLED_PITCH + 4;
        int width = canvas.width() - left;
        String caption = menu.chosenItem().caption();
        Paragraph.draw(
                canvas, Font.canWrite(menu.title()) ? menu.title() : "", left, 0, width, Font.SMALL.lineHeight());
        Paragraph.draw(canvas, Font.canWrite(caption) ? caption : level.number(), left, MODULE, width, 46);
        StarPainter.row(
                canvas, level.stars(), left + (width - StarPainter.rowWidth()) / 2, canvas.height() - 7, Ink.STAR);
    }
}
