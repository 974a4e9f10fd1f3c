package deadwater.gui.art;

import static deadwater.gui.draw.Shape.circle;
import static deadwater.gui.draw.Shape.line;

import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Shape;
import deadwater.gui.picture.BoardCopy;
import deadwater.gui.picture.BoardCopy.Figure;
import deadwater.rules.Grid;
import deadwater.rules.Level;
import deadwater.rules.Move;
import deadwater.rules.Outcome;
import deadwater.rules.Rules;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** What moves on a board: the actors, and the marks that say what they will do. One unit is one cell. */
public final class BoardArt {
    // On a board wider than this, the actors outgrow their cells so that they can still be found.
    private static final double WIDEST_TO_SCALE = 20;
    private static final double DIVER_SIZE = 0.98;
    private static final double ZOMBIE_SIZE = 0.95;
    private static final double SHARK_SIZE = 1.08;

    private final Pen pen;
    private final BoardCopy board;
    private final Grid grid;
    private final Rules rules;
    private final double seconds;
    private final double zoom;

    public BoardArt(Pen pen, BoardCopy board, double seconds) {
        this(pen, board, seconds, zoomFor(board.level().grid()));
    }

    /** The zoom is the size of the actors and the exit, in cells. */
    BoardArt(Pen pen, BoardCopy board, double seconds, double zoom) {
        this.pen = pen;
        this.board = board;
        this.seconds = seconds;
        this.zoom = zoom;
        grid = board.level().grid();
        rules = board.level().rules();
    }

    private static double zoomFor(Grid grid) {
        return Math.max(1, Math.max(grid.columns(), grid.rows()) / WIDEST_TO_SCALE);
    }

    /** A whole level as it starts, scenery and all. */
    public static void drawStart(Pen pen, Level level, Scenery scenery) {
        SeaArt.drawBoard(pen, level, scenery);
        new BoardArt(pen, BoardCopy.of(level, List.of(), 0), 0).draw(0);
    }

    /** Writes no number that is smaller than {@code leastText}, which is in cells. */
    public void draw(double leastText) {
        boolean awaitsMove = board.settled() && board.outcome() == Outcome.PLAYING;
        if (board.outcome() == Outcome.WON) {
            inCell(board.level().exit(), zoom, at -> Celebration.drawHalo(at, seconds));
        }
        drawFixtures();
        if (awaitsMove && rules.grab()) {
            board.zombies().forEach(this::drawGrabRange);
        }
        drawTrail();
        drawWays();
        Stream.concat(board.sharks().stream(), board.zombies().stream())
                .filter(Figure::culprit)
                .forEach(this::ringCulprit);
        drawActors();
        if (awaitsMove) {
            drawNextSharkSteps();
            if (board.search() == null) {
                board.zombies().forEach(zombie -> drawNextStep(zombie, Colour.SLIME));
            }
        } else if (board.outcome() == Outcome.WON) {
            inCell(board.level().exit(), 1, at -> ExitArt.drawSparkles(at, 9, 0.7, seconds));
        }
        if (board.ways().isEmpty()) {
            SearchArt.draw(pen, board, leastText);
        }
        if (awaitsMove) {
            drawHint();
        }
    }

    /** The plates, the gates and the exit. */
    void drawFixtures() {
        for (int cell = 0; cell < grid.cells(); cell++) {
            if (grid.isPlate(cell)) {
                boolean pressed = board.isOccupied(cell);
                inCell(cell, 1, at -> GateArt.drawPlate(at, pressed));
            } else if (grid.isGate(cell)) {
                inCell(cell, 1, at -> GateArt.drawGate(at, board.gatesOpen()));
            }
        }
        inCell(board.level().exit(), zoom, at -> ExitArt.draw(at, seconds));
    }

    /** Those who share a cell shrink and move apart, so that all are seen. */
    void drawActors() {
        List<Figure> everyone = board.figures();
        for (int i = everyone.size() - 1; i >= 0; i--) {
            int index = i;
            Figure figure = everyone.get(i);
            int together = countAt(figure, everyone);
            int before = countAt(figure, everyone.subList(0, i));
            // A pair stands side by side, and more stand in a ring.
            double angle = Math.PI * (together == 2 ? 1 + before : 1.25 + 2.0 * before / together);
            double reach = together == 1 ? 0 : 0.27 * zoom;
            double size = together == 1 ? 1 : together == 2 ? 0.8 : 0.6;
            double bob = 0.018 * Math.sin(seconds * 2.4) * (figure.column() % 2 < 1 ? 1 : -1);
            double x = figure.column() + reach * Math.cos(angle);
            double y = figure.row() + reach * Math.sin(angle) + bob;
            pen.at(x, y, size * zoom, at -> drawFigure(at, figure, index));
        }
    }

    private void drawFigure(Pen at, Figure figure, int index) {
        if (index == 0) {
            at.at(0, 0, DIVER_SIZE, sized -> DiverArt.draw(sized, figure.heading(), board.outcome(), seconds));
        } else if (index <= board.zombies().size()) {
            at.at(0, 0, ZOMBIE_SIZE, sized -> ZombieArt.draw(sized, rules.grab(), seconds));
        } else {
            at.at(0, 0, SHARK_SIZE, sized -> SharkArt.draw(sized, figure.heading(), rules.hungry(), seconds));
        }
    }

