package deadwater.gui.editor;

import deadwater.game.editor.LevelLabel;
import deadwater.game.editor.Piece;
import deadwater.game.editor.Rule;
import deadwater.gui.draw.Box;
import deadwater.gui.pane.PanePainter;

/** Where things go in the editor's pane, which has one arrangement for a desktop and two for a phone. */
record EditorLayout(
        Table commands, Table fields, Table pieces, Table rules, Table sizes, Box board, Box verdict, Box play) {
    /** An area that is cut into equal cells, which are counted row by row. */
    record Table(Box area, int columns, int rows) {
        Box cell(int index) {
            return cells(index, 1);
        }

        Box cells(int first, int span) {
            double across = (area.width() + GAP) / columns;
            double down = (area.height() + GAP) / rows;
            int row = first / columns;
            return new Box(
                    area.left() + first % columns * across, area.top() + row * down, span * across - GAP, down - GAP);
        }
    }

    /** Each of the two sizes is a minus, a number that is twice as wide, and a plus. */
    static final int SIZE_PARTS = 4;

    static final double VERDICT_HEIGHT = 80;

    private static final int COMMANDS = Command.values().length;
    private static final int PIECES = Piece.values().length;
    private static final int RULES = Rule.values().length;

    private static final double MARGIN = 14;
    private static final double GAP = 6;
    private static final double ROW = 34;
    private static final double FINGER_ROW = 36;
    private static final double PIECE_WIDTH = 116;
    private static final double TALLEST_PIECE = 64;

    private static final double PLAY_WIDTH = 104;

    static EditorLayout of(double width, double height) {
        Box pane = new Box(0, 0, width, height);
        if (Math.rint(Math.min(width, height)) >= PanePainter.SIDE) {
            return desktop(pane.grown(-MARGIN));
        }
        return width > height ? landscape(pane.grown(-GAP)) : portrait(pane.grown(-GAP));
    }

    boolean hasRoomForTitles() {
        return fields.cell(0).width() > PanePainter.SIDE / 3.0;
    }

    /** The part of a field that is left for the host's text, after the title. */
    Box entry(LevelLabel label) {
        Box field = fields.cell(label.ordinal());
        double title = !hasRoomForTitles() ? EditorControls.PADDING : label == LevelLabel.NAME ? 75 : 97;
        return new Box(field.left() + title, field.top(), field.width() - title - GAP, field.height());
    }

    /** Two rows at the top, two at the bottom, and between them the pieces and the board. */
    private static EditorLayout desktop(Box all) {
        Box commands = band(all, all.top(), ROW);
        Box fields = under(commands, ROW);
        Box bottom = band(all, all.bottom() - VERDICT_HEIGHT, VERDICT_HEIGHT);
        Box settings = over(bottom, ROW);
        Box middle = band(all, fields.bottom() + 2 * GAP, settings.top() - fields.bottom() - 4 * GAP);
        double piecesHeight = Math.min(PIECES * TALLEST_PIECE - GAP, middle.height());
        Table parts = new Table(settings, 3 * RULES + 2 * SIZE_PARTS, 1);
        return new EditorLayout(
                new Table(commands, COMMANDS, 1),
                new Table(fields, 2, 1),
                new Table(
                        new Box(all.left(), middle.centreY() - piecesHeight / 2, PIECE_WIDTH, piecesHeight), 1, PIECES),
                new Table(parts.cells(0, 3 * RULES), RULES, 1),
                new Table(parts.cells(3 * RULES, 2 * SIZE_PARTS), 2 * SIZE_PARTS, 1),
                rightPart(middle, all.width() - PIECE_WIDTH - MARGIN),
                leftPart(bottom, all.width() - PLAY_WIDTH - GAP),
                rightPart(bottom, PLAY_WIDTH));
    }

    /** The board in the middle, with what is used most under it, where the thumbs are. */
    private static EditorLayout portrait(Box all) {
        Box commands = band(all, all.top(), 2 * FINGER_ROW + GAP);
        Box fields = under(commands, FINGER_ROW);
        Box last = band(all, all.bottom() - FINGER_ROW, FINGER_ROW);
        Box rules = over(last, FINGER_ROW);
        Box verdict = over(rules, 0.8 * VERDICT_HEIGHT);
        Box pieces = over(verdict, FINGER_ROW + GAP);
        double playWidth = 0.55 * PLAY_WIDTH;
        return new EditorLayout(
                new Table(commands, (COMMANDS + 1) / 2, 2),
                new Table(fields, 2, 1),
                new Table(pieces, PIECES, 1),
                new Table(rules, RULES, 1),
                new Table(last, 2 * SIZE_PARTS, 1),
                under(fields, pieces.top() - fields.bottom() - 2 * GAP),
                leftPart(verdict, all.width() - playWidth - GAP),
                rightPart(verdict, playWidth));
    }

    /** The board on the left, and rows of controls on the right. */
    private static EditorLayout landscape(Box all) {
        double verdictHeight = 0.8 * VERDICT_HEIGHT;
        Box left = leftPart(all, all.width() / 2 - GAP);
        Box verdict = band(left, all.bottom() - verdictHeight, verdictHeight);
        Table rows = new Table(rightPart(all, all.width() / 2), 1, 8);
        double row = rows.cell(0).height();
        return new EditorLayout(
                new Table(band(rows.area(), all.top(), 2 * row + GAP), (COMMANDS + 1) / 2, 2),
                new Table(rows.cell(2), 2, 1),
                new Table(under(rows.cell(2), 2 * row + GAP), PIECES / 2, 2),
                new Table(rows.cell(5), RULES, 1),
                new Table(rows.cell(6), 2 * SIZE_PARTS, 1),
                over(verdict, all.height() - verdictHeight - GAP),
                verdict,
                rows.cell(7));
    }

    private static Box band(Box column, double top, double height) {
        return new Box(column.left(), top, column.width(), height);
    }

    private static Box under(Box box, double height) {
        return band(box, box.bottom() + GAP, height);
    }

    private static Box over(Box box, double height) {
        return band(box, box.top() - GAP - height, height);
    }

    private static Box leftPart(Box box, double width) {
        return new Box(box.left(), box.top(), width, box.height());
    }

    private static Box rightPart(Box box, double width) {
        return new Box(box.right() - width, box.top(), width, box.height());
    }
}
