package deadwater.gui;

import deadwater.gui.draw.Box;
import deadwater.gui.draw.Slot;
import deadwater.gui.pane.PanePainter;

/** Where the handheld, the large pane and the footer go in a window that has room. See also {@link CompactLayout}. */
record GuiLayout(Form form, Slot handheld, Slot pane, Slot footer) {
    /** The shape of the handheld's case. */
    enum Form {
        UPRIGHT,
        WIDE,
        TALL
    }

    /** Which of its two panes the window shows. */
    enum Panes {
        BOTH,
        BOARD_ALONE,
        HANDHELD_ALONE;

        Panes next() {
            return values()[(ordinal() + 1) % values().length];
        }
    }

    /** The least width and height of the large pane, and the height of the handheld's slot. */
    static final int SIDE = PanePainter.SIDE;

    private static final int MARGIN = 32;
    private static final int FOOTER = 96;
    private static final int WIDEST_PANE = 1180;
    private static final int TALLEST_PANE = 900;
    // Under the large pane the handheld is drawn smaller, or a portrait window would leave both tiny.
    private static final double STACKED_HANDHELD_SCALE = 0.7;

    /** The size at which both panes stand side by side with one pixel to a unit. */
    static Box naturalSize(int handheldWidth) {
        return new Box(0, 0, 3 * MARGIN + handheldWidth + SIDE, MARGIN + SIDE + FOOTER);
    }

    static GuiLayout of(Panes panes, int handheldWidth, Box window) {
        return switch (panes) {
            case BOARD_ALONE -> boardAlone(window);
            case HANDHELD_ALONE -> handheldAlone(handheldWidth, window);
            case BOTH -> {
                GuiLayout beside = sideBySide(handheldWidth, window);
                GuiLayout stacked = stacked(handheldWidth, window);
                yield stacked.pane.scale() > beside.pane.scale() ? stacked : beside;
            }
        };
    }

    private static GuiLayout sideBySide(int handheldWidth, Box window) {
        int paneLeft = handheldWidth + MARGIN;
        Slot all = content(window, paneLeft + SIDE, SIDE, paneLeft + WIDEST_PANE, SIDE);
        Slot pane = part(all, paneLeft, 0, all.width() - paneLeft, SIDE);
        return new GuiLayout(Form.UPRIGHT, part(all, 0, 0, handheldWidth, SIDE), pane, footerUnder(all));
    }

    private static GuiLayout stacked(int handheldWidth, Box window) {
        double shrink = Math.min(STACKED_HANDHELD_SCALE, (double) SIDE / handheldWidth);
        double below = MARGIN + shrink * SIDE;
        Slot all = content(window, SIDE, SIDE + below, WIDEST_PANE, TALLEST_PANE + below);
        double paneHeight = all.height() - below;
        Slot place = part(all, (all.width() - shrink * handheldWidth) / 2, paneHeight + MARGIN, 0, 0);
        Slot handheld = new Slot(place.left(), place.top(), all.scale() * shrink, handheldWidth, SIDE);
        return new GuiLayout(Form.UPRIGHT, handheld, part(all, 0, 0, all.width(), paneHeight), footerUnder(all));
    }

    private static GuiLayout boardAlone(Box window) {
        Slot all = content(window, SIDE, SIDE, 2 * WIDEST_PANE, TALLEST_PANE);
        return new GuiLayout(Form.UPRIGHT, Slot.NONE, all, footerUnder(all));
    }

    private static GuiLayout handheldAlone(int handheldWidth, Box window) {
        Slot all = content(window, handheldWidth, SIDE, Math.max(handheldWidth, WIDEST_PANE), SIDE);
        Slot handheld = part(all, (all.width() - handheldWidth) / 2, 0, handheldWidth, SIDE);
        return new GuiLayout(Form.UPRIGHT, handheld, Slot.NONE, footerUnder(all));
    }

    /** All that is above the footer: scaled until its least size fits, then stretched towards its most, and centred. */
    private static Slot content(
            Box window, double leastWidth, double leastHeight, double mostWidth, double mostHeight) {
        double scale = Math.min(
                Math.max(1, window.width()) / (leastWidth + 2 * MARGIN),
                Math.max(1, window.height()) / (leastHeight + MARGIN + FOOTER));
        double width = Math.min(mostWidth, window.width() / scale - 2 * MARGIN);
        double height = Math.min(mostHeight, window.height() / scale - MARGIN - FOOTER);
        double left = (window.width() - width * scale) / 2;
        double top = (window.height() - (height + FOOTER - MARGIN) * scale) / 2;
        return new Slot(left, top, scale, width, height);
    }

    private static Slot footerUnder(Slot all) {
        return part(all, 0, all.height() + 10, all.width(), FOOTER - 10);
    }

    private static Slot part(Slot whole, double x, double y, double width, double height) {
        return new Slot(
                whole.left() + x * whole.scale(), whole.top() + y * whole.scale(), whole.scale(), width, height);
    }
}
