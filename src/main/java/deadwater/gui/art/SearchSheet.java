package deadwater.gui.art;

import static deadwater.gui.art.Sheet.BODY;
import static deadwater.gui.draw.Colour.BLACK;
import static deadwater.gui.draw.Colour.WHITE;

import deadwater.base.text.Text;
import deadwater.game.editor.Piece;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Shape;
import deadwater.gui.draw.TextBlock;
import deadwater.rules.Distances;
import deadwater.rules.Grid;
import deadwater.rules.Level;
import deadwater.rules.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * The worksheet for a breadth-first search by hand: the steps, a board with room for a number in every open cell, and
 * the questions. The answer sheet is the same page, filled in.
 */
public final class SearchSheet {
    private static final int GAP = 14;
    private static final int INDENT = 24;
    // On a larger board the texts give up some of their room, and letters stand for figures too small to make out.
    private static final int SIDE_OF_A_SMALL_BOARD = 16;
    private static final Map<Piece, String> LETTERS =
            Map.of(Piece.PLAYER, "P", Piece.EXIT, "E", Piece.SHARK, "S", Piece.ZOMBIE, "Z");
    // In cells. Whatever is in a cell keeps to its top left corner, and leaves the rest to the number.
    private static final double PIECE_SIZE = 0.5;
    private static final double HUNDREDTH = 0.01;

    private final Pen pen;
    private final State position;
    private final Level level;
    private final Grid grid;
    private final Distances distances;
    private final boolean filledIn;
    private final boolean isLarge;
    private final double textSize;

    public SearchSheet(Pen pen, State position, boolean filledIn) {
        this.pen = new Pen(pen.surface(), true);
        this.position = position;
        this.filledIn = filledIn;
        level = position.level();
        grid = level.grid();
        distances = Distances.of(position);
        isLarge = Math.max(grid.columns(), grid.rows()) > SIDE_OF_A_SMALL_BOARD;
        textSize = isLarge ? 11 : 14;
    }

    /** Returns the side of a cell on A4, in millimetres. */
    public double draw() {
        double y = Sheet.drawHeading(pen, level, filledIn ? Text.SEARCH_TASK_ANSWERS.get() : Text.SEARCH_TASK.get());
        double boardTop = drawSteps(y + GAP / 2.0) + GAP;

        List<SearchQuestion> questions = SearchQuestion.about(position);
        double questionsTop =
                BODY.bottom() - questions.stream().mapToDouble(this::heightOf).sum();
        SheetLegend legend = legend();
        double legendTop = questionsTop - legend.height();
        BoardPlace place =
                BoardPlace.fit(grid, new Box(BODY.left(), boardTop, BODY.width(), legendTop - GAP - boardTop));
        place.draw(pen, this::drawBoard);
        legend.draw(legendTop);
        drawQuestions(questions, questionsTop);
        return place.spacing() * Sheet.MILLIMETRES_PER_UNIT;
    }

    private double drawSteps(double top) {
        List<Text> steps = List.of(
                Text.SEARCH_STEP_START,
                grid.hasGates() ? Text.SEARCH_STEP_FIRST_GATES : Text.SEARCH_STEP_FIRST,
                Text.SEARCH_STEP_NEXT,
                Text.SEARCH_STEP_STOP);
        double y = top;
        for (int i = 0; i < steps.size(); i++) {
            y = drawItem((i + 1) + ".", steps.get(i).get(), y) + textSize / 4;
        }
        return y;
    }

    private void drawQuestions(List<SearchQuestion> questions, double top) {
        double y = top;
        for (int i = 0; i < questions.size(); i++) {
            SearchQuestion question = questions.get(i);
            double below = drawItem((char) ('A' + i) + ".", question.question(), y + textSize);
            y += heightOf(question);
            if (filledIn) {
                Sheet.writeBeside(answerTo(question), BODY.left() + 2 * INDENT, (below + y) / 2);
            }
            for (int line = 0; line < (filledIn ? 1 : question.lines()); line++) {
                Sheet.drawRule(pen, BODY.left() + INDENT, y - line * (y - below) / question.lines());
            }
        }
    }

    /** The same on both sheets, so that their boards lie in the same place. */
    private double heightOf(SearchQuestion question) {
        double toWrite =
                Math.max(question.lines() * 1.9 * textSize, answerTo(question).height() + textSize / 2);
        return textSize + indented(question.question()).height() + toWrite;
    }

