package deadwater.leds.cards;

import deadwater.base.device.Button;
import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.base.device.Pads.Teaching;
import deadwater.base.device.Pads.TeachingStep;
import deadwater.base.text.Text;
import deadwater.leds.art.Bitmap;
import deadwater.leds.art.Font;
import deadwater.leds.art.Paragraph;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Draws a pad's lesson: a gamepad on which the wanted button blinks, and that button's name. Allocates nothing. */
public final class PadPainter {
    private static final Bitmap BODY = Bitmap.of(".##############. #..............# #..............# #..............#"
            + " #..............# #..............# #...########...# .###........###.");
    private static final Bitmap CONTROLS =
            Bitmap.of("................ ................ ...#........#... ..###..##..#.#.. ...#........#...");
    private static final Bitmap ARROW = Bitmap.of("..#.. .###. #.#.# ..#.. ..#..");
    // The narrowest font makes this word too wide for the reference panel.
    private static final Bitmap MENU_WORD =
            Bitmap.of("#...#.##.##..#.# ##.##.#..#.#.#.# #.#.#.##.#.#.#.# #...#.#..#.#.#.# #...#.##.#.#.###");
    private static final Bitmap MENU_LINES = Bitmap.of("###### ...... ###### ...... ######");
    private static final Bitmap TICK = Bitmap.of("......# .....#. #...#.. .#.#... ..#....");
    private static final Bitmap CROSS = Bitmap.of("#...# .#.#. ..#.. .#.#. #...#");

    /** How a button is asked for, and where it is on the pad. One that has no sign is shown by its name. */
    private record PadButton(Text sentence, @Nullable Bitmap sign, int column, int row) {}

    /** In the order of {@link Button}. */
    private static final List<PadButton> BUTTONS = List.of(
            new PadButton(Text.PAD_UP, ARROW, 3, 2),
            new PadButton(Text.PAD_DOWN, ARROW.turned().turned(), 3, 4),
            new PadButton(Text.PAD_LEFT, ARROW.turned().mirrored(), 2, 3),
            new PadButton(Text.PAD_RIGHT, ARROW.turned(), 4, 3),
            new PadButton(Text.PAD_A, null, 12, 4),
            new PadButton(Text.PAD_B, null, 13, 3),
            new PadButton(Text.PAD_MENU, MENU_WORD, 7, 3));

    private static final int SIDE = 16;
    private static final int BLINK_BEATS = 2;
    private static final int BEATS_PER_TURN = 8;

    private PadPainter() {}

    /** The question in words, for which only an OLED has room. */
    public static String sentence(Teaching lesson) {
        return switch (lesson.stage()) {
            case GREETING, OVER -> Text.PAD_GREETING.get();
            case HEARD -> Text.PAD_HEARD.get();
            case TAKEN -> Text.PAD_TAKEN.get();
            case CHECKING -> Text.PAD_CHECK.get();
            case ASKING -> button(lesson).sentence().get();
        };
    }

    public static void draw(Canvas canvas, Teaching lesson, int beat) {
        int scale = Math.max(1, Math.min(canvas.width(), canvas.height()) / SIDE);
        int centred = (canvas.width() - SIDE * scale) / 2;
        int top = (canvas.height() - SIDE * scale) / 2;
        if (canvas.height() >= SIDE) {
            drawPad(canvas, lesson, centred, top, scale, beat);
            drawBelow(canvas, lesson, top + (BODY.height() + 1) * scale, scale, beat);
        } else if (canvas.width() >= 2 * SIDE) {
            int left = canvas.width() / 2 - SIDE;
            drawPad(canvas, lesson, left, 0, 1, beat);
            drawSign(canvas, lesson, left + SIDE + 1, SIDE - 1, 1, 1, beat);
        } else if (isWaiting(lesson) && beat / BEATS_PER_TURN % 3 == 2) {
            drawPad(canvas, lesson, centred, 0, 1, beat);
            return;
        } else {
            drawSign(canvas, lesson, 0, canvas.width(), 1, 1, beat % (3 * BEATS_PER_TURN));
        }
        if (isWaiting(lesson)) {
            drawTimeLeft(canvas, lesson.percentLeft());
        }
    }

