package deadwater.gui.pane;

import deadwater.game.model.MapWorld.MapLevel;
import deadwater.game.progress.Win;
import deadwater.gui.art.Celebration;
import deadwater.gui.art.DiverArt;
import deadwater.gui.art.PlaceArt;
import deadwater.gui.art.SeaArt;
import deadwater.gui.art.Symbol;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;
import deadwater.gui.draw.Pen;
import deadwater.gui.draw.Pen.TextRun;
import deadwater.gui.draw.Point;
import deadwater.gui.draw.Shape;
import deadwater.gui.draw.TextBlock;
import deadwater.leds.art.Icon;
import deadwater.rules.Move;
import deadwater.rules.Outcome;
import java.util.List;

/**
 * Draws a row of the map in a pane of its size.
 *
 * @param chosen the index of the level that the game's cursor is on, or -1
 */
record MapRowPainter(PanePainter pane, MapRow row, int chosen) {
    private static final double RADIUS = MapRow.DISC / 2;
    private static final double NAME_INDENT = 36;
    private static final double SCORE_WIDTH = 84;
    private static final Colour WON = new Colour(0xd9f6ff);

    /** The height that the heading of a row needs. */
    static double headingHeight(Pen pen, MapRow row) {
        return Math.max(62, 22 + name(pen, row).height() + place(pen, row).height());
    }

    private static TextBlock name(Pen pen, MapRow row) {
        double width = row.right() - row.left() - NAME_INDENT - SCORE_WIDTH + RADIUS;
        // A pack's name is its folder's, and can be of any length.
        String name =
                pen.text(row.world().name(), 18, Colour.TEXT).cutTo(3 * width).words();
        return pen.paragraph(name, 18, Colour.TEXT, width);
    }

    private static TextBlock place(Pen pen, MapRow row) {
        return pen.paragraph(PlaceArt.name(row.scenery()), 14, Colour.FOAM, row.right() - row.left() - NAME_INDENT);
    }

    void draw() {
        Pen pen = pane.pen();
        // One more unit, or a seam could show between two rows.
        row.scenery().drawWater(pen, pane.width() + 1, pane.height() + 1);
        PlaceArt.drawSeabed(pen, row.scenery(), pane.width() + 1, pane.height() + 1);
        if (chosen >= 0) {
            pen.at(row.centre(chosen).x(), row.centre(chosen).y(), 40, at -> Celebration.drawHalo(at, 0));
        }
        drawTrail(pen);
        if (row.first() == 0) {
            drawHeading(pen);
        }
        for (int i = 0; i < row.levels().size(); i++) {
            drawLevel(pen, i);
        }
    }

    /** The trail is a gold line onwards from each level that is won, and dotted elsewhere. */
    private void drawTrail(Pen pen) {
        List<Point> points = row.trail();
        List<MapLevel> levels = row.levels();
        for (int i = 0; i + 1 < points.size(); i++) {
            Point before = points.get(Math.max(0, i - 1));
            Point from = points.get(i);
            Point to = points.get(i + 1);
            Point after = points.get(Math.min(i + 2, points.size() - 1));
            // A Catmull-Rom spline, but upright at the ends, where it meets the next row's.
            double leaving = i == 0 ? 0 : (to.x() - before.x()) / 6;
            double arriving = i + 2 == points.size() ? 0 : (after.x() - from.x()) / 6;
            Shape stretch = tracer -> {
                tracer.moveTo(from.x(), from.y());
                tracer.curveTo(
                        from.x() + leaving,
                        from.y() + (to.y() - before.y()) / 6,
                        to.x() - arriving,
                        to.y() - (after.y() - from.y()) / 6,
                        to.x(),
                        to.y());
            };
            if (isWon(levels.get(Math.max(0, Math.min(i, levels.size()) - 1)))) {
                pen.stroke(Colour.GOLD, 4, stretch);
            } else {
                pen.stroke(Colour.FOAM.faded(0.55), 4, stretch, 0.1, 9);
            }
        }
    }

    private void drawHeading(Pen pen) {
        Box emblem = Box.square(row.left(), 36, 46);
        pen.fill(Colour.INK, emblem.rounded(13));
        pen.stroke(Colour.FOAM.faded(0.6), 2, emblem.rounded(13));
        Symbol.of(Icon.ofWorld(row.world().id())).draw(pen, emblem.centreX(), emblem.centreY(), 28, Colour.TEXT);
        TextBlock name = name(pen, row);
        TextBlock place = place(pen, row);
        double top = place.lines().isEmpty() && name.lines().size() == 1 ? 24 : 15;
        name.from(row.left() + NAME_INDENT, top);
        place.from(row.left() + NAME_INDENT, top + name.height());
        List<MapLevel> all = row.world().levels();
        int stars = all.stream().mapToInt(MapLevel::stars).sum();
        TextRun score = pen.text(stars + "/" + Win.MOST_STARS * all.size(), 14, Colour.GOLD);
        score.upTo(row.right() + RADIUS - 4, top + 17);
        Symbol.STAR.draw(pen, row.right() + RADIUS - 16 - score.width(), top + 11.5, 18, Colour.GOLD);
    }

    /** A level that is won is solid, and one that is not is a dark bubble. */
    private void drawLevel(Pen pen, int index) {
        MapLevel level = row.levels().get(index);
        double x = row.centre(index).x();
        double y = row.centre(index).y();
        boolean solid = index == chosen || isWon(level);
        Colour face = index == chosen ? Colour.GOLD : solid ? WON : Colour.INK;
        Shape disc = Shape.circle(x, y, RADIUS - 1);
        if (index == chosen) {

            pen.at(x, y - RADIUS - 13, 40, at -> DiverArt.draw(at, Move.WAIT, Outcome.PLAYING, 0));
        }
        pen.fill(solid ? face.darker() : Colour.BLACK.faded(0.35), Shape.circle(x, y + 3, RADIUS - 1));
        pen.fill(face, disc);
        if (!solid) {
            pen.at(x, y, (RADIUS - 1) / SeaArt.BUBBLE_RADIUS, at -> SeaArt.drawBubble(at, false, false));
        }
        pen.text(number(level), 15, solid ? Colour.INK : Colour.TEXT).centred(x, y + 4.5);
        if (level.stars() > 0) {
            pen.fill(Colour.INK, new Box(x - 24, y + RADIUS - 9, 48, 18).rounded(9));
            pane.stars(level.stars(), x, y + RADIUS + 0.5, 13);
        }
        if (level.pearl()) {
            pane.pearl(x + RADIUS - 6, y - RADIUS + 6, 15);
        }
        if (level.halfPlayed()) {
            pen.at(x - RADIUS + 6, y - RADIUS + 6, 1, MapRowPainter::drawHalfPlayed);
        }
    }

    private String number(MapLevel level) {
        String whole = level.number();
        boolean fits = pane.text(whole, 15, Colour.TEXT).width() <= MapRow.DISC - 4;
        return fits ? whole : whole.substring(whole.indexOf('-') + 1);
    }

    private static void drawHalfPlayed(Pen pen) {
        pen.fill(Colour.INK, Shape.circle(0, 0, 10));
        pen.stroke(Colour.SLIME, 2, Shape.circle(0, 0, 7));
        pen.fill(Colour.SLIME, Shape.band(0, 7, 90, 180));
    }

    private static boolean isWon(MapLevel level) {
        return level.bestTurns() > 0 || level.stars() > 0;
    }
}