    private TextBlock answerTo(SearchQuestion question) {
        return Sheet.text(pen, question.answer(), textSize, BODY.width() - 2 * INDENT);
    }

    private double drawItem(String label, String words, double top) {
        Sheet.write(indented(label), BODY.left(), top);
        return Sheet.write(indented(words), BODY.left() + INDENT, top);
    }

    private TextBlock indented(String words) {
        return Sheet.text(pen, words, textSize, BODY.width() - INDENT);
    }

    private SheetLegend legend() {
        List<Piece> pieces = SheetBoard.piecesOf(level);
        SheetLegend legend = new SheetLegend(pen, pieces.size() > 5 ? 4 : 5, 2.2 * textSize);
        pieces.forEach(
                piece -> legend.add(pictureOf(piece), piece == Piece.PLAYER ? Text.SEARCH_DIVER.get() : piece.label()));
        return legend;
    }

    private Consumer<Pen> pictureOf(Piece piece) {
        String letter = isLarge ? LETTERS.get(piece) : null;
        if (letter == null) {
            return SheetBoard.pictureOf(piece, level);
        }
        return at -> at.at(0, 0, HUNDREDTH, badge -> {
            badge.fill(BLACK, Box.square(0, 0, 100));
            badge.text(letter, 96, WHITE).centred(0, 35);
        });
    }

    private void drawBoard(Pen cells) {
        SheetBoard.draw(cells, grid);
        List<Integer> nextSteps = SearchQuestion.nextSteps(position, distances);
        for (int i = 0; i < grid.cells(); i++) {
            int cell = i;
            cells.at(grid.column(cell), grid.row(cell), 1, at -> drawCell(at, cell, nextSteps.contains(cell)));
        }
    }

    private void drawCell(Pen at, int cell, boolean isNextStep) {
        List<Consumer<Pen>> pieces = piecesIn(cell);
        int steps = distances.at(cell);
        if (pieces.size() == 1 && distances.isBarred(cell)) {
            // A shut gate gets no number, so it fills its cell as a wall does.
            pieces.get(0).accept(at);
            return;
        }
        if (isLarge && !pieces.isEmpty()) {
            at.stroke(BLACK, 0.12, Box.square(0, 0, 1));
        }
        double size = Math.min(PIECE_SIZE, 0.94 / Math.max(1, pieces.size()));
        for (int i = 0; i < pieces.size(); i++) {
            at.at(-0.47 + (i + 0.5) * size, -0.47 + size / 2, size, pieces.get(i));
        }
        if (filledIn && steps != Distances.NO_PATH) {
            double offset = pieces.isEmpty() ? 0 : 0.22;
            at.at(
                    offset,
                    offset,
                    HUNDREDTH * (pieces.isEmpty() ? 0.86 : 0.5),
                    disc -> drawNumber(disc, steps, isNextStep));
        }
    }

    private static void drawNumber(Pen disc, int steps, boolean circled) {
        Pen.TextRun digits = disc.text(Integer.toString(steps), 64, BLACK).within(circled ? 80 : 100);
        digits.centred(0, 0.36 * digits.size());
        if (circled) {
            disc.stroke(BLACK, 4, Shape.circle(0, 0, 48));
        }
    }

    private List<Consumer<Pen>> piecesIn(int cell) {
        List<Piece> pieces = new ArrayList<>();
        addIf(cell == position.player(), Piece.PLAYER, pieces);
        addIf(
                IntStream.range(0, position.zombieCount()).anyMatch(i -> position.zombie(i) == cell),
                Piece.ZOMBIE,
                pieces);
        addIf(IntStream.range(0, position.sharkCount()).anyMatch(i -> position.shark(i) == cell), Piece.SHARK, pieces);
        addIf(cell == level.exit(), Piece.EXIT, pieces);
        addIf(grid.isPlate(cell), Piece.PLATE, pieces);
        List<Consumer<Pen>> pictures = new ArrayList<>();
        pieces.forEach(piece -> pictures.add(pictureOf(piece)));
        if (grid.isGate(cell)) {
            pictures.add(at -> GateArt.drawGate(at, position.gatesOpen()));
        }
        return pictures;
    }

    private static void addIf(boolean isThere, Piece piece, List<Piece> pieces) {
        if (isThere) {
            pieces.add(piece);
        }
    }
}
