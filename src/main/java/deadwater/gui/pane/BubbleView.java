package deadwater.gui.pane;

import deadwater.game.model.Request;
import deadwater.gui.art.BoardArt;
import deadwater.gui.art.BoardPlace;
import deadwater.gui.art.Scenery;
import deadwater.gui.art.SeaArt;
import deadwater.gui.draw.Backdrop;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Point;
import deadwater.gui.draw.Shape;
import deadwater.gui.keys.KeyAction;
import deadwater.gui.pane.Targets.Click;
import deadwater.gui.picture.BoardCopy;
import deadwater.leds.animation.SearchModel.Phase;
import deadwater.rules.Grid;
import deadwater.rules.Level;
import java.util.ArrayList;
import java.util.List;

/** The same game as on the LEDs, in colour, with the board as bubbles and links. */
public final class BubbleView {
    private static final int HEADER = 66;
    private static final int FOOTER = 46;
    private static final int BUTTON_HEIGHT = 40;
    private static final int INSET = 28;

    private final Backdrop backdrop = new Backdrop();

    public void paint(PanePainter sheet, BoardCopy board, double seconds) {
        Pen pen = sheet.pen();
        Level level = board.level();
        backdrop.paint(pen, sheet.area(), level, still -> paintScenery(sheet.still(still), level));
        place(sheet, level).draw(pen, cells -> new BoardArt(cells, board, seconds).draw());
        String score = "turns " + board.turns() + (board.par() > 0 ? "  ·  par " + board.par() : "");
        pen.text(score, 18, Colour.GOLD).upTo(sheet.width() - INSET, 40);
        // The laboratory has its buttons here.
        if (board.search() == null || board.search().phase() == Phase.WHOLE) {
            pen.text(String.join("   ", variations(level)), 14, Colour.QUIET_TEXT)
                    .within(sheet.width() - 2 * INSET)
                    .centred(sheet.width() / 2, sheet.height() - 18);
        }
    }

    /** The board with no water and no words. */
    static void paintBoardAlone(PanePainter sheet, BoardCopy board) {
        place(sheet, board.level()).draw(sheet.pen(), cells -> {
            SeaArt.drawBoard(cells, board.level(), Scenery.of(board.level()));
            new BoardArt(cells, board, 0).draw();
        });
    }

    /** Makes the cells clickable, and rings the bubble that the mouse is over. */
    static void offerCells(PanePainter sheet, BoardCopy board) {
        BoardPlace place = place(sheet, board.level());
        Grid grid = place.grid();
        sheet.targets().addVarying(place.area(), point -> {
            int cell = place.cellAt(point);
            return cell == Grid.NOWHERE ? null : new Click.Ask(new Request.PointAt(cell));
        });
        Point pointer = sheet.targets().pointer();
        int cell = pointer == null ? Grid.NOWHERE : place.cellAt(pointer);
        if (cell != Grid.NOWHERE && grid.isOpen(cell)) {
            Shape ring = Shape.circle(grid.column(cell), grid.row(cell), 0.47);
            place.draw(sheet.pen(), cells -> cells.stroke(Colour.FOAM.faded(0.8), 0.04, ring));
        }
    }

    /** The laboratory's buttons, along the bottom of the pane. */
    static void offerStages(PanePainter sheet) {
        List<String> labels = List.of("‹ Back", "Next ›", "Keep it on", "Switch it off");
        List<KeyAction> actions = List.of(KeyAction.LEFT, KeyAction.RIGHT, KeyAction.A, KeyAction.B);
        Box row = sheet.centred(sheet.height() - FOOTER + 2, Math.min(584, sheet.width() - INSET), BUTTON_HEIGHT);
        double pitch = row.width() / labels.size();
        for (int i = 0; i < labels.size(); i++) {
            Box button = new Box(row.left() + i * pitch + 3, row.top(), pitch - 6, row.height());
            sheet.button(button, labels.get(i), actions.get(i) == KeyAction.RIGHT, new Click.Press(actions.get(i)));
        }
    }

    private static BoardPlace place(PanePainter sheet, Level level) {
        return BoardPlace.fit(
                level.grid(), new Box(INSET, HEADER, sheet.width() - 2 * INSET, sheet.height() - HEADER - FOOTER));
    }

    private static void paintScenery(PanePainter sheet, Level level) {
        Pen pen = sheet.pen();
        double width = sheet.width();
        Scenery scenery = Scenery.of(level);
        SeaArt.drawWater(pen, scenery, width, sheet.height());
        place(sheet, level).draw(pen, cells -> SeaArt.drawBoard(cells, level, scenery));
        double room = width - 280;
        String author = level.author().isEmpty() ? "" : "  by " + level.author();
        Pen.TextRun byline = pen.text(author, 14, Colour.FOAM).cutTo(room * 0.45);
        Pen.TextRun name = pen.text(level.name(), 22, Colour.TEXT)
                .cutTo(1.3 * (room - byline.width()))
                .within(room - byline.width());
        name.from(INSET, 40);
        byline.from(INSET + name.width(), 40);
    }

    /** A sentence for each rule that is not the usual one. */
    public static List<String> variations(Level level) {
        List<String> variations = new ArrayList<>();
        if (level.rules().slide()) {
            variations.add("You slide until a wall stops you.");
        }
        if (level.rules().grab()) {
            variations.add("Zombies grab what is beside them.");
        }
        if (level.rules().hungry()) {
            variations.add("Sharks eat zombies.");
        }
        if (level.grid().hasGates()) {
            variations.add("Anybody on a plate opens the gates.");
        }
        return variations;
    }
}
