package deadwater.gui;

import deadwater.gui.draw.Box;
import deadwater.gui.draw.Slot;
import deadwater.gui.pane.Footer;
import java.util.List;

/**
 * Where the handheld, the large pane and the line of keys go. A unit is a pixel up to a usual window, and grows with a
 * larger one. In the handheld's own view the pane is a strip for the caption.
 */
record GuiLayout(View view, Slot handheld, Slot pane, Slot footer) {
    static final Box NATURAL = new Box(0, 0, 1240, 768);

    private static final double MARGIN = 20;
    private static final double HANDHELD_WIDTH = 380;
    private static final double TALLEST_HANDHELD = 640;
    private static final double CAPTION = 72;

    /**
     * @param panelShape the panel's width over its height
     * @param forFingers whether the screen is worked by touch, so that it needs no keys and may be drawn larger
     */
    static GuiLayout of(View wanted, Box window, double panelShape, boolean forFingers) {
        double scale = scale(window, forFingers);
        Box all = new Box(0, 0, window.width() / scale, window.height() / scale);
        View view =
                wanted != View.AUTO ? wanted : !forFingers && hasRoomForBoth(window, false) ? View.BOTH : View.BOARD;
        Slot footer = Slot.NONE;
        if (!forFingers && all.width() >= 800 && all.height() >= 560) {
            footer = slot(new Box(0, all.height() - Footer.HEIGHT, all.width(), Footer.HEIGHT), scale);
            all = new Box(MARGIN, MARGIN, all.width() - 2 * MARGIN, all.height() - MARGIN - Footer.HEIGHT);
        }
        List<Box> parts = view == View.BOARD
                ? List.of(all)
                : view == View.HANDHELD ? handheldAlone(all, panelShape) : both(all, panelShape);
        return new GuiLayout(
                view, parts.size() > 1 ? slot(parts.get(1), scale) : Slot.NONE, slot(parts.get(0), scale), footer);
    }

    static boolean hasRoomForBoth(Box window, boolean forFingers) {
        double scale = scale(window, forFingers);
        return window.width() / scale >= (forFingers ? 780 : 900)
                && window.height() / scale >= (forFingers ? 500 : 560);
    }

    /** Whether the pane goes right up to the window's edges. */
    boolean isFullBleed() {
        return footer.equals(Slot.NONE);
    }

    private static double scale(Box window, boolean forFingers) {
        double shortest = Math.min(window.width(), window.height());
        double longest = Math.max(window.width(), window.height());
        double grown = forFingers
                ? Math.min(shortest / 560, longest / 900)
                : Math.min(shortest / NATURAL.height(), longest / NATURAL.width());
        // Only a window that is smaller than any phone has things drawn smaller.
        return Math.min(Math.max(1, grown), Math.min(window.width() / 320, window.height() / 264));
    }

    private static List<Box> handheldAlone(Box all, double panelShape) {
        double caption = all.width() < 480 ? 1.5 * CAPTION : CAPTION;
        double height = Math.min(TALLEST_HANDHELD, all.height() - caption);
        boolean isLow = height < HandheldView.LEAST_UPRIGHT;
        double width = Math.min(all.width(), isLow ? 2.8 * height : uprightWidth(panelShape) + 40);
        double top = all.top() + (all.height() - caption - height) / 2;
        return List.of(
                new Box(all.left(), top + height, all.width(), caption),
                new Box(all.centreX() - width / 2, top, width, height));
    }

    private static List<Box> both(Box all, double panelShape) {
        if (all.width() > all.height() && all.width() >= 560) {
            double width =
                    Math.rint(Math.max(HandheldView.NARROWEST, Math.min(uprightWidth(panelShape), 0.36 * all.width())));
            double gap = all.left() > 0 ? MARGIN / 2 : 0;
            return List.of(
                    new Box(all.left() + width + gap, all.top(), all.width() - width - gap, all.height()),
                    new Box(all.left(), all.top(), width, all.height())
                            .resized(width, Math.min(all.height(), 2 * TALLEST_HANDHELD - 560)));
        }
        double height = Math.rint(Math.max(HandheldView.LOWEST, Math.min(0.24 * all.height(), 260)));
        Box strip = new Box(all.left(), all.bottom() - height, all.width(), height);
        return List.of(
                new Box(all.left(), all.top(), all.width(), all.height() - height),
                strip.resized(Math.min(all.width(), 2.8 * height), height));
    }

    /** A long chain of modules makes the case wider, rather than its LEDs tiny. */
    private static double uprightWidth(double panelShape) {
        return HANDHELD_WIDTH * Math.max(1, Math.min(2.5, Math.sqrt(panelShape)));
    }

    private static Slot slot(Box box, double scale) {
        return new Slot(Math.rint(box.left() * scale), Math.rint(box.top() * scale), scale, box.width(), box.height());
    }
}
