package deadwater.gui.pane;

import deadwater.gui.draw.Box;
import deadwater.gui.draw.Colour;

/**
 * Where the buttons go that belong to a picture: under it, or beside it in a pane that is low and wide.
 *
 * @param room what is left for the picture
 */
record Dock(Box room, Box area) {
    private static final double WIDEST = 560;
    private static final double LOW = 440;
    private static final double SIDE_WIDTH = 260;
    private static final double LARGEST_SHARE = 0.62;

    static Column column(PanePainter pane) {
        return new Column(pane, isBeside(pane) ? sideWidth(pane) : pane.width(), WIDEST);
    }

    /** One that takes no room. */
    static Dock of(PanePainter pane) {
        return new Dock(pane.area(), new Box(0, pane.height(), 0, 0));
    }

    static Dock of(PanePainter pane, double height) {
        if (isBeside(pane)) {
            double left = pane.width() - sideWidth(pane);
            return new Dock(new Box(0, 0, left, pane.height()), new Box(left, 0, sideWidth(pane), pane.height()));
        }
        double top = Math.floor(pane.height() - Math.min(height, LARGEST_SHARE * pane.height()));
        return new Dock(new Box(0, 0, pane.width(), top), new Box(0, top, pane.width(), pane.height() - top));
    }

    /** What is free above rows of this height, which is nothing unless they are beside the picture. */
    Box above(double rows) {
        return new Box(area.left(), area.top(), area.width(), area.left() > 0 ? Math.max(0, area.height() - rows) : 0);
    }

    void shade(PanePainter pane) {
        pane.pen().fill(Colour.INK.faded(0.72), area);
    }

    /** Draws the rows over a shade that keeps them legible. The share is as for {@link Column#draw}. */
    void draw(PanePainter pane, Column column, double share) {
        shade(pane);
        column.draw(pane, area, share);
    }

    static boolean isBeside(PanePainter pane) {
        return pane.height() < LOW && pane.width() >= 2 * SIDE_WIDTH;
    }

    private static double sideWidth(PanePainter pane) {
        return Math.rint(Math.max(SIDE_WIDTH, 0.4 * pane.width()));
    }
}