    private static int countAt(Figure place, List<Figure> figures) {
        return (int) figures.stream()
                .filter(other -> other.column() == place.column() && other.row() == place.row())
                .count();
    }

    void drawNextSharkSteps() {
        board.sharks().forEach(shark -> drawNextStep(shark, Colour.DANGER));
    }

    private void ringCulprit(Figure culprit) {
        Shape ring = circle(culprit.column(), culprit.row(), zoom * (0.62 + 0.03 * Math.sin(seconds * 5)));
        pen.fill(Colour.DANGER.faded(0.3), ring);
        pen.stroke(Colour.DANGER, 0.06, ring);
    }

    private void drawGrabRange(Figure zombie) {
        for (int direction = 0; direction < Move.DIRECTIONS; direction++) {
            int cell = grid.neighbour(board.cellOf(zombie), Move.of(direction));
            if (cell != Grid.NOWHERE) {
                Shape bubble = circle(grid.column(cell), grid.row(cell), SeaArt.BUBBLE_RADIUS);
                pen.fill(ZombieArt.GRABBER_SKIN.faded(0.4), bubble);
                // The dotted rim is for players who cannot tell the colour.
                pen.stroke(Colour.INK, 0.125, bubble, 0.001, 0.193);
                pen.stroke(ZombieArt.GRABBER_SKIN, 0.09, bubble, 0.001, 0.193);
            }
        }
    }

    private void drawTrail() {
        if (board.trail().isEmpty()) {
            return;
        }
        Figure diver = board.player();
        pen.limb(Colour.GOLD, 0.07, RouteArt.path(grid, diver.column(), diver.row(), board.trail()));
        int last = board.cellOf(diver);
        int waits = 0;
        for (int cell : board.trail()) {
            // Each wait adds a ring round its cell.
            waits = cell == last ? waits + 1 : 0;
            double radius = Math.min(0.06 + 0.1 * waits, 0.46);
            pen.limb(Colour.GOLD, waits == 0 ? 0.12 : 0.035, circle(grid.column(cell), grid.row(cell), radius));
            last = cell;
        }
        inCell(last, 0.5, at -> DiverArt.draw(at, Move.WAIT, Outcome.PLAYING, seconds));
    }

    /** A shark's lap is a line of chevrons. A zombie's way is a dotted line, with its ghost where it ends. */
    private void drawWays() {
        for (int i = 0; i < board.ways().size(); i++) {
            List<Integer> way = board.ways().get(i);
            if (i < board.sharks().size()) {
                drawChevrons(way, Colour.DANGER, 0.22);
            } else if (way.size() > 1) {
                pen.stroke(Colour.INK, 0.14, RouteArt.path(grid, way), 0.01, 0.19);
                pen.stroke(Colour.SLIME, 0.1, RouteArt.path(grid, way), 0.01, 0.19);
                drawChevrons(way, Colour.SLIME, 0);
                inCell(way.get(way.size() - 1), 0.55 * zoom, at -> ZombieArt.draw(at, rules.grab(), seconds));
            }
        }
    }

    /** The chevrons keep this far to the right, so that the way there and the way back are both seen. */
    private void drawChevrons(List<Integer> way, Colour colour, double lane) {
        for (int step = 1; step < way.size(); step++) {
            int from = way.get(step - 1);
            Move heading = grid.heading(from, way.get(step));
            double across = -lane * heading.rowStep();
            pen.at(across, lane * heading.columnStep(), 1, shifted -> drawChevron(from, heading, 0.5, 1, colour));
        }
    }

    /** A zombie whose ways tie has a chevron for each, since the player is to work out which wins. */
    private void drawNextStep(Figure enemy, Colour colour) {
        int cell = board.cellOf(enemy);
        enemy.nextSteps().forEach(way -> drawChevron(cell, way, 0.68, 0.8, colour));
    }

    private void drawHint() {
        Move hint = board.hint();
        int cell = board.cellOf(board.player());
        double pulse = 0.05 * Math.sin(seconds * 5);
        if (hint == Move.WAIT) {
            inCell(cell, 1, at -> at.limb(Colour.GOLD, 0.06, circle(0, 0, 0.53 + pulse)));
        } else if (hint != null) {
            drawChevron(cell, hint, 0.7 + pulse, 1.5, Colour.GOLD);
            drawChevron(cell, hint, 0.98 + pulse, 1.5, Colour.GOLD);
        }
    }

    private void drawChevron(int cell, Move way, double distance, double size, Colour colour) {
        double x = grid.column(cell) + distance * way.columnStep();
        double y = grid.row(cell) + distance * way.rowStep();
        double angle = Math.atan2(way.rowStep(), way.columnStep());
        pen.at(x, y, size, angle, at -> at.limb(colour, 0.07, line(-0.06, -0.12, 0.06, 0, -0.06, 0.12)));
    }

    private void inCell(int cell, double size, Consumer<Pen> drawing) {
        pen.at(grid.column(cell), grid.row(cell), size, drawing);
    }
}
