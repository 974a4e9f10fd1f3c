package deadwater.gui.pane;

import deadwater.game.model.MapWorld;
import deadwater.game.model.MapWorld.MapLevel;
import deadwater.gui.art.Scenery;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A stretch of the map: up to nine levels along a trail that comes in at the top left and leaves at the bottom left. A
 * wide row has them in one line, as the pad does, and a narrow one goes out and back. A large pack has several rows.
 *
 * @param first the index in the world of the row's first level
 * @param top where the row lies on the map. All else is measured from the row's own corner.
 * @param headingHeight 0 unless the row opens its world
 */
record MapRow(MapWorld world, int first, double top, double width, double headingHeight) {
    static final double DISC = 48;

    private static final int LEVELS = 9;
    private static final int OUTWARD = 5;
    private static final double WIDE = 516;
    private static final double WIDEST = 860;
    private static final double MARGIN = 38;
    private static final double LINE = 92;
    private static final double SEABED = 54;

    List<MapLevel> levels() {
        return world.levels()
                .subList(first, Math.min(first + LEVELS, world.levels().size()));
    }

    Scenery scenery() {
        return Scenery.ofWorld(world.id());
    }

    Box area() {
        boolean turnsBack = !isWide() && levels().size() > OUTWARD;
        return new Box(0, top, width, headingHeight + (turnsBack ? 2 : 1) * LINE + SEABED + (isWide() ? 22 : 0));
    }

    /** Where the trail comes in and leaves. */
    double left() {
        return Math.max(MARGIN, (width - WIDEST) / 2);
    }

    double right() {
        return width - left();
    }

    Point centre(int index) {
        double span = right() - left();
        double y = headingHeight + 60;
        if (isWide()) {
            return new Point(left() + span * (index + 0.3) / (LEVELS - 0.7), y + 10 * Math.sin(index * 1.1 + top));
        }
        double pitch = span / (OUTWARD - 1);
        double wave = 7 * Math.sin(index * 1.3 + top);
        return index < OUTWARD
                ? new Point(left() + pitch * index, y + wave)
                : new Point(right() - pitch * (index - OUTWARD + 0.5), y + LINE + wave);
    }

    /** A level's disc with its stars. */
    Box box(int index) {
        Point centre = centre(index);
        return new Box(centre.x() - DISC / 2 - 2, centre.y() - DISC / 2 - 2, DISC + 4, DISC + 16);
    }

    /** The points that the trail goes through: one before the levels, each level, and the rest after them. */
    List<Point> trail() {
        List<Point> points = new ArrayList<>(List.of(new Point(left(), 0)));
        IntStream.range(0, levels().size()).forEach(index -> points.add(centre(index)));
        Point last = points.get(points.size() - 1);
        double bottom = area().height();
        if (last.x() > left() + 3 * DISC) {
            points.add(new Point(last.x() - 36, bottom - SEABED - 8));
            points.add(new Point((last.x() + left()) / 2, bottom - SEABED - 6));
            points.add(new Point(left() + 40, bottom - SEABED + 4));
        }
        points.add(new Point(left(), bottom));
        return points;
    }

    private boolean isWide() {
        return width >= WIDE;
    }
}
