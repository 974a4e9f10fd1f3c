package deadwater.gui.art;

import static deadwater.gui.art.Sheet.BODY;
import static deadwater.gui.art.Sheet.MARGIN;
import static deadwater.gui.draw.Colour.BLACK;
import static deadwater.gui.draw.Colour.WHITE;
import static deadwater.gui.draw.Shape.line;

import deadwater.base.text.Text;
import deadwater.game.editor.Piece;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Shape;
import deadwater.gui.draw.TextBlock;
import deadwater.gui.picture.BoardCopy;
import deadwater.rules.Grid;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.Rules;
import java.util.List;

/** A level as a page to print, in black on white: the board, a legend with the rules, and boxes for the answer. */
public final class Worksheet {
    private static final int BOXES_IN_A_ROW = 20;
    private static final int MOST_ROWS_OF_BOXES = 3;
    private static final double BOX = BODY.width() / BOXES_IN_A_ROW;
    private static final double SMALLEST_NUMBERED_CELL = 20;

    /** A turn that was played, and the cell in which it left the diver. */
    public record Turn(Move move, int cell) {}

    private final Pen pen;
    private final BoardCopy board;
    private final Level level;
    private final Grid grid;
    private final List<Turn> turns;

    /** @param turns those that led to this position, which are drawn as the diver's path and fill the boxes */
    public Worksheet(Pen pen, BoardCopy board, List<Turn> turns) {
        this.pen = new Pen(pen.surface(), true);
        this.board = board;
        this.turns = turns;
        level = board.level();
        grid = level.grid();
    }

    public void draw() {
        String challenge = board.par() == 0 ? "" : " " + Text.SHEET_CHALLENGE.with(board.par());
        double y = Sheet.drawHeading(pen, level, Text.SHEET_GOAL.get() + challenge);
        if (board.search() != null) {
            y = Sheet.write(Sheet.text(pen, Text.SHEET_NUMBERS.get(), 13, BODY.width()), MARGIN, y + 2);
        }
        double boardTop = y + 36;

        int rowsOfBoxes = Math.min(MOST_ROWS_OF_BOXES, Math.max(board.par(), turns.size()) / BOXES_IN_A_ROW + 1);
        double boxesTop = BODY.bottom() - rowsOfBoxes * BOX;
        TextBlock prompt = Sheet.text(pen, Text.SHEET_MOVES.get(), 14, BODY.width());
        double promptTop = boxesTop - 8 - prompt.height();
        SheetLegend legend = legend();
        double legendTop = promptTop - 18 - legend.height();

        BoardPlace place =
                BoardPlace.fit(grid, new Box(MARGIN + 20, boardTop, BODY.width() - 40, legendTop - 26 - boardTop));
        place.draw(pen, this::drawBoard);
        if (place.spacing() >= SMALLEST_NUMBERED_CELL) {
            drawNumbers(place);
        }
        legend.draw(legendTop);
        Sheet.write(prompt, MARGIN, promptTop);
        drawBoxes(boxesTop, rowsOfBoxes);
    }

    /** The pieces that a level has, with enough of the rules to play it on paper. */
    private SheetLegend legend() {
        SheetLegend legend = new SheetLegend(pen, 2, 44);
        for (Piece piece : SheetBoard.piecesOf(level)) {
            legend.add(SheetBoard.pictureOf(piece, level), ruleOf(piece));
            if (piece == Piece.SHARK) {
                legend.add(Worksheet::drawRoute, Text.SHEET_ROUTE.get());
            }
        }
        return legend;
    }

    private String ruleOf(Piece piece) {
        Rules rules = level.rules();
        return switch (piece) {
            case PLAYER -> rules.slide() ? Text.SHEET_YOU_SLIDE.get() : Text.SHEET_YOU.get();
            case EXIT -> Text.SHEET_EXIT.get();
            case WALL -> Text.SHEET_WALL.get();
            case SHARK -> rules.hungry() ? Text.SHEET_SHARK_HUNGRY.get() : Text.SHEET_SHARK.get();
            case ZOMBIE ->
                Text.SHEET_ZOMBIE.get() + " "
                        + (rules.grab() ? Text.SHEET_ZOMBIE_GRABS : Text.SHEET_ZOMBIE_BLOCKS).get();
            case PLATE -> Text.SHEET_PLATE.get();
            case GATE -> Text.SHEET_GATE.get();
            case WATER -> throw new IllegalArgumentException("water has no rule");
        };
    }

    private static void drawRoute(Pen pen) {
        pen.stroke(BLACK, 0.05, line(-0.2, 0, 0.5, 0));
        pen.at(-0.2, 0, 1, end -> RouteArt.drawEnd(end, BLACK));
    }

    private void drawBoard(Pen cells) {
        SheetBoard.draw(cells, grid);
        // On paper nobody outgrows a cell, since a reader must be able to count the squares.
        BoardArt art = new BoardArt(cells, board, 0, 1);
        art.drawFixtures();
        RouteArt.drawAll(cells, level, BLACK);
        if (!turns.isEmpty()) {
            List<Integer> path = turns.stream().map(Turn::cell).toList();
            int x = grid.column(level.start());
            int y = grid.row(level.start());
            cells.limb(WHITE, 0.09, RouteArt.path(grid, x, y, path));
            cells.at(x, y, 1, Worksheet::drawStart);
        }
        art.drawActors();
        art.drawNextSharkSteps();
        SearchArt.draw(cells, board, 0);
    }

    private static void drawStart(Pen at) {
        at.part(WHITE, Shape.circle(0, 0, 0.16));
        at.fill(BLACK, Shape.circle(0, 0, 0.06));
    }

    /** Columns and rows are counted from 0, as a level file counts them. */
    private void drawNumbers(BoardPlace place) {
        Box area = place.area();
        for (int column = 0; column < grid.columns(); column++) {
            pen.text(Integer.toString(column), 11, BLACK)
                    .centred(area.left() + (column + 0.5) * place.spacing(), area.top() - 10);
        }
        for (int row = 0; row < grid.rows(); row++) {
            pen.text(Integer.toString(row), 11, BLACK)
                    .upTo(area.left() - 10, area.top() + (row + 0.5) * place.spacing() + 4);
        }
    }

    private void drawBoxes(double top, int rows) {
        int boxes = rows * BOXES_IN_A_ROW;
        for (int i = 0; i < boxes; i++) {
            int row = i / BOXES_IN_A_ROW;
            Box box = new Box(MARGIN + i % BOXES_IN_A_ROW * BOX, top + row * BOX, BOX, BOX);
            pen.stroke(BLACK, 1, box);
            pen.text(Integer.toString(i + 1), 7, BLACK).from(box.left() + 3, box.top() + 9);
            if (i < turns.size()) {
                boolean moreThanFit = i == boxes - 1 && turns.size() > boxes;
                pen.text(moreThanFit ? "…" : Move.spell(List.of(turns.get(i).move())), 18, BLACK)
                        .centred(box.centreX(), box.centreY() + 9);
            }
        }
    }
}
