package deadwater.game.screens.editor;

import deadwater.base.device.Canvas;
import deadwater.base.device.Ink;
import deadwater.base.device.Shades;
import deadwater.game.screens.Painters;
import deadwater.leds.animation.AnimatedBoard;
import deadwater.leds.art.Font;
import deadwater.leds.art.Paragraph;
import deadwater.leds.board.BoardPainter;
import deadwater.rules.Level;
import org.jspecify.annotations.Nullable;

/** Draws a draft as the game would, and then a cursor and a sign over it. Allocates only when the draft has changed. */
final class DraftPainter {
    private static final int BLINK_BEATS = 2;
    private static final int NARROWEST_SIGN = 15;
    private static final int LEAST_FOR_A_SENTENCE = 48;
    private static final int BORDER = 2;

    private record Shown(AnimatedBoard animation, BoardPainter painter) {}

    private final Painters painters;
    private final SignPainter signs;
    private @Nullable Shown shown;

    // Where the last board was painted.
    private int focusLeft;
    private int focusTop;
    private int cellWidth;
    private int cellHeight;
    private int boardRight;
    private int boardBottom;

    DraftPainter(Painters painters) {
        this.painters = painters;
        signs = new SignPainter(painters.display().width());
    }

    AnimatedBoard animation(Level level) {
        AnimatedBoard animation = show(level).animation();
        animation.showSearch(painters.settings().showsSearch());
        return animation;
    }

    @SuppressWarnings("ReferenceEquality") // Comparing two levels would allocate.
    private Shown show(Level level) {
        if (shown == null || shown.animation().level() != level) {
            shown = new Shown(new AnimatedBoard(level), painters.of(level));
        }
        return shown;
    }

    /** The board, scrolled to a cell if it does not fit. The cursor and the sign then go by that cell. */
    void board(Canvas canvas, Level level, int cell, long now) {
        BoardPainter painter = show(level).painter();
        int last = level.grid().cells() - 1;
        // A sign may still point at a cell that the board has lost.
        int focus = Math.min(cell, last);
        painters.update(painter);
        painter.paintDraft(canvas, animation(level), focus, now);
        cellWidth = painter.cellWidth();
        cellHeight = painter.cellHeight();
        focusLeft = painter.cellLeft(focus);
        focusTop = painter.cellTop(focus);
        int border = Math.max(BORDER, cellHeight / 2 + 1);
        boardRight = painter.cellLeft(last) + cellWidth + border;
        boardBottom = painter.cellTop(last) + cellHeight + border;
    }

    /** Four corners round the cell, whose sides blink. While something is in hand, the sides stay lit. */
    void cursor(Canvas canvas, boolean holding, int beat) {
        boolean lit = holding || beat / BLINK_BEATS % 2 == 0;
        if (cellWidth * cellHeight == 1) {
            smallCursor(canvas, holding, lit);
            return;
        }
        // With one bit a lit frame is lost among walls, so there the sides blink by going dark.
        if (lit || painters.display().shades() == Shades.ONE_BIT) {
            Ink ink = lit ? Ink.MARK : Ink.DARK;
            canvas.fill(focusLeft, focusTop - 1, cellWidth, 1, ink);
            canvas.fill(focusLeft, focusTop + cellHeight, cellWidth, 1, ink);
            canvas.fill(focusLeft - 1, focusTop, 1, cellHeight, ink);
            canvas.fill(focusLeft + cellWidth, focusTop, 1, cellHeight, ink);
        }
        corners(canvas, Ink.MARK, Ink.MARK);
    }

    // At one LED to a cell, sides would hide the neighbours, so the two diagonals take turns instead.
    private void smallCursor(Canvas canvas, boolean holding, boolean lit) {
        corners(canvas, lit ? Ink.MARK : Ink.DARK, holding || !lit ? Ink.MARK : Ink.DARK);
    }

    private void corners(Canvas canvas, Ink falling, Ink rising) {
        canvas.set(focusLeft - 1, focusTop - 1, falling);
        canvas.set(focusLeft + cellWidth, focusTop + cellHeight, falling);
        canvas.set(focusLeft + cellWidth, focusTop - 1, rising);
        canvas.set(focusLeft - 1, focusTop + cellHeight, rising);
    }

    /** Whether a sign can stand clear of the board. */
    boolean hasRoomBeside(Canvas canvas) {
        return hasRoomOnTheRight(canvas) || canvas.height() - boardBottom >= signs.height();
    }

    private boolean hasRoomOnTheRight(Canvas canvas) {
        return canvas.width() - boardRight >= NARROWEST_SIGN - 1;
    }

    /** Beside the board if there is room, and otherwise across the half of the panel that the cursor is not in. */
    void sign(Canvas canvas, Sign sign, int beat) {
        int left = hasRoomOnTheRight(canvas) ? Math.min(boardRight, canvas.width() - NARROWEST_SIGN) : 0;
        int wordsTop = left > 0 ? 0 : boardBottom;
        int width = canvas.width() - left - BORDER;
        int height = canvas.height() - wordsTop;
        if (Math.min(width, height) >= LEAST_FOR_A_SENTENCE
                && Font.canWrite(sign.sentence())
                && Paragraph.fits(sign.sentence(), width, height)) {
            Paragraph.draw(canvas, sign.sentence(), left + BORDER, wordsTop, width, height);
            return;
        }
        int spareRows = canvas.height() - signs.height();
        boolean below = hasRoomBeside(canvas) || 2 * focusTop + cellHeight <= canvas.height();
        signs.paint(canvas, sign, left, left > 0 ? spareRows / 2 : below ? spareRows : 0, beat);
    }
}
