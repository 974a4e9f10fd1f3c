package deadwater.gui.pane;

import deadwater.base.text.Language;
import deadwater.gui.art.BoardArt;
import deadwater.gui.art.BoardPlace;
import deadwater.gui.art.Celebration;
import deadwater.gui.art.Scenery;
import deadwater.gui.art.SeaArt;
import deadwater.gui.draw.Backdrop;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Point;
import deadwater.gui.draw.Shape;
import deadwater.gui.pane.Targets.Click;
import deadwater.gui.picture.BoardCopy;
import deadwater.rules.Grid;
import deadwater.rules.Level;
import deadwater.rules.Outcome;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The same game as on the LEDs, in colour, with the board as bubbles and links. */
public final class BubbleView {
    private static final int BARE_MARGIN = 12;
    private static final int ROOMY_CELL = 44;

    private final Backdrop backdrop = new Backdrop();
    private final Celebration celebration = new Celebration();
    private List<Object> laidOutFor = List.of();
    private @Nullable BoardArrangement layout;
    private @Nullable BoardPlace painted;
    // A badge that was tapped shows its sentence until the next turn.
    private @Nullable RuleBadge opened;
    private int turns;

    /** Fills the pane with water, and fits the board, its heading and its badges into it. */
    public void paint(PanePainter pane, BoardCopy board, double seconds) {
        paint(pane, board, seconds, Dock.of(pane), 0, 0);
    }

    /**
     * The same with a dock, which it shades. The heading and the badges may go above the dock's rows. They give way while
     * news makes those taller, so that the board stays where it is.
     */
    void paint(PanePainter pane, BoardCopy board, double seconds, Dock dock, double leastRows, double rows) {
        Box room = dock.room();
        BoardArrangement places = layOut(pane.pen(), board, room, dock.above(leastRows));
        paintBoard(pane, board, seconds, places.board(), room);
        dock.shade(pane);
        Predicate<Box> isClear = part ->
                part.left() < room.right() || part.bottom() <= dock.above(rows).bottom() + Column.GAP;
        Box heading = places.heading();
        if (isClear.test(heading)) {
            new BoardHeading(pane.pen(), board, places.detail(), heading.width()).draw(heading.left(), heading.top());
        }
        if (board.turns() != turns) {
            turns = board.turns();
            opened = null;
        }
        if (places.badges().stream().allMatch(isClear)) {
            paintBadges(pane, RuleBadge.allOf(board.level()), places, room);
        }
    }

    /** Whether the heading and the badges would take room that the search's numbers need. */
    boolean crampsNumbers(PanePainter pane, BoardCopy board, Dock dock, double leastRows) {
        return layOut(pane.pen(), board, dock.room(), dock.above(leastRows))
                        .board()
                        .spacing()
                < ROOMY_CELL;
    }

    /** The same without the heading and the badges, for a screen that has words of its own. */
    void paintBare(PanePainter pane, BoardCopy board, double seconds, Box room) {
        paintBoard(pane, board, seconds, BoardPlace.fit(board.level().grid(), room.grown(-BARE_MARGIN)), room);
    }

    private void paintBoard(PanePainter pane, BoardCopy board, double seconds, BoardPlace place, Box room) {
        Pen pen = pane.pen();
        Level level = board.level();
        painted = place;
        pane.backdrop(backdrop, List.of(level, place.area()), still -> {
            Scenery scenery = Scenery.of(level);
            still.water(scenery);
            place.draw(still.pen(), cells -> SeaArt.drawBoard(cells, level, scenery));
        });
        Runnable actors = () -> place.draw(
                pen, cells -> new BoardArt(cells, board, seconds).draw(PanePainter.LEAST_TEXT / place.spacing()));
        if (board.outcome() == Outcome.WON) {
            // The halo round an exit at the edge reaches past the pane.
            pen.surface().clipped(pane.area(), actors);
            Point exit = place.middleOf(level.exit());
            double size = Math.max(place.spacing(), Math.min(room.width(), room.height()) / 7);
            pen.surface().clipped(room, () -> pen.at(exit.x(), exit.y(), size, at -> celebration.draw(at, seconds)));
        } else {
            actors.run();
            celebration.reset();
        }
    }

    /** Measures again only when the level, the room or the language has changed, or a score has grown a digit. */
    private BoardArrangement layOut(Pen pen, BoardCopy board, Box room, Box spare) {
        Level level = board.level();
        List<Integer> digits = Stream.of(board.turns(), board.par(), board.distance(), board.leastDistance())
                .map(score -> Math.max(2, Integer.toString(score).length()))
                .toList();
        List<Object> subject = List.of(level, board.number(), room, spare, digits, Language.current());
        if (layout == null || !subject.equals(laidOutFor)) {
            layout = BoardArrangement.of(pen, board, room, spare);
            laidOutFor = subject;
            opened = null;
        }
        return layout;
    }

    private void paintBadges(PanePainter pane, List<RuleBadge> badges, BoardArrangement places, Box room) {
        int lit = opened == null ? -1 : badges.indexOf(opened);
        for (int i = 0; i < badges.size(); i++) {
            RuleBadge badge = badges.get(i);
            Click toggle = new Click.Run(() -> opened = opened == badge ? null : badge);
            if (pane.targets().add(Control.button(badge.label(), places.badges().get(i), toggle))) {
                lit = i;
            }
        }
        for (int i = 0; i < badges.size(); i++) {
            badges.get(i).draw(pane.pen(), places.badges().get(i), places.detail(), i == lit);
        }
        if (lit >= 0 && places.detail() != BoardArrangement.Detail.SENTENCES) {
            badges.get(lit).drawTip(pane, places.badges().get(lit), room);
        }
    }

    /** Makes the cells of the board that was just painted clickable, and rings the one that the mouse is over. */
    void addCells(PanePainter pane) {
        BoardPlace place = Objects.requireNonNull(painted);
        Grid grid = place.grid();
        int cell = pane.targets().addBoard(place);
        if (cell != Grid.NOWHERE && grid.isOpen(cell)) {
            Shape ring = Shape.circle(grid.column(cell), grid.row(cell), 0.45);
            place.draw(pane.pen(), cells -> cells.limb(Colour.FOAM, 0.03, ring));
        }
    }

    /** A sentence for each rule that is not the usual one. */
    public static List<String> variations(Level level) {
        return RuleBadge.allOf(level).stream().map(RuleBadge::sentence).toList();
    }
}
