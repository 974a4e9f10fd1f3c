package deadwater.gui;

import deadwater.gui.GuiLayout.Form;
import deadwater.gui.GuiLayout.Panes;
import deadwater.gui.draw.Box;
import deadwater.gui.draw.Slot;

/**
 * The layout for a small window or a touch screen. It has hardly any margin, its buttons suit a thumb, and its footer has
 * only the caption. Lengths are pixels on the smallest phone, and grow with the window up to a point.
 *
 * @param paneSide the least width and height, in its own units, that the large pane needs for what it now shows
 */
record CompactLayout(Box window, int paneSide) {
    static final int CAPTION = 40;

    private static final double PHONE = 360;
    private static final double LARGEST = 1.5;
    private static final double MARGIN = 4;
    // The case throws a shadow downwards.
    private static final double UNDER_HANDHELD = 10;
    // The pane and the handheld are side by side from this width on, and one above the other from this height on.
    private static final double PHONES_LENGTH = 560;

    /** Whether this layout should take the place of the usual one. */
    static boolean suits(Box window) {
        return Math.min(window.width(), window.height()) < 520 || Math.max(window.width(), window.height()) < 760;
    }

    GuiLayout of(Panes panes, int uprightWidth) {
        Box all = window.grown(-MARGIN * scale());
        return switch (panes) {
            case BOARD_ALONE -> withPane(Form.UPRIGHT, Slot.NONE, all);
            case HANDHELD_ALONE -> {
                Box room = above(all, CAPTION + UNDER_HANDHELD);
                Slot handheld = fitted(new Box(0, 0, uprightWidth, GuiLayout.SIDE), room);
                yield new GuiLayout(Form.UPRIGHT, handheld, Slot.NONE, caption(all));
            }
            case BOTH -> window.width() > window.height() ? sideBySide(all) : stacked(all);
        };
    }

    /** The editor has more controls than would fit beside a handheld, so it has the whole window. */
    GuiLayout forEditor() {
        double shortest = Math.min(window.width(), window.height());
        double scale = shortest < GuiLayout.SIDE ? scale() : shortest / GuiLayout.SIDE;
        // It is rounded so that a pane of just the usual side is not taken for a smaller one.
        Slot pane = new Slot(0, 0, scale, Math.rint(window.width() / scale), Math.rint(window.height() / scale));
        return new GuiLayout(Form.UPRIGHT, Slot.NONE, pane, Slot.NONE);
    }

    private GuiLayout stacked(Box all) {
        double height = (PHONE - 2 * MARGIN) * HandheldView.WIDE.height() / HandheldView.WIDE.width();
        Box rest = above(all, height + UNDER_HANDHELD);
        Box room = new Box(all.left(), rest.bottom(), all.width(), height * scale());
        return withPane(Form.WIDE, fitted(HandheldView.WIDE, room), rest);
    }

    private GuiLayout sideBySide(Box all) {
        double width =
                (PHONE - MARGIN - UNDER_HANDHELD) * scale() * HandheldView.TALL.width() / HandheldView.TALL.height();
        double height = above(all, UNDER_HANDHELD - MARGIN).height();
        Box room = new Box(all.right() - width, all.top(), width, height);
        Box rest = new Box(all.left(), all.top(), all.width() - width - 2 * MARGIN * scale(), all.height());
        return withPane(Form.TALL, fitted(HandheldView.TALL, room), rest);
    }

    private GuiLayout withPane(Form form, Slot handheld, Box room) {
        Box area = above(room, CAPTION);
        double scale = Math.min(LARGEST, Math.min(area.width(), area.height()) / paneSide);
        Slot pane = new Slot(area.left(), area.top(), scale, area.width() / scale, area.height() / scale);
        return new GuiLayout(form, handheld, pane, caption(room));
    }

    private Slot caption(Box room) {
        return new Slot(room.left(), above(room, CAPTION).bottom(), scale(), room.width() / scale(), CAPTION);
    }

    private Box above(Box room, double strip) {
        return new Box(room.left(), room.top(), room.width(), room.height() - strip * scale());
    }

    private static Slot fitted(Box body, Box room) {
        double scale = Math.min(room.width() / body.width(), room.height() / body.height());
        double left = room.centreX() - scale * body.width() / 2;
        return new Slot(left, room.centreY() - scale * body.height() / 2, scale, body.width(), body.height());
    }

    private double scale() {
        double shortest = Math.min(window.width(), window.height());
        double longest = Math.max(window.width(), window.height());
        return Math.min(LARGEST, Math.min(shortest / PHONE, longest / PHONES_LENGTH));
    }
}
