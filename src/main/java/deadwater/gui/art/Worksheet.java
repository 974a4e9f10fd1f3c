package deadwater.gui.art;

import static deadwater.gui.draw.Colour.BLACK;
import static deadwater.gui.draw.Colour.WHITE;
import static deadwater.gui.draw.Shape.line;

import deadwater.base.text.Text;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Shape;
import deadwater.gui.picture.BoardCopy;
import deadwater.rules.Grid;
import deadwater.rules.Level;
import deadwater.rules.Move;
import java.util.List;

/** A level as a page to print, in black on white: the board, a legend with the rules, and boxes for the answer. */
public final class Worksheet {
    /** The proportions of A4. The margins leave room to print it on Letter. */
    public static final int WIDTH = 840;

    public static final int HEIGHT = 1188;

    private static final int MARGIN = 60;
    private static final int ROOM = WIDTH - 2 * MARGIN;
    private static final int BOARD_TOP = 196;
    private static final int BOXES_IN_A_ROW = 20;
    private static final int MOST_ROWS_OF_BOXES = 3;
    private static final double BOX = (double) ROOM / BOXES_IN_A_ROW;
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
        pen.fill(WHITE, new Box(0, 0, WIDTH, HEIGHT));
        drawHeading();
        int rowsOfBoxes = Math.min(MOST_ROWS_OF_BOXES, Math.max(board.par(), turns.size()) / BOXES_IN_A_ROW + 1);
        double boxesTop = HEIGHT - MARGIN - rowsOfBoxes * BOX;
        WorksheetLegend legend = new WorksheetLegend(level, ROOM);
        double legendTop = boxesTop - 44 - legend.height();
        BoardPlace place = BoardPlace.fit(grid, new Box(MARGIN + 20, BOARD_TOP, ROOM - 40, legendTop - 26 - BOARD_TOP));
        place.draw(pen, this::drawBoard);
        if (place.spacing() >= SMALLEST_NUMBERED_CELL) {
            drawNumbers(place);
        }
        pen.at(MARGIN, legendTop, 1, legend::draw);
        drawBoxes(boxesTop, rowsOfBoxes);
    }

    private void drawHeading() {
        pen.text(Text.GUI_LOGO.get(), 13, BLACK).from(MARGIN, 66);
        pen.text(Text.SHEET_NAME.get(), 13, BLACK).upTo(WIDTH - MARGIN - 228, 66);
        pen.stroke(BLACK, 1, line(WIDTH - MARGIN - 220, 68, WIDTH - MARGIN, 68));

        Pen.TextRun byline = pen.text(Byline.of(level), 16, BLACK).cutTo(ROOM * 0.4);
        Pen.TextRun name = pen.text(level.name(), 32, BLACK).cutTo(ROOM - byline.width());
        name.from(MARGIN, 114);
        byline.from(MARGIN + name.width(), 114);
        String challenge = board.par() == 0 ? "" : " " + Text.SHEET_CHALLENGE.with(board.par());
        pen.text(Text.SHEET_GOAL.get() + challenge, 17, BLACK).from(MARGIN, 148);
        if (board.search() != null) {
            pen.text(Text.SHEET_NUMBERS.get(), 13, BLACK).from(MARGIN, 168);
        }
    }

    private void drawBoard(Pen cells) {
        for (int cell = 0; cell < grid.cells(); cell++) {
            boolean wall = !grid.isOpen(cell);
            cells.at(grid.column(cell), grid.row(cell), 1, at -> drawCell(at, wall));
        }
        cells.stroke(BLACK, 0.06, new Box(-0.5, -0.5, grid.columns(), grid.rows()));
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
        SearchArt.draw(cells, board);
    }

    private static void drawStart(Pen at) {
        at.part(WHITE, Shape.circle(0, 0, 0.16));
        at.fill(BLACK, Shape.circle(0, 0, 0.06));
    }

    /** A wall is hatched, which takes less ink than black and survives a photocopier better than grey. */
    static void drawCell(Pen at, boolean wall) {
        at.stroke(BLACK, wall ? 0.04 : 0.008, new Box(-0.5, -0.5, 1, 1));
        for (int i = 0; wall && i < 5; i++) {
            double along = 0.2 * i;
            at.stroke(BLACK, 0.035, line(-0.5 + along, 0.5, 0.5, -0.5 + along));
            at.stroke(BLACK, 0.035, line(-0.5, 0.5 - along, 0.5 - along, -0.5));
        }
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
        pen.text(Text.SHEET_MOVES.get(), 14, BLACK).from(MARGIN, top - 12);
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
