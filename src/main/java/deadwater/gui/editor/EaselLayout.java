package deadwater.gui.editor;

import deadwater.editor.Label;
import deadwater.gui.draw.Box;

/** Where things go in the editor's pane: two rows at the top, two at the bottom, and between them pieces and board. */
record EaselLayout(double width, double height) {
    private static final double MARGIN = 14;
    private static final double GAP = 6;
    private static final double ROW = 34;
    private static final double PIECE_WIDTH = 116;
    private static final double TALLEST_PIECE = 64;
    private static final double VERDICT_HEIGHT = 80;
    private static final double PLAY_WIDTH = 104;

    Box command(int index, int count) {
        return share(MARGIN, index, 1, count);
    }

    Box field(Label label) {
        return share(MARGIN + ROW + GAP, label.ordinal(), 1, 2);
    }

    /** The part of a field that is left for the host's text, after the title. */
    Box entry(Label label) {
        Box field = field(label);
        double title = label == Label.NAME ? 75 : 97;
        return new Box(field.left() + title, field.top(), field.width() - title - GAP, ROW);
    }

    /** Part of the row under the board, which is cut into {@code parts}. */
    Box setting(int first, int span, int parts) {
        return share(settingsTop(), first, span, parts);
    }

    Box piece(int index, int count) {
        double pitch = Math.min(TALLEST_PIECE, (board().height() + GAP) / count);
        double top = board().centreY() - (pitch * count - GAP) / 2;
        return new Box(MARGIN, top + index * pitch, PIECE_WIDTH, pitch - GAP);
    }

    Box board() {
        double top = MARGIN + 2 * ROW + 3 * GAP;
        double left = 2 * MARGIN + PIECE_WIDTH;
        return new Box(left, top, width - left - MARGIN, settingsTop() - 2 * GAP - top);
    }

    Box verdict() {
        double top = height - MARGIN - VERDICT_HEIGHT;
        return new Box(MARGIN, top, width - 2 * MARGIN - PLAY_WIDTH - GAP, VERDICT_HEIGHT);
    }

    Box play() {
        return new Box(width - MARGIN - PLAY_WIDTH, verdict().top(), PLAY_WIDTH, VERDICT_HEIGHT);
    }

    private double settingsTop() {
        return verdict().top() - GAP - ROW;
    }

    private Box share(double top, int first, int span, int parts) {
        double pitch = (width - 2 * MARGIN + GAP) / parts;
        return new Box(MARGIN + first * pitch, top, span * pitch - GAP, ROW);
    }
}
