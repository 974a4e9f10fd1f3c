package deadwater.gui.editor;

import deadwater.game.editor.LevelLabel;
import deadwater.gui.draw.Box;
import deadwater.gui.pane.Column;
import deadwater.gui.pane.PanePainter;

/**
 * Where things go in the editor's pane. The tools are under the board, or beside it in a wide pane, and scroll if need be.
 *
 * @param top the row with Done and the two text fields
 */
record EditorLayout(Box top, Box board, Box verdict, Box tools) {
    /** The size of a field's text. A phone zooms in on a smaller one. */
    static final double LETTERS = 16;

    private static final double GAP = Column.GAP;
    private static final double ROW = PanePainter.LEAST_CONTROL;
    private static final double PADDING = 10;
    private static final double LEAST_TOOLS = 190;
    private static final double MOST_TOOLS = 356;

    static EditorLayout of(double width, double height) {
        double margin = Math.min(width, height) >= 500 ? 2 * GAP : GAP;
        double verdict = height >= 600 && width >= 480 ? 76 : 62;
        if (width > height && width >= 520) {
            double toolsWidth = Math.min(320, Math.rint(width / 2));
            Box left = new Box(margin, margin, width - toolsWidth - 2 * margin, height - 2 * margin);
            boolean isLow = height < 440;
            Box top = new Box(
                    isLow ? width - toolsWidth + GAP : margin,
                    margin,
                    isLow ? toolsWidth - 2 * GAP : left.width(),
                    ROW);
            double boardTop = isLow ? margin : top.bottom() + GAP;
            double toolsTop = isLow ? top.bottom() + GAP : 0;
            return new EditorLayout(
                    top,
                    new Box(left.left(), boardTop, left.width(), left.bottom() - verdict - GAP - boardTop),
                    new Box(left.left(), left.bottom() - verdict, left.width(), verdict),
                    new Box(width - toolsWidth, toolsTop, toolsWidth, height - toolsTop));
        }
        Box top = new Box(margin, margin, width - 2 * margin, ROW);
        double tools = Math.rint(Math.min(
                0.45 * height,
                Math.max(LEAST_TOOLS, Math.min(MOST_TOOLS, height - top.bottom() - verdict - 0.83 * width))));
        Box card = new Box(margin, height - tools - verdict - GAP, top.width(), verdict);
        return new EditorLayout(
                top,
                new Box(margin, top.bottom() + GAP, top.width(), card.top() - top.bottom() - 2 * GAP),
                card,
                new Box(0, height - tools, width, tools));
    }

    /** The same with a verdict that is at least this tall, for which the board makes room. */
    EditorLayout withVerdict(double height) {
        double more = Math.max(0, Math.min(height - verdict.height(), board.height() - ROW));
        return new EditorLayout(
                top,
                new Box(board.left(), board.top(), board.width(), board.height() - more),
                new Box(verdict.left(), verdict.top() - more, verdict.width(), verdict.height() + more),
                tools);
    }

    Box done() {
        return new Box(top.left(), top.top(), ROW, ROW);
    }

    Box field(LevelLabel label) {
        double pitch = (top.width() - ROW) / LevelLabel.values().length;
        return new Box(top.left() + ROW + GAP + label.ordinal() * pitch, top.top(), pitch - GAP, ROW);
    }

    boolean hasRoomForSymbols() {
        return top.width() > 480;
    }

    /** The part of a field that is left for the host's text. */
    Box entry(LevelLabel label) {
        Box field = field(label);
        double indent = hasRoomForSymbols() ? ROW : PADDING;
        return new Box(field.left() + indent, field.top(), field.width() - indent - GAP, field.height());
    }
}
