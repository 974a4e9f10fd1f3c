package deadwater.gui.editor;

import static deadwater.gui.draw.Colour.DANGER;
import static deadwater.gui.draw.Colour.GOLD;
import static deadwater.gui.draw.Colour.INK;
import static deadwater.gui.draw.Colour.SLIME;
import static deadwater.gui.draw.Colour.TEXT;

import deadwater.base.text.Text;
import deadwater.game.editor.Assessment;
import deadwater.game.editor.Assessment.Status;
import deadwater.game.editor.EditorMessage;
import deadwater.game.editor.EditorState;
import deadwater.gui.art.BoardArt;
import deadwater.gui.art.BoardPlace;
import deadwater.gui.art.Scenery;
import deadwater.gui.art.SearchArt;
import deadwater.gui.art.Symbol;
import deadwater.gui.draw.Backdrop;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Shape;
import deadwater.gui.draw.TextBlock;
import deadwater.gui.keys.InputKind;
import deadwater.gui.pane.PanePainter;
import deadwater.gui.picture.BoardCopy;
import deadwater.rules.Grid;
import deadwater.rules.Level;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Draws the board in the editor's pane, and the verdict under it. */
final class EditorBoardPainter {
    private static final double INDENT = 36;
    private static final double PADDING = 8;
    private static final Shape ZED = Shape.line(-1, -1, 1, -1, -1, 1, 1, 1);

    private final Backdrop water = new Backdrop();
    private final Backdrop pieces = new Backdrop();

    void paintBoard(PanePainter pane, EditorLayout layout, EditorState editor, @Nullable BoardCopy shown) {
        Pen pen = pane.pen();
        Level level = editor.level();
        BoardPlace board = BoardPlace.fit(level.grid(), layout.board());
        pane.backdrop(water, layout, still -> still.water(Scenery.OPEN_SEA));
        Consumer<Pen> start = cells -> BoardArt.drawStart(cells, level, Scenery.OPEN_SEA);
        pieces.paint(pen, pane.area(), List.of(level, layout.board()), still -> board.draw(still, start));
        if (shown != null) {
            board.draw(pen, cells -> SearchArt.draw(cells, shown, PanePainter.LEAST_TEXT / board.spacing()));
        }
        board.draw(pen, cells -> drawMarks(cells, level.grid(), editor.assessment(), editor.cursor()));
    }

    /** The height of a card this wide that holds what must be read: the verdict and the notice. */
    static double verdictHeight(Pen pen, double cardWidth, EditorState editor) {
        double width = cardWidth - INDENT - PADDING;
        EditorMessage notice = editor.notice();
        TextBlock advice = pen.paragraph(notice == null ? "" : notice.sentence(), PanePainter.LEAST_TEXT, GOLD, width);
        return Math.ceil(verdict(pen, editor.assessment(), width).height() + advice.height() + PADDING);
    }

    private static TextBlock verdict(Pen pen, Assessment assessment, double width) {
        return pen.balanced(
                assessment.sentence(), width > 400 ? 16 : PanePainter.LEAST_TEXT, colourOf(assessment), width);
    }

    /**
     * Draws the verdict, and a notice or a sentence of advice if there is room for it.
     *
     * @param hint a sentence about the control that the pointer is over, if it is over one
     */
    static void paintVerdict(PanePainter pane, Box area, EditorState editor, @Nullable String hint, InputKind device) {
        Pen pen = pane.pen();
        Assessment assessment = editor.assessment();
        EditorMessage notice = editor.notice();
        double width = area.width() - INDENT - PADDING;
        TextBlock verdict = verdict(pen, assessment, width);
        String words = notice != null ? notice.sentence() : hint != null ? hint : howToUse(editor, device);
        TextBlock advice = pen.paragraph(words, PanePainter.LEAST_TEXT, notice == null ? TEXT : GOLD, width);
        boolean hasAdvice = verdict.height() + advice.height() + PADDING <= area.height();
        double text = verdict.height() + (hasAdvice ? advice.height() : 0);
        double height = Math.max(area.height(), text + PADDING);
        Box card = new Box(area.left(), area.bottom() - height, area.width(), height);
        double top = card.centreY() - text / 2;
        pen.fill(height > area.height() ? INK : INK.faded(0.7), card.rounded(PanePainter.CORNER));
        Symbol mark = assessment.finding() == Status.WINNABLE
                ? Symbol.YES
                : colourOf(assessment).equals(DANGER) ? Symbol.NO : Symbol.WAIT;
        mark.draw(pen, card.left() + INDENT / 2, top + 10, 18, colourOf(assessment));
        verdict.from(card.left() + INDENT, top);
        if (hasAdvice) {
            advice.from(card.left() + INDENT, top + verdict.height());
        }
        pane.targets().say(assessment.sentence());
        pane.targets().say(notice == null ? "" : notice.sentence());
    }

    private static void drawMarks(Pen pen, Grid grid, Assessment assessment, int cursor) {
        // On a large board, a mark outgrows its cell so that it can still be found.
        double size = Math.max(1, Math.max(grid.columns(), grid.rows()) / 12.0);
        for (int cell : assessment.cells()) {
            pen.at(grid.column(cell), grid.row(cell), size, at -> {
                if (assessment.finding() == Status.FLAWED) {
                    at.limb(DANGER, 0.08, Shape.circle(0, 0, 0.56));
                } else {
                    at.at(0.27, -0.36, 0.02, badge -> {
                        badge.fill(TEXT, Shape.rounded(-16, -9, 32, 18, 9));
                        for (int zed = -1; zed <= 1; zed++) {
                            badge.at(9 * zed, 0, 3, letter -> letter.stroke(INK, 0.6, ZED));
                        }
                    });
                }
            });
        }
        pen.stroke(GOLD, 0.05, Shape.rounded(grid.column(cursor) - 0.48, grid.row(cursor) - 0.48, 0.96, 0.96, 0.16));
    }

    private static Colour colourOf(Assessment assessment) {
        return switch (assessment.finding()) {
            case WINNABLE -> SLIME;
            case FLAWED, UNWINNABLE -> DANGER;
            case THINKING, UNKNOWN -> GOLD;
        };
    }

    private static String howToUse(EditorState editor, InputKind device) {
        if (device == InputKind.TOUCH) {
            return editor.inHand().meaning();
        }
        return switch (editor.inHand()) {
            case WALL -> Text.GUI_EDITOR_USE_WALL.get();
            case WATER -> Text.GUI_EDITOR_USE_WATER.get();
            case SHARK -> Text.GUI_EDITOR_USE_SHARK.get();
            case ZOMBIE -> Text.GUI_EDITOR_USE_ZOMBIE.get();
            case PLAYER, EXIT, PLATE, GATE -> editor.inHand().meaning() + " " + Text.GUI_EDITOR_USE_OTHER.get();
        };
    }
}