    private static void drawPad(Canvas canvas, Teaching lesson, int centred, int top, int scale, int beat) {
        int column = button(lesson).column();
        // A panel that is too narrow for the pad shows the part of it that has the button.
        int left = centred >= 0 ? centred : Math.max(2 * centred, Math.min(0, canvas.width() / 2 - 1 - column));
        BODY.draw(canvas, left, top, scale, Ink.FAINT);
        CONTROLS.draw(canvas, left, top, scale, Ink.FAINT);
        if (lesson.stage() != TeachingStep.GREETING) {
            Ink ink = isWaiting(lesson) && beat / BLINK_BEATS % 2 == 1 ? Ink.DARK : Ink.MARK;
            int width = lesson.asked() == Button.MENU ? 2 : 1;
            canvas.fill(left + column * scale, top + button(lesson).row() * scale, width * scale, scale, ink);
        }
    }

    private static void drawBelow(Canvas canvas, Teaching lesson, int top, int scale, int beat) {
        if (CardLayout.of(canvas) == CardLayout.SCREEN) {
            Paragraph.draw(canvas, sentence(lesson), 0, top, canvas.width(), Font.SMALL.height() * scale + 2);
        } else {
            drawSign(canvas, lesson, 0, canvas.width(), top, scale, beat);
        }
    }

    /** Draws the stage's arrow, mark or word, centred in a line of the small font's height. */
    private static void drawSign(Canvas canvas, Teaching lesson, int left, int room, int top, int scale, int beat) {
        boolean saysPush = isWaiting(lesson) && room > CardLayout.MODULE && beat / (BEATS_PER_TURN / 2) % 3 == 2;
        Bitmap mark = saysPush ? null : markOf(lesson, room / scale);
        if (mark != null) {
            mark.draw(canvas, left + (room - mark.width() * scale + 1) / 2, top, scale, Ink.TEXT);
            return;
        }
        String word = saysPush ? Text.PAD_PUSH_LED.get() : wordOf(lesson);
        int spare = room - Font.SMALL.width(word) * scale;
        int offset = spare >= 0 ? (spare + 1) / 2 : -Ticker.scrolled(-spare, beat);
        Font.SMALL.draw(canvas, word, left + offset, top, scale, Ink.TEXT);
    }

    private static @Nullable Bitmap markOf(Teaching lesson, int room) {
        return switch (lesson.stage()) {
            case HEARD -> TICK;
            case TAKEN -> CROSS;
            case GREETING, CHECKING, OVER -> null;
            case ASKING ->
                lesson.asked() == Button.MENU && room < MENU_WORD.width()
                        ? MENU_LINES
                        : button(lesson).sign();
        };
    }

    private static String wordOf(Teaching lesson) {
        return switch (lesson.stage()) {
            case ASKING -> lesson.asked().name();
            case CHECKING -> Text.PAD_CHECK_LED.get();
            default -> Text.MENU_PAD_LED.get();
        };
    }

    /** On a strip the pad is as high as the panel, so the bar lies beside it. */
    private static void drawTimeLeft(Canvas canvas, int percent) {
        boolean isStrip = canvas.height() < SIDE && canvas.width() >= 2 * SIDE;
        int left = isStrip ? canvas.width() / 2 + 1 : 0;
        int room = isStrip ? SIDE - 1 : canvas.width();
        canvas.fill(left, canvas.height() - 1, (percent * room + 99) / 100, 1, Ink.FAINT);
    }

    private static boolean isWaiting(Teaching lesson) {
        return lesson.stage() == TeachingStep.ASKING || lesson.stage() == TeachingStep.CHECKING;
    }

    private static PadButton button(Teaching lesson) {
        return BUTTONS.get(lesson.asked().ordinal());
    }
}
