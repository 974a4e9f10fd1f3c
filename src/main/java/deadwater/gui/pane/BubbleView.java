package deadwater.gui.pane;

import deadwater.base.text.Text;
import deadwater.gui.art.BoardArt;
import deadwater.gui.art.BoardPlace;
import deadwater.gui.art.Byline;
import deadwater.gui.art.Scenery;
import deadwater.gui.art.SeaArt;
import deadwater.gui.draw.Backdrop;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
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

    public void paint(PanePainter pane, BoardCopy board, double seconds) {
        Pen pen = pane.pen();
        Level level = board.level();
        pane.backdrop(backdrop, List.of(level, Byline.of(level)), still -> paintScenery(still, level));
        place(pane, level).draw(pen, cells -> new BoardArt(cells, board, seconds).draw());
        String score = board.par() > 0
                ? Text.GUI_SCORE_PAR.with(board.turns(), board.par())
                : Text.GUI_SCORE.with(board.turns());
        pen.text(score, 18, Colour.GOLD).upTo(pane.width() - INSET, 40);
        // The lab has its buttons here.
        if (board.search() == null || board.search().phase() == Phase.WHOLE) {
            pen.text(String.join("   ", variations(level)), 14, Colour.QUIET_TEXT)
                    .within(pane.width() - 2 * INSET)
                    .centred(pane.width() / 2, pane.height() - 18);
        }
    }

    /** The board with no water and no words. */
    static void paintBoardAlone(PanePainter pane, BoardCopy board) {
        place(pane, board.level()).draw(pane.pen(), cells -> {
            SeaArt.drawBoard(cells, board.level(), Scenery.of(board.level()));
            new BoardArt(cells, board, 0).draw();
        });
    }

    /** Makes the cells clickable, and rings the bubble that the mouse is over. */
    static void addCells(PanePainter pane, BoardCopy board) {
        BoardPlace place = place(pane, board.level());
        Grid grid = place.grid();
        int cell = pane.targets().addBoard(place);
        if (cell != Grid.NOWHERE && grid.isOpen(cell)) {
            Shape ring = Shape.circle(grid.column(cell), grid.row(cell), 0.47);
            place.draw(pane.pen(), cells -> cells.stroke(Colour.FOAM.faded(0.8), 0.04, ring));
        }
    }

    /** The lab's buttons, along the bottom of the pane. */
    static void paintLabButtons(PanePainter pane) {
        List<Text> faces = List.of(Text.GUI_BACK_FACE, Text.GUI_LAB_NEXT_FACE, Text.GUI_LAB_KEEP, Text.GUI_LAB_OFF);
        List<Text> labels = List.of(Text.GUI_BACK, Text.GUI_LAB_NEXT, Text.GUI_LAB_KEEP, Text.GUI_LAB_OFF);
        List<KeyAction> actions = List.of(KeyAction.LEFT, KeyAction.RIGHT, KeyAction.A, KeyAction.B);
        Box row = pane.centred(pane.height() - FOOTER + 2, Math.min(584, pane.width() - INSET), BUTTON_HEIGHT);
        double pitch = row.width() / labels.size();
        for (int i = 0; i < labels.size(); i++) {
            Box button = new Box(row.left() + i * pitch + 3, row.top(), pitch - 6, row.height());
            Click press = new Click.Press(actions.get(i));
            pane.button(button, faces.get(i).get(), labels.get(i).get(), actions.get(i) == KeyAction.RIGHT, press);
        }
    }

    private static BoardPlace place(PanePainter pane, Level level) {
        return BoardPlace.fit(
                level.grid(), new Box(INSET, HEADER, pane.width() - 2 * INSET, pane.height() - HEADER - FOOTER));
    }

    private static void paintScenery(PanePainter pane, Level level) {
        Pen pen = pane.pen();

        Scenery scenery = Scenery.of(level);
        pane.water(scenery);
        place(pane, level).draw(pen, cells -> SeaArt.drawBoard(cells, level, scenery));
        double room = pane.width() - 280;

        Pen.TextRun byline = pen.text(Byline.of(level), 14, Colour.FOAM).cutTo(room * 0.45);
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
            variations.add(Text.GUI_RULE_SLIDE.get());
        }
        if (level.rules().grab()) {
            variations.add(Text.GUI_RULE_GRAB.get());
        }
        if (level.rules().hungry()) {
            variations.add(Text.GUI_RULE_HUNGRY.get());
        }
        if (level.grid().hasGates()) {
            variations.add(Text.GUI_RULE_GATES.get());
        }
        return variations;
    }
}
