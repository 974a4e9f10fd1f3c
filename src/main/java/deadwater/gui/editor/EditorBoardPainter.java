package deadwater.gui.editor;

import static deadwater.gui.draw.Colour.DANGER;
import static deadwater.gui.draw.Colour.GOLD;
import static deadwater.gui.draw.Colour.INK;
import static deadwater.gui.draw.Colour.SLIME;
import static deadwater.gui.draw.Colour.TEXT;

import deadwater.base.UserText;
import deadwater.base.text.Text;
import deadwater.game.editor.Assessment;
import deadwater.game.editor.Assessment.Status;
import deadwater.game.editor.EditorMessage;
import deadwater.game.editor.EditorState;
import deadwater.gui.art.BoardArt;
import deadwater.gui.art.BoardPlace;
import deadwater.gui.art.Scenery;
import deadwater.gui.art.SearchArt;
import deadwater.gui.draw.Backdrop;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Shape;
import deadwater.gui.pane.PanePainter;
import deadwater.gui.picture.BoardCopy;
import deadwater.rules.Grid;
import deadwater.rules.Level;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Draws the board in the editor's pane, and the verdict under it. */
final class EditorBoardPainter {
    private static final double ADVICE_LETTERS = 14;
    private static final double LINE_HEIGHT = 18;

    private static final int LONGEST_ADVICE = 140;
    // How far a line may be made smaller to fit.
    private static final double SQUEEZE = 0.75;

    private final Backdrop water = new Backdrop();
    private final Backdrop pieces = new Backdrop();

    void paintBoard(PanePainter pane, EditorLayout layout, EditorState editor, @Nullable BoardCopy shown) {
        Pen pen = pane.pen();
        Level level = editor.level();
        BoardPlace board = BoardPlace.fit(level.grid(), layout.board());
        pane.backdrop(water, layout, still -> still.water(Scenery.OPEN_SEA));
        Consumer<Pen> start = cells -> BoardArt.drawStart(cells, level, Scenery.OPEN_SEA);
        pieces.paint(pen, pane.area(), level, still -> board.draw(still, start));
        if (shown != null) {
            board.draw(pen, cells -> SearchArt.draw(cells, shown));
        }
        board.draw(pen, cells -> drawMarks(cells, level.grid(), editor.assessment(), editor.cursor()));
    }

    /** @param hint a sentence about the control that the pointer is over, if it is over one */
    static void paintVerdict(Pen pen, Box area, EditorState editor, @Nullable String hint) {
        // On a phone the card is lower, and all in it is smaller.
        double scale = area.height() / EditorLayout.VERDICT_HEIGHT;
        Box card = new Box(0, 0, area.width() / scale, EditorLayout.VERDICT_HEIGHT);
        pen.at(area.left(), area.top(), scale, scaled -> {
            EditorMessage notice = editor.notice();
            if (notice != null && notice.tone() == EditorMessage.Tone.SAVED) {
                drawSavedNotice(scaled, card, notice.sentence());
            } else {
                scaled.fill(INK.faded(0.7), card.rounded(EditorControls.CORNER));
                drawVerdict(scaled, card, editor.assessment(), advice(scaled, editor, hint));
            }
        });
    }

    /** A saved file's path must be shown whole, so the card grows upwards to hold it. */
    private static void drawSavedNotice(Pen pen, Box card, String sentence) {
        List<Pen.TextRun> lines = pen.text(sentence, ADVICE_LETTERS, GOLD).wrapped(card.width() - 28);
        double height = Math.max(card.height(), (lines.size() + 1) * LINE_HEIGHT);
        Box grown = new Box(0, card.bottom() - height, card.width(), height);
        pen.fill(INK, grown.rounded(EditorControls.CORNER));
        for (int i = 0; i < lines.size(); i++) {
            lines.get(i).from(14, grown.centreY() + 5 + LINE_HEIGHT * (i - (lines.size() - 1) / 2.0));
        }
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
                        badge.text(Text.GUI_EDITOR_ASLEEP.get(), 14, INK).centred(0, 4);
                    });
                }
            });
        }
        pen.stroke(GOLD, 0.05, Shape.rounded(grid.column(cursor) - 0.48, grid.row(cursor) - 0.48, 0.96, 0.96, 0.16));
    }

    private static void drawVerdict(Pen pen, Box area, Assessment assessment, Pen.TextRun advice) {
        Colour colour = switch (assessment.finding()) {
            case WINNABLE -> SLIME;
            case FLAWED, UNWINNABLE -> DANGER;
            case THINKING, UNKNOWN -> GOLD;
        };
        pen.at(area.left() + 22, area.top() + 22, 8, at -> {
            if (assessment.finding() == Status.WINNABLE) {
                at.stroke(colour, 0.45, Shape.line(-1, 0, -0.3, 0.8, 1, -0.9));
            } else if (colour.equals(DANGER)) {
                at.bothSides(side -> side.stroke(colour, 0.45, Shape.line(-0.8, -0.8, 0.8, 0.8)));
            } else {
                at.stroke(colour, 0.3, Shape.circle(0, 0, 0.8));
            }
        });
        Pen.TextRun verdict = pen.text(assessment.sentence(), 17, colour);
        double room = area.width() - 52;
        List<Pen.TextRun> lines = advice.wrapped(area.width() - 28);
        if (verdict.width() * SQUEEZE > room) {
            // It takes a line of the advice, rather than become too small to read.
            List<Pen.TextRun> halves = verdict.wrapped(Math.max(room, 0.6 * verdict.width()));
            verdict = halves.get(0);
            lines = List.of(halves.get(halves.size() - 1), advice.cutTo(area.width() - 28));
        } else if (lines.size() > 2) {
            lines = advice.wrapped(0.56 * advice.width());
        }
        verdict.within(room).from(42, 28);
        for (int i = 0; i < Math.min(2, lines.size()); i++) {
            lines.get(i).within(area.width() - 28).from(14, 51 + LINE_HEIGHT * i);
        }
    }

    /** A notice comes before a hint about what the mouse is over, and that before how to use the piece in hand. */
    private static Pen.TextRun advice(Pen pen, EditorState editor, @Nullable String hint) {
        EditorMessage notice = editor.notice();
        String words = notice != null ? notice.sentence() : hint != null ? hint : howToUse(editor);
        return pen.text(UserText.shortened(words, LONGEST_ADVICE, "…"), ADVICE_LETTERS, notice == null ? TEXT : GOLD);
    }

    private static String howToUse(EditorState editor) {
        return switch (editor.inHand()) {
            case WALL -> Text.GUI_EDITOR_USE_WALL.get();
            case WATER -> Text.GUI_EDITOR_USE_WATER.get();
            case SHARK -> Text.GUI_EDITOR_USE_SHARK.get();
            case ZOMBIE -> Text.GUI_EDITOR_USE_ZOMBIE.get();
            case PLAYER, EXIT, PLATE, GATE -> editor.inHand().meaning() + " " + Text.GUI_EDITOR_USE_OTHER.get();
        };
    }
}
